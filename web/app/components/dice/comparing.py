"""What a fix changed, in words."""

from pyrules.campaign.events.rolling import find_earlier
from pyrules.campaign.last_roll import LastRoll, write_headline
from pyrules.engine import listed
from pyrules.engine.dice.rolls import Roll
from pyrules.engine.play.result import Result

MOST_NAMED = 3


def compare_rolls(was: LastRoll, now: LastRoll, change: str) -> tuple[str, str]:
    """Return what was changed, for Undo, and the same with what came of it, for a toast."""
    same = len({tuple([each.entry.character for each in it.people]) for it in (was, now)}) == 1
    changes = [] if same else [f"For {_name_all(now)}, not {_name_all(was)}"]
    outcomes = []
    for each in now.people:
        if earlier := find_earlier(was, each.entry.character, len(now.people)):
            old, new = earlier.working.result, each.working.result
            changes += _compare_inputs(old, new) if same else []
            whose = f"{each.entry.who}: " if now.people[1:] else ""
            outcomes += [whose + line for line in _compare_outcomes(old, new)]
        else:
            outcomes.append(f"{each.entry.who or 'Nobody'}: {_summarise(each.working.result)}")
    return _tell([change] if change else changes, outcomes)


def _name_all(roll: LastRoll) -> str:
    names = [each.entry.who or "nobody" for each in roll.people]
    return f"a group of {len(names)}" if names[MOST_NAMED:] else listed(names)


def compare_results(was: Result, now: Result, change: str) -> tuple[str, str]:
    return _tell([change] if change else _compare_inputs(was, now), _compare_outcomes(was, now))


def _tell(changes: list[str], outcomes: list[str]) -> tuple[str, str]:
    what = _join(list(dict.fromkeys(changes)), "; ") or "No input changed"
    return what, f"{what}. {_join(outcomes, '. ') or 'It comes out the same'}."


def _join(lines: list[str], joint: str) -> str:
    more = [f"and {len(lines) - MOST_NAMED} more"] if lines[MOST_NAMED:] else []
    return joint.join([*lines[:MOST_NAMED], *more])


def _compare_inputs(was: Result, now: Result) -> list[str]:
    before, after = (dict(line.partition(": ")[::2] for line in each.scene) for each in (was, now))
    return [
        f"{label}: "
        + (f"{before[label]} to " if label in before else "")
        + after.get(label, "none")
        for label in {**before, **after}
        if before.get(label) != after.get(label)
    ]


def _summarise(result: Result) -> str:
    effects = [f"{it.name} {it.lasts:,}" if it.lasts else it.name for it in result.aftermath]
    return ", ".join(dict.fromkeys([write_headline(result), *effects]))


def _compare_outcomes(was: Result, now: Result) -> list[str]:
    lines = []
    if _summarise(was) != _summarise(now):
        lines.append(f"Before: {_summarise(was)}")
    elif was.outcome != now.outcome:
        lines.append("The wounds have changed" if was.wounds != now.wounds else "A detail differs")
    earlier = was.rolls
    again = [
        step.label
        for step in now.steps
        if step.roll and not step.roll.mark and not _stands(earlier.get(step.roll.name), step.roll)
    ]
    return [*lines, f"Rolled again: {listed(again)}"] if again else lines


def _stands(earlier: Roll | None, roll: Roll) -> bool:
    """A pool that has only grown or shrunk still has its faces."""
    if earlier is None or earlier == roll:
        return True
    common = min(len(earlier.faces), len(roll.faces))
    resized = common > 0 and len(earlier.faces) != len(roll.faces)
    return resized and earlier.faces[:common] == roll.faces[:common]
