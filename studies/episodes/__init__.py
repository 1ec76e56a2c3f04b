"""Stored logs and live play."""
