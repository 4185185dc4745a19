"""Results and odds as text and links."""
