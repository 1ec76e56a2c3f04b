"""Studies in which people rate assistants' lines, or choose between two episodes."""
