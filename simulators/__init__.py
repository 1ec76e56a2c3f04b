"""Worlds, assistants and scoring, in plain Python."""
