"""Falls, throws, charges and fumbles for tabletop games, with their working or exact odds."""

from .api import curve, link, odds, odds_text, resolve, rules
from .engine.errors import InputError
from .engine.play.result import Result

__all__ = ["InputError", "Result", "curve", "link", "odds", "odds_text", "resolve", "rules"]
