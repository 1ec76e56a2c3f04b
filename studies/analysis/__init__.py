"""Statistics as plain functions, and the pages that show them."""
