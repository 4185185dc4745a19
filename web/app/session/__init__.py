"""The campaign in memory, Undo, and the commands. Every screen sees this, and no more."""
