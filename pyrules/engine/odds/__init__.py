"""Playing a rule through every branch, for exact odds."""
