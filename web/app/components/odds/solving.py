"""Working out odds in the background. Each is kept under its exact question, so none is stale."""

import time
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Literal, Union

from pyrules.campaign.house import House
from pyrules.campaign.texts import Texts
from pyrules.engine import InputError, Setup
from pyrules.engine.frozen import Frozen, replace
from pyrules.engine.work import Work
from pyrules.games import catalogue

from ...session.app import App, Loop
from ...session.shell import AbandonedError, in_slices

if TYPE_CHECKING:  # neither is needed to launch
    from pyrules.engine.odds.counting import Ways
    from pyrules.engine.odds.curve import Plot, Point

AT_ONCE_SECONDS = 0.06
SPARE_SOLUTIONS = 8  # kept beyond those that the form asks for
Bars = tuple[Union["Point", None], ...]  # none for a length that is refused
Solution = Union[Mapping[str, "Ways"], Bars, "Plot", InputError]


class Request(Frozen):
    """A request is for the chances, or else for the ruler's bars or a plot up to `end`."""

    rule: str
    inputs: Texts
    house: House
    wanted: Literal["chances", "bars", "plot"] = "chances"
    end: int = 0

    @property
    def key(self) -> Hashable:
        """It leaves out the house rules, which can be long and seldom change."""
        return self.rule, self.wanted, self.end, *self.inputs.items()

    def set_up(self) -> Setup:
        house = self.house
        return Setup(catalogue.find_rule(self.rule), self.inputs, house.rulings, house.tables)


Solved = dict[Hashable, tuple[Request, Solution]]


class Odds(Frozen):
    solved: Mapping[Hashable, tuple[Request, Solution]] = {}  # oldest first
    asking: tuple[Request, ...] = ()
    is_open: bool = False  # the charts show

    def find(self, request: Request | None) -> Solution | None:
        known = self.solved.get(request.key) if request else None
        return known[1] if known and request and known[0].house == request.house else None


def request_odds(app: App, kinds: Sequence[Sequence[Request | None]], at_once: bool = False) -> App:
    """Keep the first kind that lacks a solution under way. Any other work is abandoned."""
    odds = app.slot(Odds)
    missing = (tuple(each for each in kind if each and odds.find(each) is None) for kind in kinds)
    requests = next(filter(None, missing), ())
    if requests == odds.asking:
        return app
    wanted = {each.key for kind in kinds for each in kind if each}
    stale = set([key for key in odds.solved if key not in wanted][:-SPARE_SOLUTIONS])
    kept = {key: each for key, each in odds.solved.items() if key not in stale}
    app = app.with_slot(replace(odds, solved=kept, asking=requests))
    if not requests:
        return app
    # The clock decides only whether they are drawn in this frame or a later one.
    work, deadline = _solve_all(requests, odds), time.perf_counter() + AT_ONCE_SECONDS
    try:
        while at_once and time.perf_counter() < deadline:
            next(work)
    except StopIteration as stop:
        return _take(app, stop.value)
    return app.then(lambda loop: solve_in_slices(loop, requests, work))


async def solve_in_slices(loop: Loop, requests: tuple[Request, ...], work: Work[Solved]) -> None:
    def check_wanted(done: int | None) -> None:
        if loop.app.slot(Odds).asking is not requests:
            raise AbandonedError

    with suppress(AbandonedError):
        await loop.shell.pause(0)
        check_wanted(None)
        solved = await in_slices(loop.shell, work, check_wanted)
        loop.update(lambda app: _take(app, solved))


def _take(app: App, solved: Solved) -> App:
    odds = app.slot(Odds)
    return app.with_slot(replace(odds, solved={**odds.solved, **solved}, asking=()))


def _solve_all(requests: Sequence[Request], odds: Odds) -> Work[Solved]:
    solved: Solved = {}
    for request in requests:
        try:
            solved[request.key] = request, (yield from _solve(request, odds))
        except InputError as error:
            solved[request.key] = request, error.with_traceback(None)
        yield None
    return solved


def _solve(request: Request, odds: Odds) -> Work[Solution]:
    if request.wanted == "chances":
        from pyrules.engine.odds.counting import count_ways

        return count_ways(request.set_up())
    from pyrules.engine.odds.curve import bars, plot

    if request.wanted == "bars":
        return bars(request.set_up(), request.end)
    known = odds.find(replace(request, wanted="bars"))
    return plot(request.set_up(), request.end, known if isinstance(known, tuple) else ())
