"""A study's data as one zip: tidy CSV tables and the logs."""
