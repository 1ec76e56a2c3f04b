"""The measurements of the `speed` command."""
