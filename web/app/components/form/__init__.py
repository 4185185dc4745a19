"""The form: the question that the next roll answers."""
