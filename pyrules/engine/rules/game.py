"""What a game declares about itself."""

from collections.abc import Callable, Mapping, Sequence

from ..frozen import Frozen
from .amounts import Rounding
from .effects import EffectKind
from .notes import Note
from .wounds import Body

Figures = Mapping[str, int]  # a status's whole numbers; one at its default or unknown is absent


def _keep_figures(before: Figures, after: Figures) -> Figures:
    return after


class Listing(Frozen):
    """A listing is a table that the game prints, for the reference."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


class Colour(Frozen):
    """This is the game's accent, on a light page and on a dark one."""

    light: str
    dark: str


class Game(Frozen):
    """A game declares its credit, how it rounds, its effects, and all that its reference lists."""

    id: str
    title: str
    credit: str
    link: str
    colour: Colour
    rounding: Rounding
    clock: str = "round"  # what its timed effects are counted in
    checks: Note | None = None  # cited on each check, where the way to roll one is our ruling
    body: Body | None = None  # that takes wounds; a game with hit points has none
    effects: tuple[EffectKind, ...] = ()  # worst first
    notes: tuple[Note, ...] = ()  # all that the reference gives
    listings: Callable[[], Sequence[Listing]] = tuple
    legal: str = ""  # a statement that its licence requires
    # Given the figures before and after the GM changes one, it returns those that should stand.
    settle_figures: Callable[[Figures, Figures], Figures] = _keep_figures

    def effect_kind(self, kind: str) -> EffectKind | None:
        return next((each for each in self.effects if each.name == kind), None)
