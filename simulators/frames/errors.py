class FrameError(RuntimeError):
    """The browser failed. It is our fault, never the assistant's."""
