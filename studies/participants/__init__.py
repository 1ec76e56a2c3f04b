"""The participant's path, from consent to exit."""
