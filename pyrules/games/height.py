"""The input that every fall begins with."""

from functools import partial

from ..engine import Length

height_in = partial(Length, "height", "Height", "How far the fall is.", required=True, example="30")
