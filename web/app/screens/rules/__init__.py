"""The Rules screen: the reference and the house rules."""
