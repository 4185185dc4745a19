"""Format 1's campaign, rewritten as format 2's. A database and a backup both come here."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress

from ...engine import InputError, Note, Wound
from ...engine.dice.rolls import Roll
from ...engine.frozen import Frozen, replace
from ...engine.play.result import Result, Step
from ...engine.rules.effects import Aftermath, Span
from ...games import catalogue
from ..characters import Character
from ..clock import Moment
from ..entries import Working
from ..storage import keys
from ..storage.codec import encode
from ..storage.columns import check_working, find_notes
from ..storage.items import check
from ..storage.packing import Wording, lay_out
from ..texts import Texts
from .records import TEXTS, OldEntry, read_old

Converted = Iterator[tuple[str, str]]  # keys and their texts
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


def name_twin(key: str) -> str:
    """Return the key of a record's working, which is converted together with it."""
    return key.replace("record/", "working/", 1)


def rename_key(key: str) -> str:
    word, _, name = key.partition("/")
    if word == "table":
        return keys.TABLE(_TABLES_GAME.get(name, keys.EVERY_GAME), name)
    return keys.ENTRY(name) if word == "record" else key


def _choose_span(old: _Effect) -> Span:
    if old.due_after:
        return "after"
    if old.lasting:
        return "lasting"
    return "timed" if old.lasts else "moment"


def _convert_effect(game: str, old: _Effect) -> Aftermath:
    effect = Aftermath(
        old.kind, old.name, _choose_span(old), old.lasts, part=old.part, spot=old.spot
    )
    kind = catalogue.game(game).effect_kind(old.kind) if game in catalogue.GAME_IDS else None
    if not kind:
        return effect
    return replace(effect, icon=kind.icon, waits_for=kind.waits_for, ending=kind.ending)


def _convert_entry(old: _Record, clock: Moment | None) -> OldEntry:
    effects = [_convert_effect(old.game, effect) for effect in old.effects]
    # A reminder that was dismissed is gone for good, in whatever round that was done.
    reminders = {effect.kind for effect in effects if effect.span == "after"}
    by_hand = {
        kind: 0 if kind in reminders else max(end - old.round, 0) for kind, end in old.ends.items()
    }
    # Skipping back was the only way to start a new fight, and all that had happened still showed.
    ahead = clock is not None and old.round > clock.round
    entry = OldEntry(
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
        cleared=old.cleared,
        moved_to=clock if ahead else None,
    )
    check(entry)
    return entry


def _convert_working(game: str, old: _Working) -> Working:
    steps, badged = [], set[int]()
    for step in old.steps:
        notes = find_notes(tuple(dict.fromkeys(step.notes)), old.notes)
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
        aftermath=tuple(_convert_effect(game, effect) for effect in old.aftermath),
        steps=tuple(steps),
        inputs=old.inputs,
        rulings=old.rulings,
        tables=old.tables,
        scene=old.scene,
        defaults=old.defaults,
        unused=old.unused,
    )
    return check_working(Working(result))


class Converter:
    """It packs each rule's workings against the first that it meets. Give it the clocks first."""

    def __init__(self) -> None:
        self.wordings: dict[str, Wording] = {}
        self.clocks: dict[str, Moment] = {}
        self.texts: dict[str, str] = {}  # in format 2
        self.damaged: dict[str, str] = {}  # in format 1

    def convert(self, key: str, old: Mapping[str, str]) -> None:
        """Convert one of the `old` items. A working goes with its record."""
        try:
            self.texts.update(self._convert_item(key, old))
        except InputError:
            self.damaged[key] = old[key]
        twin = name_twin(key)
        if twin.startswith("working/") and twin in old and twin not in self.texts:
            self.damaged[twin] = old[twin]

    def _convert_item(self, key: str, old: Mapping[str, str]) -> Converted:
        word, _, name = key.partition("/")
        text = old[key]
        if word == "record":
            record = read_old(_Record, text)
            yield rename_key(key), encode(_convert_entry(record, self.clocks.get(record.game)))
            if name_twin(key) in old:
                with suppress(InputError):  # the entry stands without it
                    yield from self._pack(name, record, read_old(_Working, old[name_twin(key)]))
        elif word == "character":
            yield key, encode(read_old(Character, text))
        elif word == "clock":
            check(clock := Moment(1, read_old(int, text)))
            self.clocks[name] = clock
            yield key, encode(clock)
        elif word == "table":
            if rows := read_old(TEXTS, text):
                yield rename_key(key), encode(rows)
        elif word == "ruling":
            game, _, ruling = name.partition("/")
            declared = catalogue.rulings_of(game).get(ruling)
            if (reading := read_old(str, text)) != (declared and declared.default):
                yield key, encode(reading)
        elif word != "working":
            raise InputError(key, "It is of no known kind.")

    def _pack(self, entry_id: str, record: _Record, old: _Working) -> Converted:
        unpacked = lay_out(_convert_working(record.game, old))
        if record.rule not in self.wordings:
            wording = self.wordings[record.rule] = Wording(unpacked)
            yield keys.WORDING(wording.name), wording.text
        yield keys.WORKING(entry_id), self.wordings[record.rule].pack(unpacked)


def list_leading(every: Collection[str]) -> list[str]:
    """Return the keys to convert, clocks first, without the workings that have a record."""
    twins = {name_twin(key) for key in every if key.startswith("record/")}
    leading = [key for key in every if key not in twins]
    return sorted(leading, key=lambda key: (not keys.CLOCK.has(key), key))
