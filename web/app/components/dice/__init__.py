"""From a question to a result: rolling, the keypad, and logging."""
