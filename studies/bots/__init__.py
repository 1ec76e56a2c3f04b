"""Bots that rehearse a study through its real pages and sockets."""
