"""The Python that runs in the page. It names no game."""
