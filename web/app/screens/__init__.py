"""The screens. None imports another."""
