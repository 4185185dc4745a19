"""A character's editor."""
