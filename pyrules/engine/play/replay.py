"""Notebook a rule through with named rolls.

A first roll, typed dice, a correction and a link are all this one replay, with different rolls.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from ..dice.asks import Ask
from ..dice.rolls import Roll
from ..frozen import Frozen
from ..inputs.field import Field, Value
from ..rules.effects import Aftermath
from ..rules.outcome import Outcome, Telling
from ..rules.rule import Setup
from ..rules.tables import MissingRowError
from .recorder import Recorder
from .result import Result
from .supply import NoRollYetError, RollSupply

if TYPE_CHECKING:
    from random import Random


class Replay(Frozen):
    """If it stopped for a roll or a missing row, `result` has the steps so far."""

    result: Result
    kept: tuple[Roll, ...]  # every roll so far, those that this branch does not use included
    asks: Mapping[str, Ask]
    waiting: Ask | None = None
    missing: MissingRowError | None = None
    warnings: Mapping[str, str] = {}

    @property
    def finished(self) -> bool:
        return not (self.waiting or self.missing)

    def forces(self, name: str) -> str:
        """A warning, if changing that roll can force later dice to be rolled again."""
        is_last = list(self.result.rolls)[-1:] == [name]
        return "" if is_last else self.warnings.get(name, "")


def replay(
    setup: Setup,
    kept: Iterable[Roll] = (),
    generator: Random | None = None,
    given: object = None,
    marks: Mapping[str, str] | None = None,
) -> Replay:
    """Take each roll from `given`, else from `kept`, else from `generator`, else stop.

    A given roll that does not fit is a mistake. A kept one is passed over, and kept for later.
    Given rolls count as typed, unless there are `marks`.
    """
    rule, supply = setup.rule, RollSupply(kept, generator, given, marks)
    recorder, watched = Recorder(setup, supply), _WatchedSetup(setup)
    outcome, telling = recorder.outcome, Telling("")
    waiting = missing = None
    try:
        rule.play(recorder, watched)
        telling = rule.tell(setup, outcome)
    except NoRollYetError as stop:
        waiting = stop.ask
    except MissingRowError as error:
        missing = error.with_traceback(None)
    result = Result(
        rule=rule.id,
        title=rule.full_title,
        sentence=telling.sentence,
        outcome=outcome.to_json(),
        aftermath=_aftermath(setup, outcome),
        steps=tuple(recorder.notebook.steps),
        inputs=setup.written(),
        rulings=setup.rulings,
        tables=setup.edits,
        scene=_scene(setup),
        defaults=_defaults(setup, watched.consulted),
        unused=supply.unused,
        figure=telling.figure,
        caption=telling.caption,
        severity=telling.severity,
        brief=telling.brief,
        switches=tuple(recorder.switches),
        loss=outcome.loss,
        sequel=telling.sequel,
    )
    return Replay(result, tuple(supply.kept), supply.asks, waiting, missing, recorder.warnings)


class _WatchedSetup(Setup):
    """Notices which inputs the rule consults."""

    def __init__(self, setup: Setup) -> None:
        vars(self).update(vars(setup))
        self.consulted: set[str] = set()

    def optional(self, field: Field[Value]) -> Value | None:
        self.consulted.add(field.name)
        return super().optional(field)


def _aftermath(setup: Setup, outcome: Outcome) -> tuple[Aftermath, ...]:
    order = [kind.kind for kind in setup.rule.game.effects]
    effects = sorted(outcome.effects, key=lambda effect: order.index(effect.kind.kind))
    return tuple([effect.kind.aftermath(effect.badge(), effect.duration()) for effect in effects])


def _scene(setup: Setup) -> tuple[str, ...]:
    given = [field for field in setup.rule.fields if field.name in setup.given]
    return tuple([f"{field.label}: {field.shown(setup[field])}" for field in given])


def _defaults(setup: Setup, consulted: set[str]) -> tuple[str, ...]:
    fields = setup.rule.fields
    # Of two fields that are one choice, the unchosen one is not a default that anybody took.
    unchosen = {
        field.instead_of if field.name in setup.given else field.name
        for field in fields
        if field.instead_of
    }
    used = consulted - setup.given.keys() - unchosen
    return tuple(
        f"{field.label}: {field.default_text}{' (stand-in)' if field.stand_in else ''}"
        for field in fields
        if field.name in used and field.matters(setup)
    )
