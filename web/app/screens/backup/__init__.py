"""Exporting, importing and thinning out what is stored."""
