"""Moving the round on, or back."""
