"""The odds that have been worked out, and those that are under way."""

from collections.abc import Hashable, Mapping
from typing import TYPE_CHECKING, Union

from pyrules.engine import InputError
from pyrules.engine.frozen import Frozen

from ...session.commands import OddsRequest
from ...widgets.message import Input, Message, Report

if TYPE_CHECKING:  # neither is needed to launch
    from pyrules.engine.odds.counting import Ways
    from pyrules.engine.odds.curve import Plot, Point

Chances = Mapping[str, "Ways"]  # by measure
Bars = tuple[Union["Point", None], ...]  # none for a length that is refused
Solution = Union[Chances, Bars, "Plot", InputError]


class Answer(Frozen):
    request: OddsRequest
    found: Solution


def key_of(request: OddsRequest) -> Hashable:
    """All but the house rules, which can be long and seldom change."""
    return request.rule, request.wanted, request.end, *request.inputs.items()


class Slide(Input):
    """Along the ruler, which was drawn up to `end`."""

    end: int = 0


class Odds(Frozen):
    answers: Mapping[Hashable, Answer] = {}  # by `key_of`, oldest first
    asking: tuple[OddsRequest, ...] = ()
    is_open: bool = False  # the charts show
    probe: tuple[OddsRequest, int] | None = None  # the histogram that is being read, and where
    slid: tuple[str, Slide] | None = None  # the last, with its rule

    def answer(self, request: OddsRequest | None) -> Solution | None:
        known = self.answers.get(key_of(request)) if request else None
        return known.found if known and request and known.request.house == request.house else None


class FoldOdds(Message): ...


class Probe(Input): ...


class Answered(Report):
    answers: tuple[Answer, ...]


OddsMessage = Slide | FoldOdds | Probe | Answered
