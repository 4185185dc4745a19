"""The games. Each has a folder, and a line in `catalogue`."""
