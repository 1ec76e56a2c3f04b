"""ScreenSim: the Settings app of a phone."""
