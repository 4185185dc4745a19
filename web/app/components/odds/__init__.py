"""The odds of the form, worked out in the background."""
