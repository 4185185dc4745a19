"""The frame around the screens, and which of them a message goes to."""
