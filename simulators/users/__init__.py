"""Simulated users: personas, the rule user, and the staging of events."""
