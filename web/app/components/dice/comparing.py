"""What a correction changed, in words. Outcomes are compared, since sentences leave things out."""

from pyrules.engine import InputError, Setup, listed
from pyrules.engine.dice.rolls import Roll
from pyrules.engine.play.replay import replay
from pyrules.engine.play.result import Result
from pyrules.engine.rules.effects import Aftermath
from pyrules.games import catalogue

MOST_WOUNDS_NAMED = 3


def what_changed(was: Result, now: Result) -> str:
    changes = [*_figure(was, now), *_effects(was, now), *_wounds(was, now)]
    if not changes and was.outcome != now.outcome:
        changes = [f"Was: {was.sentence.rstrip('.')}"]
    lines = changes or ["It comes out the same"]
    if again := _rolled_again(was, now):
        lines.append(f"Rolled again: {listed(again)}")
    if _rules_have_changed(was):
        lines.append(
            "Our reading of the rule has changed since it was rolled, and it now follows that"
        )
    return ". ".join(lines) + "."


def _figure(was: Result, now: Result) -> list[str]:
    before, after = (f"{each.figure} {each.caption}".strip() for each in (was, now))
    return [f"Was {before}"] if before and before != after else []


def _named(effect: Aftermath) -> str:
    name = f"{effect.name} {effect.lasts:,}" if effect.lasts else effect.name
    return f"{name} ({effect.part})" if effect.part not in effect.name else name


def _effects(was: Result, now: Result) -> list[str]:
    before, after = ([_named(effect) for effect in each.aftermath] for each in (was, now))
    changes = {
        "No longer": [name for name in before if name not in after],
        "Now": [name for name in after if name not in before],
    }
    return [f"{words}: {listed(names)}" for words, names in changes.items() if names]


def _wounds(was: Result, now: Result) -> list[str]:
    before, after = was.wounds, now.wounds
    moved = [
        f"Wound {number}: {old.part} to {new.part}"
        for number, (old, new) in enumerate(zip(before, after, strict=False), start=1)
        if old.part != new.part
    ]
    if len(moved) > MOST_WOUNDS_NAMED:
        moved = [f"{len(moved)} wounds are on other parts"]
    return (
        [f"Wounds: {len(before)} to {len(after)}", *moved] if len(before) != len(after) else moved
    )


def _stands(earlier: Roll | None, roll: Roll) -> bool:
    """A pool that has only grown or shrunk still has its faces."""
    if earlier is None or earlier == roll:
        return True
    common = min(len(earlier.faces), len(roll.faces))
    resized = common > 0 and len(earlier.faces) != len(roll.faces)
    return resized and earlier.faces[:common] == roll.faces[:common]


def _rolled_again(was: Result, now: Result) -> list[str]:
    earlier = was.rolls
    return [
        step.label
        for step in now.steps
        if step.roll and not step.roll.mark and not _stands(earlier.get(step.roll.name), step.roll)
    ]


def _rules_have_changed(was: Result) -> bool:
    """Whether its own inputs and dice would come to something else today."""
    try:
        setup = Setup(catalogue.find_rule(was.rule), was.inputs, was.rulings, was.tables)
    except InputError:
        return True
    today = replay(setup, was.rolls.values()).result
    kinds = [sorted(effect.kind for effect in each.aftermath) for each in (was, today)]
    return (was.wounds, was.loss, kinds[0]) != (today.wounds, today.loss, kinds[1])
