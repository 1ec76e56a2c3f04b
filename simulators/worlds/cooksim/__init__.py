"""CookSim: one cook, one order, a grid kitchen."""
