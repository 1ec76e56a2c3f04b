"""The model interpreter, which rewords what a world's grammar cannot read."""
