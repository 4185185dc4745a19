"""DarkTerra: metres."""

from .rule import FALL

RULES = (FALL,)
