"""Playing a rule through with dice: the replay, the working and the result."""
