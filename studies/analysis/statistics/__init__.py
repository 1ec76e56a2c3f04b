"""Statistics as plain functions. docs/analysis.md has the definitions."""
