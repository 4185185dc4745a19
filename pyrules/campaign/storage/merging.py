"""What an import would change, worked out before anything is written."""

from collections import Counter
from collections.abc import Mapping

from ...engine import InputError, counted, shortened
from ...engine.frozen import Frozen, replace
from ...engine.work import Work
from ...games import catalogue
from ..characters import Character, name_key, numbered_name
from ..clock import FIRST_ROUND, Moment
from ..entries import MOST_ENTRIES, Entry
from . import keys
from .backup import Backup, Scope, refusal
from .codec import decode, encode
from .indexes import Write, guarded_write
from .items import check_house_rule, read_item, wordings_in
from .json_text import parsed
from .packing import Packed, unpacked_text

_NOUNS = {
    keys.CHARACTER.word: "character",
    keys.ENTRY.word: "logged result",
    keys.RULING.word: "ruling",
    keys.TABLE.word: "house table",
}


class Here(Frozen):
    """This device, as far as an import needs to know it."""

    texts: Mapping[str, str]  # all but the log, and any of the log that the file also holds
    entries: int = 0
    played: frozenset[str] = frozenset()  # games with an entry here


class Merge(Frozen):
    scope: Scope
    new: tuple[Write, ...]
    differing: tuple[Write, ...]  # written only if the player takes the file's side
    additions: str
    differences: tuple[str, ...]
    renamed: tuple[str, ...]
    damaged: tuple[str, ...]  # left out
    same: int


def plan_merge(backup: Backup, here: Here) -> Work[Merge]:
    plan = _Plan(backup, here)
    steps = {
        keys.CLOCK.word: plan.clock,
        keys.WORDING.word: plan.wording,
        keys.CHARACTER.word: plan.character,
        keys.RULING.word: plan.house_rule,
        keys.TABLE.word: plan.house_rule,
        keys.ENTRY.word: plan.entry,
    }
    stated = [key for key in here.texts if keys.is_among(key, keys.HOUSE_KINDS)]
    wanted = [*backup.texts, *(stated if backup.scope != "part" else ())]
    # Clocks come first, since entries are moved from the file's to ours.
    ordered = sorted(dict.fromkeys(wanted), key=lambda key: not keys.CLOCK.has(key))
    for number, key in enumerate(ordered):
        try:
            if step := steps.get(keys.word_of(key)):
                step(key)
        except InputError as error:
            plan.damaged.append(f"{key}: {error.problem}")
        yield number * 100 // len(ordered)
    return plan.finished()


