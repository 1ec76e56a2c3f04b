"""The live monitor. It reads only the database, so any web process can show any game."""
