"""Work a rule through with named rolls.

A first roll, typed dice, a fix and a link are all this one replay, with different rolls.
"""

from collections.abc import Iterable, Mapping
from random import Random

from ..dice.asks import Ask
from ..dice.rolls import Roll
from ..frozen import Frozen, replace
from ..rules.effects import Aftermath
from ..rules.notes import Ruling
from ..rules.outcome import Outcome, Telling
from ..rules.rule import Setup
from ..rules.tables import MissingRowError
from .recorder import Recorder
from .result import KeyRoll, Result
from .supply import NoRollYetError, RollSupply


class Replay(Frozen):
    """A replay is one run of a rule. If it stopped short, `result` has the steps so far."""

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
        """Return a warning, if changing that roll can force later dice to be rolled again."""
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
    recorder = Recorder(setup, supply)
    outcome, telling = recorder.outcome, Telling("")
    waiting = missing = None
    try:
        rule.play(recorder, setup)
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
        defaults=_defaults(setup, recorder),
        unused=supply.unused,
        figure=telling.figure,
        caption=telling.caption,
        severity=telling.severity,
        brief=telling.brief,
        switches=() if waiting or missing else _switches(setup, recorder),
        loss=outcome.loss,
        sequel=telling.sequel,
        carried=outcome.carried,
        key_rolls=tuple([_add_remark(each, telling) for each in recorder.key_rolls]),
        as_given=setup.as_given,
    )
    return Replay(result, tuple(supply.kept), supply.asks, waiting, missing, recorder.warnings)


def _add_remark(key_roll: KeyRoll, telling: Telling) -> KeyRoll:
    words = key_roll.after, telling.remarks.get(key_roll.roll)
    return replace(key_roll, after=", ".join(filter(None, words)))


def _aftermath(setup: Setup, outcome: Outcome) -> tuple[Aftermath, ...]:
    order = [kind.name for kind in setup.rule.game.effects]
    effects = sorted(outcome.effects, key=lambda effect: order.index(effect.kind.name))
    return tuple([effect.kind.aftermath(effect.badge(), effect.duration()) for effect in effects])


def _scene(setup: Setup) -> tuple[str, ...]:
    given = [field for field in setup.rule.fields if field.name in setup.given]
    return tuple([f"{field.label}: {field.shown(setup[field])}" for field in given])


def _defaults(setup: Setup, played: Recorder) -> tuple[str, ...]:
    return tuple(
        f"{field.label}: {field.default_text}{' (stand-in)' if field.stand_in else ''}"
        for field in setup.rule.fields
        if field.name not in setup.given and field in played.notebook.cited
    )


def _switches(setup: Setup, played: Recorder) -> tuple[str, ...]:
    cited = [each for each in setup.rule.rulings if each.manyfold and each in played.notebook.cited]
    return tuple([ruling.name for ruling in cited if _would_change_harm(setup, ruling, played)])


def _would_change_harm(setup: Setup, ruling: Ruling, played: Recorder) -> bool:
    rolls = [step.roll for step in played.notebook.steps if step.roll]
    for reading in ruling.readings:
        if setup.reads(ruling, reading):
            continue
        other = setup.with_reading(ruling, reading)
        again = Recorder(other, RollSupply(rolls, None, None, None))
        try:
            setup.rule.play(again, other)
        except (NoRollYetError, MissingRowError):
            return True
        if again.outcome.damage_taken != played.outcome.damage_taken:
            return True
    return False
