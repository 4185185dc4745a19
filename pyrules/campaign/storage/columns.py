"""A working, rearranged so that it compresses well.

Its steps are turned on their side. A column such as "Wound 1", "Wound 2" and so on is the same in
every fall, so it packs to a few bytes, and little is left but the dice.
"""

from collections.abc import Mapping

from ...engine import InputError, Note, Wound
from ...engine.dice.rolls import Roll
from ...engine.frozen import Frozen, replace
from ...engine.play.result import Calculation, Result, Step
from ..entries import Working
from ..house import Rows
from .codec import STORED_AS, Listed, decode

MOST_STEPS = 2_000
_NO_ROLL = Roll("", "")


class StepColumns(Frozen):
    labels: tuple[str, ...]
    cited: tuple[tuple[int, ...], ...]  # places in the working's notes
    badges: tuple[tuple[str, ...], ...]
    wounds: tuple[int, ...]
    arithmetic: tuple[tuple[Calculation, ...], ...]
    texts: tuple[str, ...]
    armours: tuple[str | None, ...]  # none if it is just what the text has in brackets


class RollColumns(Frozen):
    names: tuple[str, ...]  # empty for a step with no roll
    dice: tuple[str, ...]
    words: tuple[str, ...]
    marks: tuple[str, ...]
    bonuses: tuple[int, ...]  # the total, less the faces
    faces: tuple[tuple[int, ...], ...]


class Columns(Listed):
    result: Result  # without its steps and tables
    notes: tuple[Note, ...]
    steps: StepColumns
    rolls: RollColumns
    spare: tuple[Roll, ...]
    tables: Mapping[str, Rows]  # late, so that long ones push nothing out of deflate's reach
    retired: object = None  # format 3 kept something here, and the log is never rewritten


def _in_brackets(text: str) -> str:
    return text.partition("(")[2].removesuffix(")")


def _armour_of(step: Step) -> str | None:
    return None if step.wound and step.armour == _in_brackets(step.text) else step.armour


def to_columns(working: Working) -> Columns:
    steps, places = working.result.steps, dict[Note, int]()
    rolls = [step.roll or _NO_ROLL for step in steps]
    cited = [tuple([places.setdefault(note, len(places)) for note in each.notes]) for each in steps]
    return Columns(
        replace(working.result, steps=(), tables={}),
        tuple(places),
        StepColumns(
            labels=tuple([step.label for step in steps]),
            cited=tuple(cited),
            badges=tuple([step.badges for step in steps]),
            wounds=tuple([step.wound for step in steps]),
            arithmetic=tuple([step.arithmetic for step in steps]),
            texts=tuple([step.text for step in steps]),
            armours=tuple(map(_armour_of, steps)),
        ),
        RollColumns(
            names=tuple([roll.name for roll in rolls]),
            dice=tuple([roll.dice for roll in rolls]),
            words=tuple([roll.word for roll in rolls]),
            marks=tuple([roll.mark for roll in rolls]),
            bonuses=tuple([roll.total - sum(roll.faces) for roll in rolls]),
            faces=tuple([roll.faces for roll in rolls]),
        ),
        working.spare,
        working.result.tables,
    )


def from_columns(columns: Columns) -> Working:
    lengths = {len(each) for part in (columns.steps, columns.rolls) for each in vars(part).values()}
    if len(lengths) > 1:
        raise InputError("working", "Its columns should be of one length.")
    rolls = [
        Roll(name, dice, bonus + sum(faces), faces, word, mark) if name else None
        for name, dice, word, mark, bonus, faces in zip(*vars(columns.rolls).values(), strict=True)
    ]
    steps = []
    for roll, *row in zip(rolls, *vars(columns.steps).values(), strict=True):
        label, cited, badges, wound, arithmetic, text, armour = row
        notes = find_notes(cited, columns.notes)
        armour = _in_brackets(text) if armour is None else armour
        steps.append(Step(label, text, roll, notes, badges, wound, arithmetic, armour))
    result = replace(columns.result, steps=tuple(steps), tables=columns.tables)
    return check_working(Working(result, columns.spare))


def find_notes(places: tuple[int, ...], notes: tuple[Note, ...]) -> tuple[Note, ...]:
    if len(places) > 2 * len(notes) or any(not 0 <= place < len(notes) for place in places):
        raise InputError("working", "A step points to a note that is not there.")
    return tuple([notes[place] for place in places])


def check_working(working: Working) -> Working:
    """Refuse a working that the page could not draw."""
    result = working.result
    rows = decode(tuple[object, ...], result.outcome.get("wounds"), "wounds")
    if not all(isinstance(row, dict) for row in rows):
        raise InputError("working", "Its wounds should be sets of names.")
    if any(wound.after < 0 for wound in decode(tuple[Wound, ...], list(rows))):
        raise InputError("wounds", "A wound should not be below 0.")
    if len(result.steps) > MOST_STEPS:
        raise InputError("working", f"It has over {MOST_STEPS:,} steps.")
    if any(not 0 <= step.wound <= len(rows) for step in result.steps):
        raise InputError("working", "A step deals a wound that is not there.")
    if any(len(effect.spot) not in (0, 2) for effect in result.aftermath):
        raise InputError("working", "A spot should be two numbers.")
    return working


STORED_AS[Working] = Columns, to_columns, from_columns