class _Plan:
    def __init__(self, backup: Backup, here: Here) -> None:
        self.backup, self.here = backup, here
        self.wordings = {**wordings_in(here.texts.items()), **wordings_in(backup.texts.items())}
        self.new: list[Write] = []
        self.differing: list[Write] = []
        self.differences: list[str] = []
        self.renamed: list[str] = []
        self.damaged: list[str] = []
        self.same = 0
        self.clocks: dict[str, tuple[Moment, Moment]] = {}  # by game: the file's, and ours
        self.names = {
            (key, each.game, each.name)
            for key in here.texts
            if keys.CHARACTER.has(key) and isinstance(each := self._mine(key), Character)
        }

    def _theirs(self, key: str) -> object:
        text = self.backup.texts.get(key)
        return text and read_item(key, text, self.wordings).value

    def _mine(self, key: str) -> object:
        """One that is damaged here is equal to nothing, so the file can mend it."""
        try:
            return (text := self.here.texts.get(key)) and read_item(key, text, self.wordings).value
        except InputError:
            return object()

    def _write(self, key: str, text: str | None, value: object = None) -> Write:
        return guarded_write((key, text), self.here.texts.get(key), value)

    def _offer(self, key: str, value: object, difference: str) -> None:
        write = self._write(key, None if value is None else encode(value))
        if key not in self.here.texts:
            self.new.append(write)
        elif self._mine(key) == value:
            self.same += 1
        else:
            self.differing.append(write)
            self.differences.append(difference)

    def _clocks_of(self, game: str) -> tuple[Moment, Moment]:
        if game not in self.clocks:
            ours = self._mine(keys.CLOCK(game))
            self.clocks[game] = FIRST_ROUND, ours if isinstance(ours, Moment) else FIRST_ROUND
        return self.clocks[game]

    def clock(self, key: str) -> None:
        """A clock never moves for an import, unless its game has never been played here."""
        game, theirs = keys.name_of(key), self._theirs(key)
        assert isinstance(theirs, Moment)
        played = self.here.played | {its_game for _, its_game, _ in self.names}
        unused = key not in self.here.texts and game not in played
        self.clocks[game] = theirs, theirs if unused else self._clocks_of(game)[1]
        if unused:
            self.new.append(self._write(key, encode(theirs)))

    def wording(self, key: str) -> None:
        text = self.backup.texts[key]
        if key not in self.here.texts and keys.name_of(key) in self.wordings:
            self.new.append(Write(key, text))

    def character(self, key: str) -> None:
        theirs = self._theirs(key)
        assert isinstance(theirs, Character)
        taken = [name for other, game, name in self.names if other != key and game == theirs.game]
        if name_key(theirs.name) in map(name_key, taken):
            name = numbered_name(theirs.name, taken)
            if (key, theirs.game, name) not in self.names:
                self.renamed.append(
                    f"There is already a {theirs.name}, so this one becomes {name}."
                )
            theirs = replace(theirs, name=name)
        self.names.add((key, theirs.game, theirs.name))
        self._offer(key, theirs, f"Character: {theirs.name}")

    def house_rule(self, key: str) -> None:
        theirs = self._theirs(key)
        if theirs is not None:
            check_house_rule(key, theirs)
        reset = "" if theirs else ", which the file has at its default"
        self._offer(key, theirs, _house_title(key) + reset)

    def entry(self, key: str) -> None:
        theirs, text = self._theirs(key), self.backup.texts[key]
        assert isinstance(theirs, Entry)
        mine, twin = self._mine(key), keys.WORKING(keys.name_of(key))
        working = self.backup.texts.get(twin)
        unpacked = working and self._unpacked(working)
        # One that is here already keeps its place on this clock.
        moved_to = mine.moved_to if isinstance(mine, Entry) else self._moved(theirs)
        if moved_to != theirs.moved_to:
            theirs = replace(theirs, moved_to=moved_to)
            text = encode(theirs)
        writes = [
            self._write(key, text, theirs),
            *([self._write(twin, working)] if working else []),
        ]
        if mine is None:
            self.new += writes
        elif mine == theirs and (not working or self._has_working(twin, working, unpacked)):
            self.same += 1
        else:
            self.differing += writes
            self.differences.append(f"Logged result: {theirs.who} {theirs.sentence}")

    def _moved(self, entry: Entry) -> Moment | None:
        moved = (entry.moved_to or entry.at).moved(*self._clocks_of(entry.game))
        return None if moved == entry.at else moved

    def _unpacked(self, text: str) -> bytes:
        """Deflate's own checksum vouches for it, so it need not be decoded until it is opened."""
        return unpacked_text(decode(Packed, parsed("working", text)), self.wordings)

    def _has_working(self, key: str, text: str, unpacked: object) -> bool:
        mine = self.here.texts.get(key)
        try:
            return mine == text or (mine is not None and self._unpacked(mine) == unpacked)
        except InputError:
            return False

    def finished(self) -> Merge:
        kinds = Counter(keys.word_of(write.key) for write in self.new)
        if (total := self.here.entries + kinds[keys.ENTRY.word]) > MOST_ENTRIES:
            raise refusal(
                f"That would make {total:,} entries, and the log holds {MOST_ENTRIES:,}. "
                "Export and delete some old ones first."
            )
        additions = [counted(kinds[word], noun) for word, noun in _NOUNS.items() if kinds[word]]
        return Merge(
            self.backup.scope,
            tuple(self.new),
            tuple(self.differing),
            ", ".join(additions),
            tuple(self.differences),
            tuple(self.renamed),
            tuple(self.damaged),
            self.same,
        )


def _house_title(key: str) -> str:
    game, _, name = keys.name_of(key).partition("/")
    for each in catalogue.GAME_IDS:
        declared = catalogue.rulings_of(each) if keys.RULING.has(key) else catalogue.tables_of(each)
        if game in (each, keys.EVERY_GAME) and name in declared:
            whose = f"{catalogue.game(each).title}: " if game == each else ""
            return whose + declared[name].title
    return shortened(name)
