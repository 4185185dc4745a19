"""What a game declares about itself."""

from collections.abc import Callable, Sequence

from ..frozen import Frozen
from .amounts import Rounding
from .effects import EffectKind
from .notes import Note
from .wounds import Body


class Listing(Frozen):
    """A printed table, for the reference."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


class Colour(Frozen):
    """The game's accent, on a light page and on a dark one."""

    light: str
    dark: str


class Game(Frozen):
    id: str
    title: str
    credit: str
    link: str
    clock: str
    colour: Colour
    rounding: Rounding
    checks: Note | None = None  # cited on each check, where the way to roll one is our ruling
    body: Body | None = None  # that takes wounds; a game with hit points has none
    effects: tuple[EffectKind, ...] = ()  # worst first
    notes: tuple[Note, ...] = ()  # all that the reference gives
    listings: Callable[[], Sequence[Listing]] = tuple
    legal: str = ""  # a statement that its licence requires

    def effect_kind(self, kind: str) -> EffectKind | None:
        return next((each for each in self.effects if each.name == kind), None)
