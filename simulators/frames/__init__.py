"""The assistant's frames, drawn by a world's own view in a headless browser."""
