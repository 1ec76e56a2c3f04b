"""A game as a participant plays it: the socket, the clock, the calls and their storage."""
