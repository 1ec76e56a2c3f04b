"""VHSim: chores in a flat, with VirtualHome's model of a home."""
