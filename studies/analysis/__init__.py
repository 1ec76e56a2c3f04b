"""A study's analysis and the leaderboard."""
