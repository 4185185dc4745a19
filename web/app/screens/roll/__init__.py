"""The Roll screen: the form, the odds, the dice and the result."""
