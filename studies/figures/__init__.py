"""Confidence intervals, charts and tables, for studies and runs alike."""
