"""Wizard of Oz: the people who speak as a study's `human` assistant, and the games dealt to them."""
