"""A finished run as one file, which another site can import. docs/interface.md has the format."""
