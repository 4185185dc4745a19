"""5e, from the System Reference Document 5.2.1: feet, rounds and hit points."""

from .rule import FALL

RULES = (FALL,)
