"""Runs and episodes for readers outside the site: tables, static pages, and a log explained."""
