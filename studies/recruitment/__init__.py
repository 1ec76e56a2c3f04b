"""Recruitment platforms: who comes in, where they go back to, and what they are owed."""
