"""VirtualHome's scene graphs and programs."""
