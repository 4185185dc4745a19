"""Where each roll comes from: given, kept from before, or thrown now."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from ..dice.asks import Ask
from ..dice.charts import Chart
from ..dice.pools import reuse_rolls
from ..dice.rolls import TYPED, Roll
from ..errors import InputError, shortened
from ..frozen import replace
from ..inputs.parsing import cleaned, in_our_spelling, is_blank, read_mapping


class NoRollYetError(Exception):
    def __init__(self, ask: Ask) -> None:
        self.ask = ask


def _read_given(given: object) -> dict[str, object]:
    rolls: dict[str, object] = {}
    for key, value in read_mapping("roll", given).items():
        name = in_our_spelling(cleaned("roll", key, "the name of a roll"))
        name = name.replace(" ", "_").replace("-", "_")
        if name in rolls:
            raise InputError(f"roll.{shortened(name)}", "It is given twice.")
        if not is_blank(value):
            rolls[name] = value
    return rolls


class RollSupply:
    def __init__(
        self,
        kept: Iterable[Roll],
        generator: Random | None,
        given: object,
        marks: Mapping[str, str] | None,
    ) -> None:
        self.generator, self.given, self.marks = generator, _read_given(given), marks
        self.kept = list(kept)
        self.asks: dict[str, Ask] = {}
        self._earlier: dict[str, list[Roll]] = {}
        for roll in self.kept:
            self._earlier.setdefault(roll.name, []).append(roll)

    @property
    def unused(self) -> tuple[str, ...]:
        return tuple([name for name in self.given if name not in self.asks])

    def obtain(self, ask: Ask, rivals: Sequence[str] = ()) -> Roll:
        """Return the roll asked for. A new throw leaves the rows of later `rivals` to them."""
        if ask.name in self.asks:
            raise RuntimeError(
                f"The roll {ask.name} is made twice. Give each its own name, with numbered()."
            )
        self.asks[ask.name], earlier = ask, self._earlier.get(ask.name, ())
        found: Roll | Ask = ask
        if ask.name in self.given:
            mark = TYPED if self.marks is None else self.marks.get(ask.name, "")
            found = ask.read(self.given[ask.name], mark)
        elif earlier:
            found = reuse_rolls(ask, earlier)
        if isinstance(found, Ask):
            if not self.generator:
                raise NoRollYetError(found)
            if rivals and ask.chart:
                found = replace(ask, chart=self._leaving_room(ask, ask.chart, rivals))
            found = found.throw(self.generator)
        if found not in earlier:
            self.kept.append(found)
        return found

    def _leaving_room(self, ask: Ask, chart: Chart, rivals: Sequence[str]) -> Chart:
        taken: list[str] = []
        for name in rivals:
            if name in self.given or name in self._earlier:
                rival = replace(ask, name=name, chart=chart.without(taken))
                if roll := self._standing(rival):
                    taken.append(roll.word or chart.row_at(roll.total))
        return chart.without(taken) if taken else chart

    def _standing(self, ask: Ask) -> Roll | None:
        if ask.name not in self.given:
            return next(filter(ask.accepts, self._earlier.get(ask.name, ())), None)
        try:
            return ask.read(self.given[ask.name], "")
        except InputError:
            return None  # it is refused when its own turn comes
