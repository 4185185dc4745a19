"""Where a game stands: which fight, and which round of it."""

from ..engine import Game
from ..engine.frozen import Frozen

LAST_ROUND = 10**9
MOST_ROUNDS = 1_000_000  # that can be skipped, or given to a condition


class Moment(Frozen):
    fight: int
    round: int


FIRST_ROUND = Moment(1, 1)


def has_timed_effects(game: Game) -> bool:
    return any(kind.span == "timed" for kind in game.effects)
