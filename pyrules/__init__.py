"""Falls, throws, charges and fumbles for tabletop games, with their working or exact odds."""

from .api import chat, curve, link, odds, odds_text, parse, resolve, rules
from .engine.errors import InputError
from .engine.play.result import Result

__all__ = [
    "InputError",
    "Result",
    "chat",
    "curve",
    "link",
    "odds",
    "odds_text",
    "parse",
    "resolve",
    "rules",
]
