"""A study's data as one zip. docs/export.md describes it."""
