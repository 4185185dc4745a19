"""What a game declares, and the referee that its rules talk to."""
