"""A study's set-up, its file, its checks and its life."""
