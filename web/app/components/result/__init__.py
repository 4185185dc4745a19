"""One result, and what can be done with it."""
