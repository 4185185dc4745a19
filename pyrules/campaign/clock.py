"""Where a game stands: which fight, and which round of it."""

from ..engine.frozen import Frozen

LAST_ROUND = 10**9
FOREVER = 10**12
Tick = tuple[int, int]  # a fight and a round, which sort as they happen


class Moment(Frozen):
    fight: int
    round: int

    @property
    def tick(self) -> Tick:
        return self.fight, self.round

    def after(self, rounds: int) -> "Moment":
        return Moment(self.fight, min(max(self.round + rounds, 1), LAST_ROUND))

    def next_fight(self) -> "Moment":
        return Moment(self.fight + 1, 1)

    def moved(self, theirs: "Moment", ours: "Moment") -> "Moment":
        """This moment of another clock, as long ago on ours as it is on theirs."""
        shift = ours.round - theirs.round if self.fight == theirs.fight else 0
        return Moment(self.fight + ours.fight - theirs.fight, self.round + shift)


FIRST_ROUND = Moment(1, 1)
