"""The page on which a researcher watches an episode again."""
