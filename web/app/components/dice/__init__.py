"""From the form to a stored result: rolling, the keypad, and changing a die."""
