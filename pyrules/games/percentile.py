"""How we read what the texts of the d100 games all leave open."""

from functools import partial

from ..engine import RULING, AtMost, Background, Game, Note, Rounding
from .body import OUTLINE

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
percentile_game = partial(Game, rounding=HALVES_UP, checks=CHECKS, body=OUTLINE)


class Chance(AtMost):
    """For a mishap, which comes about on a pass, and so is not something that a roll "needs"."""

    @property
    def needs(self) -> str:
        return f"it happens on {self.score} or under"

    def worked(self, total: int) -> str:
        return f"{total} is {'within' if total <= self.score else 'over'} the {self.score}% chance"
