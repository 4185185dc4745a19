"""A finished result: plain data, which reads the same whatever changes later."""

import re
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from ..dice.rolls import MARKS, Roll
from ..frozen import Frozen
from ..rules.amounts import Operator
from ..rules.effects import Aftermath, NextRoll
from ..rules.notes import RULE, RULING, STAND_IN, Note
from ..rules.outcome import Severity
from ..rules.wounds import Wound

CHAT_LIMIT = 1900  # Discord stops at 2,000
# These go into the JSON as they are.
_STEP_KEYS = ("label", "text", "origin", "roll", "arithmetic")
_RESULT_KEYS = (
    *("rule", "title", "sentence", "figure", "caption", "severity", "brief"),
    *("outcome", "aftermath", "carried", "key_rolls"),
    *("inputs", "as_given", "rulings", "switches", "tables", "unused", "scene", "defaults"),
)


class Calculation(Frozen):
    """A calculation is one operation. Its start and operand may not be whole, so they are text."""

    start: str
    operator: Operator
    operand: str
    result: int
    rounded: bool = False


class Step(Frozen):
    """A step is one line of the working, with its dice, arithmetic and origin."""

    label: str
    text: str
    roll: Roll | None = None
    notes: tuple[Note, ...] = ()
    badges: tuple[str, ...] = ()  # the origins of the notes that first decide something here
    wound: int = 0  # n, if it deals the n-th wound
    arithmetic: tuple[Calculation, ...] = ()
    armour: str = ""  # what armour did to its wound, for a table of them

    def __str__(self) -> str:
        dice = f" [{self.roll}]" if self.roll else ""
        origins = f" ({', '.join(self.badges)})" if self.badges else ""
        return f"{self.label}{dice}: {self.text}{origins}"

    @property
    def origin(self) -> str:
        found = {note.origin for note in self.notes}
        return next((origin for origin in (STAND_IN, RULING) if origin in found), RULE)


class KeyRoll(Frozen):
    """A key roll helped to decide a result. Its dice are shown between `before` and `after`."""

    roll: str
    before: str = ""
    after: str = ""


class Result(Frozen):
    """A result is plain data, which reads the same whatever later versions change."""

    rule: str
    title: str
    sentence: str
    outcome: Mapping[str, object]
    aftermath: tuple[Aftermath, ...]
    steps: tuple[Step, ...]
    inputs: Mapping[str, str]
    rulings: Mapping[str, str]
    tables: Mapping[str, Mapping[str, str]]
    scene: tuple[str, ...]  # the inputs that were given, in words
    defaults: tuple[str, ...]  # and the defaults that a step leans on
    unused: tuple[str, ...] = ()
    figure: str = ""
    caption: str = ""
    severity: Severity = "light"
    brief: str = ""
    switches: tuple[str, ...] = ()  # the manyfold rulings whose other reading would change its harm
    loss: int = 0  # of hit points
    sequel: NextRoll | None = None  # a roll that must come next, for the same person
    carried: Mapping[str, object] = {}  # the inputs that it changes for that person
    key_rolls: tuple[KeyRoll, ...] = ()
    as_given: Mapping[str, str] = {}  # the lengths that were given in the other system

    @property
    def wounds(self) -> tuple[Wound, ...]:
        rows = self.outcome.get("wounds")
        if not isinstance(rows, list | tuple):
            return ()
        return tuple([Wound(row["part"], row["before"], row["after"]) for row in rows])

    @property
    def rolls(self) -> dict[str, Roll]:
        """Pass these back as `rolls=` to get this result again, marks and single dice included."""
        return {step.roll.name: step.roll for step in self.steps if step.roll}

    @property
    def marks(self) -> list[str]:
        found = {roll.mark for roll in self.rolls.values()}
        return [mark for mark in MARKS if mark in found]

    @property
    def wound_lines(self) -> list[str]:
        by_part: dict[str, list[str]] = {}
        for wound in self.wounds:
            by_part.setdefault(wound.part, []).append(str(wound.after))
        return [
            f"{part}: {', '.join(sizes)}" + (f" (hit {len(sizes)} times)" if sizes[1:] else "")
            for part, sizes in by_part.items()
        ]

    def chat_text(self, who: str = "", limit: int = CHAT_LIMIT) -> str:
        """Return one chat message. It ends before the first sentence or line that does not fit."""
        dice = [f"{step.label} {step.roll}" for step in self.steps if step.roll and not step.wound]
        lines = [
            f"Rolled: {'; '.join(dice)}" if dice else "",
            f"Some dice were {' and '.join(self.marks)}." if self.marks else "",
            "Made with house tables." if self.tables else "",
            *(f"• {line}" for line in self.wound_lines),
            f"\n{'; '.join(self.scene)}" if self.scene else "",
            *map(str, self.steps),
        ]
        pieces = [
            f"{who}: {self.title}" if who else self.title,
            *re.split(r"(?<=\.)(?= )", f"\n{self.sentence}"),
            *(f"\n{line}" for line in lines if line),
        ]
        return max((text for text in accumulate(pieces) if len(text) <= limit), key=len, default="")

    def __str__(self) -> str:
        return self.chat_text()

    def to_json(self) -> dict[str, Any]:
        notes = list(dict.fromkeys(note for step in self.steps for note in step.notes))
        steps = [
            {
                **{name: _plain(getattr(step, name)) for name in _STEP_KEYS},
                "notes": [notes.index(note) for note in step.notes],
            }
            for step in self.steps
        ]
        return {
            **{name: _plain(getattr(self, name)) for name in _RESULT_KEYS},
            "rolls": {name: roll.word or roll.total for name, roll in self.rolls.items()},
            "steps": steps,
            "notes": _plain(notes),
        }


def _plain(value: object) -> object:
    """Return a copy made of JSON's own types. A record leaves out what is optional and empty."""
    if isinstance(value, Frozen):
        filled = {
            name: each
            for name, each in vars(value).items()
            if each or not hasattr(type(value), name)
        }
        return _plain(filled)
    if isinstance(value, Mapping):
        return {name: _plain(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return value
