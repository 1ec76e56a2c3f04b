"""Each section of an analysis, from figures to the cards that show them."""
