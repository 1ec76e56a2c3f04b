"""An episode as a video, with its captions and its timeline."""
