"""Dice, charts, checks and named rolls."""
