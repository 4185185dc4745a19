"""The Log screen, and what can be done with an entry."""
