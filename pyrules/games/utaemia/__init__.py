"""Guardians of Utaemia: spaces, feet and turns."""

from .fall import FALL
from .fumble_rule import FUMBLE
from .strain import STRAIN

RULES = (FUMBLE, STRAIN, FALL)
