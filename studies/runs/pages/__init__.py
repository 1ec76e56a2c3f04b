"""The researcher's pages for starting and following runs."""
