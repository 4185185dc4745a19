"""Lengths in the games whose translations count 1.5 m to a square of 5 ft."""

from fractions import Fraction

from ..engine import RULING, Background, Note, lengths_with_foot

TABLE_FEET = lengths_with_foot(Fraction(3, 10))
METRIC = Background(
    Note(
        RULING,
        "Metric lengths",
        "As in the game's translations, 0.3 m is a foot, so 9 m is 30 ft. "
        "Part of a foot is dropped.",
    )
)
