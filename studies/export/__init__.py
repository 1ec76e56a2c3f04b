"""A study's data as one zip. docs/analysis.md describes it."""
