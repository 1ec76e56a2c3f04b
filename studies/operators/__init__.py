"""Wizard of Oz: the people who speak as a study's `human`, and the games dealt to them."""
