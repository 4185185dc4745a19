"""Pathfinder Second Edition: feet, rounds and hit points."""

from .rule import FALL

RULES = (FALL,)
