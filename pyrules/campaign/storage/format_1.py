"""Format 1, and its conversion to today's. The browser's database and a backup both come here."""

from collections.abc import Iterator, Mapping
from typing import Literal, TypeVar

from ...engine import InputError, Note, Wound
from ...engine.dice.rolls import Roll
from ...engine.frozen import Frozen, replace
from ...engine.play.result import Result, Step
from ...engine.rules.effects import Aftermath
from ...engine.work import Work
from ...games import catalogue
from ..characters import Character, Texts
from ..clock import Moment
from ..entries import Entry, Working
from . import keys
from .codec import decode
from .columns import checked_working, notes_at
from .items import Item, check
from .json_text import parsed
from .packing import Wording, laid_out

Stored = TypeVar("Stored")
Converted = Iterator[tuple[str, Item]]
_TABLES_GAME = {
    "body": keys.EVERY_GAME,
    **dict.fromkeys(("logical_parts", "materials"), "dam"),
    **dict.fromkeys(("crits", "high_falls"), "darkterra"),
    "fumble": "utaemia",
}


class _Effect(Frozen):
    kind: str
    name: str
    lasts: int = 0
    lasting: bool = False
    due_after: str = ""
    part: str = ""
    spot: tuple[int, ...] = ()


class _Record(Frozen):
    time: int
    game: str
    round: int
    title: str
    sentence: str
    character: str = ""
    who: str = ""
    cause: str = ""
    rule: str = ""
    marks: tuple[str, ...] = ()
    wounds: tuple[Wound, ...] = ()
    effects: tuple[_Effect, ...] = ()
    ends: Mapping[str, int] = {}
    cleared: tuple[int, ...] = ()


class _Step(Frozen):
    label: str
    text: str
    notes: tuple[int, ...]
    roll: Roll | None = None


class _Working(Frozen):
    rule: str
    title: str
    sentence: str
    outcome: Mapping[str, object]
    aftermath: tuple[_Effect, ...]
    steps: tuple[_Step, ...]
    notes: tuple[Note, ...]
    inputs: Texts
    rulings: Texts
    tables: Mapping[str, Texts]
    scene: tuple[str, ...]
    defaults: tuple[str, ...]
    unused: tuple[str, ...]


def read_old(annotation: type[Stored], text: str) -> Stored:
    return decode(annotation, parsed("item", text))


def old_twin(key: str) -> str:
    """A record is converted together with its working."""
    return key.replace("record/", "working/", 1)


def new_table_key(name: str) -> str:
    return keys.TABLE(_TABLES_GAME.get(name, keys.EVERY_GAME), name)


def _aftermath(game: str, old: _Effect) -> Aftermath:
    span: Literal["after", "lasting", "timed", "moment"] = (
        "after"
        if old.due_after
        else "lasting"
        if old.lasting
        else "timed"
        if old.lasts
        else "moment"
    )
    kind = catalogue.game(game).effect_kind(old.kind) if game in catalogue.GAME_IDS else None
    effect = Aftermath(old.kind, old.name, span, old.lasts, part=old.part, spot=old.spot)
    return replace(effect, icon=kind.icon, waits_for=kind.waits_for) if kind else effect


def _entry(old: _Record, clock: Moment | None) -> Entry:
    effects = [_aftermath(old.game, effect) for effect in old.effects]
    # A reminder that was dismissed is gone for good, in whatever round that was done.
    reminders = {effect.kind for effect in effects if effect.span == "after"}
    by_hand = {
        kind: 0 if kind in reminders else max(end - old.round, 0) for kind, end in old.ends.items()
    }
    # Skipping back was the only way to start a new fight, and all that had happened still showed.
    ahead = clock is not None and old.round > clock.round
    entry = Entry(
        time=old.time,
        game=old.game,
        at=Moment(1, old.round),
        title=old.title,
        sentence=old.sentence,
        rule=old.rule,
        character=old.character,
        who=old.who,
        cause=old.cause,
        marks=old.marks,
        wounds=old.wounds,
        effects=tuple(effects),
        by_hand=by_hand,
        moved_to=clock if ahead else None,
    )
    return entry.clearing(*old.cleared) if old.cleared else entry


