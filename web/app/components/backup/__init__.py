"""Exporting, importing and clearing what is stored."""
