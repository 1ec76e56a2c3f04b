"""Each table's columns, beside the code that makes its rows."""
