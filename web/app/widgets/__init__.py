"""Controls and pictures that features share. They know nothing of the state."""
