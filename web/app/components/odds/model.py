"""The odds that have been worked out, and those that are under way."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Union

from pyrules.engine import InputError
from pyrules.engine.frozen import Frozen

from ...session.commands import OddsRequest
from ...widgets.message import Input, Message, Report

if TYPE_CHECKING:  # neither is needed to launch
    from pyrules.engine.odds.counting import Ways
    from pyrules.engine.odds.curve import Plot


Chances = Mapping[str, "Ways"]  # by measure


Solution = Union[Chances, "Plot", InputError]


class Answer(Frozen):
    request: OddsRequest
    found: Solution


class Odds(Frozen):
    answers: tuple[Answer, ...] = ()
    asking: OddsRequest | None = None
    members: tuple[tuple[str, OddsRequest | None], ...] = ()  # a group's names and requests
    is_open: bool = False  # the charts show
    probes: Mapping[str, int] = {}  # where each chart is being read

    def answer(self, request: OddsRequest | None) -> Solution | None:
        return next((each.found for each in self.answers if each.request == request), None)


class FoldOdds(Message): ...


class Probe(Input): ...


class Answered(Report):
    answer: Answer


OddsMessage = FoldOdds | Probe | Answered
