"""Scores, all derived from logs."""
