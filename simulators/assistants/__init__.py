"""Assistants: the protocol, the scripted baselines and vision models."""
