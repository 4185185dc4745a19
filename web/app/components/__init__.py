"""What screens share. Each has its own messages, update and view, and sees only the session."""
