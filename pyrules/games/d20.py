"""How the d20 games measure a length."""

from fractions import Fraction

from ..engine import RULING, Background, Note, lengths_with_foot

TABLE_FEET = lengths_with_foot(Fraction(3, 10))
METRIC = Background(
    Note(
        RULING,
        "Metric lengths",
        "We convert as the game's translations do, at 0.3 m to the foot, so that 9 m is 30 ft. "
        "The length is then rounded down to whole feet.",
    )
)
BONUS_LIMITS = (-20, 99)
