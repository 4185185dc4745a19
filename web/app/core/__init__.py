"""The state, messages, commands and the update loop."""