def _working(game: str, old: _Working) -> Working:
    steps, badged = [], set[int]()
    for step in old.steps:
        notes = notes_at(tuple(dict.fromkeys(step.notes)), old.notes)
        badges = dict.fromkeys(
            old.notes[place].origin for place in step.notes if place not in badged
        )
        badged.update(step.notes)
        steps.append(Step(step.label, step.text, step.roll, notes, tuple(badges)))
    result = Result(
        rule=old.rule,
        title=old.title,
        sentence=old.sentence,
        outcome=old.outcome,
        aftermath=tuple(_aftermath(game, effect) for effect in old.aftermath),
        steps=tuple(steps),
        inputs=old.inputs,
        rulings=old.rulings,
        tables=old.tables,
        scene=old.scene,
        defaults=old.defaults,
        unused=old.unused,
    )
    return checked_working(Working(result))


class Converter:
    """It packs each rule's workings against the first that it meets. Give it the clocks first."""

    def __init__(self) -> None:
        self.wordings: dict[str, Wording] = {}
        self.clocks: dict[str, Moment] = {}

    def convert(self, key: str, texts: Mapping[str, str]) -> Converted:
        """Raises `InputError` for an item that is damaged, having given all that is sound."""
        word, _, name = key.partition("/")
        text = texts[key]
        if word == "record":
            yield from self._log_entry(name, text, texts.get(old_twin(key)))
        elif word == "character":
            yield _checked(keys.CHARACTER(name), read_old(Character, text))
        elif word == "clock":
            clock = Moment(1, read_old(int, text))
            yield _checked(keys.CLOCK(name), clock)
            self.clocks[name] = clock
        elif word == "table":
            if rows := read_old(keys.TABLE.annotation, text):
                yield new_table_key(name), Item(rows)
        elif word == "ruling":
            game, _, ruling = name.partition("/")
            declared = (
                catalogue.rulings_of(game).get(ruling) if game in catalogue.GAME_IDS else None
            )
            if (reading := read_old(str, text)) != (declared and declared.default):
                yield keys.RULING(name), Item(reading)
        elif word != "working":
            raise InputError(key, "It is of no known kind.")

    def _log_entry(self, name: str, record_text: str, working_text: str | None) -> Converted:
        record = read_old(_Record, record_text)
        clock = self.clocks.get(record.game)
        yield _checked(keys.ENTRY(name), _entry(record, clock))
        if working_text is None:
            return
        working = _working(record.game, read_old(_Working, working_text))
        unpacked = laid_out(working)
        if record.rule not in self.wordings:
            wording = self.wordings[record.rule] = Wording(unpacked)
            yield keys.WORDING(wording.name), Item(None, wording.text)
        yield keys.WORKING(name), Item(None, self.wordings[record.rule].pack(unpacked))


def _checked(key: str, value: object) -> tuple[str, Item]:
    check(value)
    return key, Item(value)


def converted_backup(
    old: Mapping[str, str],
) -> Work[tuple[Literal["everything", "house", "part"], dict[str, str]]]:
    converter, texts = Converter(), dict[str, str]()
    for number, key in enumerate(sorted(old, key=lambda key: not key.startswith("clock/"))):
        try:
            texts |= {new: item.text for new, item in dict(converter.convert(key, old)).items()}
        except InputError as error:
            problem = f"Its {key} is damaged. {error.problem}"
            raise InputError("backup", problem) from None
        yield number * 100 // len(old)
    # Its header did not say what it holds. One character's export had no house rules.
    words = {keys.word_of(key) for key in old}
    if words <= {"ruling", "table"}:
        return "house", texts
    return "everything" if words & {"ruling", "table"} else "part", texts
