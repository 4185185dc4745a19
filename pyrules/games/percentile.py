"""How we read what the texts of the d100 games all leave open."""

from ..engine import RULING, Background, Note, Rounding

CHECKS = Note(
    RULING,
    "Passing a check",
    "The text does not say how a check is rolled. We pass it on a d100 at or under the score.",
)
ROUNDING = Note(
    RULING, "Rounding", "The text leaves halves open. We round to the nearest, and halves go up."
)
HALVES_UP = Rounding(nearest=True, note=ROUNDING)
WHOLE_LENGTHS = Background(
    Note(
        RULING,
        "Whole lengths",
        "The tables list whole numbers only, so a length is converted and then rounded down.",
    )
)
