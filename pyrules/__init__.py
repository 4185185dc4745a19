"""Falls, throws, charges and fumbles for tabletop games, with their working or exact odds."""

from .api import odds, resolve
from .engine import InputError, Result

__all__ = ["InputError", "Result", "odds", "resolve"]
