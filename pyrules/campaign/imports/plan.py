"""What an import would change, worked out before anything is written.

It adds what is not here, and keeps the entries and clocks that are. Whatever else differs is
shown from both sides, and the player takes one side whole.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import cast

from ...engine import InputError, counted
from ...engine.frozen import Frozen, replace
from ...engine.work import Work
from ...games import catalogue
from ..characters import Character, count_names, fold_name
from ..entries import MOST_ENTRIES
from ..events.party import set_status
from ..status import UNHURT, Status, fit_to
from ..storage import keys
from ..storage.backup import refusal
from ..storage.indexes import Write, index_entry, list_writes
from ..storage.items import Change, check_house_rule, read_item
from ..storage.keys import Key, Value
from ..storage.loaded import Campaign
from ..storage.packing import read_packed, read_sample, unpack_text
from . import words
from .reading import Backup

_DIGITS = "0123456789"


class Here(Frozen):
    """This is the device, as far as an import needs to know it."""

    campaign: Campaign
    logged: frozenset[str] = frozenset()  # it has the key of each entry
    wordings: Mapping[str, str] = {}
    played: frozenset[str] = frozenset()  # the games that have an entry


class Difference(Frozen):
    title: str
    mine: str
    theirs: str
    changes: tuple[Change, ...]  # these take the file's side


class Plan(Frozen):
    new: tuple[Write, ...]
    additions: tuple[str, ...]
    differences: tuple[Difference, ...]
    notes: tuple[str, ...]  # about clocks, names that are taken and what is damaged
    same: int
    game: str  # the first that gains a character or an entry

    def list_writes(self, campaign: Campaign, taken: Collection[int]) -> list[Write]:
        """Return the import, with the file's side of the differences at these places."""
        changes = [change for place in taken for change in self.differences[place].changes]
        changes += [
            campaign.change(keys.LAST_ROLL(game), replace(roll, imported_since=True))
            for game, roll in campaign.list_all(keys.LAST_ROLL).items()
        ]
        return [*self.new, *(write for change in changes for write in list_writes(change))]


def describe_basis(campaign: Campaign, entries: int) -> object:
    """Return something that differs once anything has happened that a plan could depend on."""
    return [campaign.kinds.get(kind.word) for kind in keys.GUARDED_KINDS], entries


def plan_import(backup: Backup, here: Here) -> Work[Plan]:
    planner = _Planner(backup, here)
    steps = {
        keys.WORDING.word: planner.plan_wording,  # first, since workings are read with them
        keys.CHARACTER.word: planner.plan_character,
        keys.CLOCK.word: planner.plan_clock,
        keys.PLACE.word: planner.plan_place,
        keys.RULING.word: planner.plan_house_rule,
        keys.TABLE.word: planner.plan_house_rule,
        keys.ENTRY.word: planner.plan_entry,
    }
    by_kind: dict[str, list[str]] = {word: [] for word in steps}
    # A house rule that a whole backup lacks is at its default there.
    ours = [key for key in here.campaign.list_keys() if keys.is_among(key, keys.HOUSE_KINDS)]
    for key in dict.fromkeys([*backup.texts, *(ours if backup.scope != "part" else ())]):
        by_kind.get(keys.word_of(key), []).append(key)
        yield None
    ordered = [key for of_a_kind in by_kind.values() for key in of_a_kind]
    for number, key in enumerate(ordered):
        try:
            steps[keys.word_of(key)](keys.name_of(key) if keys.CHARACTER.has(key) else key)
        except InputError as error:
            planner.note_damage(key, error)
        yield number * 100 // len(ordered)
    return planner.finish()


class _Planner:
    def __init__(self, backup: Backup, here: Here) -> None:
        self.texts, self.here, self.campaign = backup.texts, here, here.campaign
        self.wordings = dict(here.wordings)
        self.lacking: dict[str, str] = {}  # the file's wordings that are not here, by name
        self.new: list[Write] = []
        self.additions: list[str] = []
        self.differences: list[Difference] = []
        self.notes: list[str] = []
        self.games: list[str] = []
        self.same = self.entries = 0
        characters = self.campaign.list_all(keys.CHARACTER).values()
        self.taken = {(each.game, fold_name(each.name)) for each in characters}
        self.numbered: dict[tuple[str, str], Iterator[str]] = {}  # each goes on from its last
        self.held = sum(map(keys.ENTRY.has, here.logged))
        used = (keys.CHARACTER, *keys.HOUSE_KINDS)
        self.is_unused = not (
            self.held or any(keys.is_among(key, used) for key in self.campaign.list_keys())
        )

    def note_damage(self, key: str, error: InputError) -> None:
        self.notes.append(f"Left out as damaged: {key}: {error.problem}")

    def _read(self, key: Key[Value]) -> Value | None:
        text = self.texts.get(key)
        return None if text is None else cast(Value, read_item(key, text, {}).value)

    def _add(self, what: str, *changes: Change) -> None:
        self.additions.append(what)
        self.new += [write for change in changes for write in list_writes(change)]

    def plan_wording(self, key: str) -> None:
        """A sound one is never replaced, since workings here depend on it."""
        name = keys.name_of(key)
        try:
            read_sample(name, self.wordings.get(name))
        except InputError:
            read_sample(name, text := self.texts[key])
            if name in self.wordings:  # the one here is damaged
                self._add("the wording of some logged results")
                self.new.append(Write(key, text))
            self.wordings[name] = self.lacking[name] = text

    def plan_character(self, key: str) -> None:
        campaign = self.campaign
        theirs, mine = self._read(keys.CHARACTER(key)), campaign.character(key)
        assert theirs
        status = self._read_status(key, theirs)
        theirs = replace(theirs, name=self._find_free_name(theirs, mine))
        self.taken.add((theirs.game, fold_name(theirs.name)))
        changes = campaign.change(keys.CHARACTER(key), theirs), set_status(campaign, key, status)
        if mine is None:
            self._add(words.name_newcomer(theirs, status), *changes)
            self.games.append(theirs.game)
        elif (mine, campaign.status(key)) == (theirs, status):
            self.same += 1
        else:
            sides = words.compare_characters(mine, campaign.status(key), theirs, status)
            self.differences.append(Difference(mine.name, *sides, changes))

    def _read_status(self, key: str, theirs: Character) -> Status:
        """A damaged status never passes for an unhurt one, if there is another to keep."""
        try:
            status = self._read(keys.STATUS(key)) or UNHURT
        except InputError as error:
            self.note_damage(f"the status of {theirs.name}", error)
            status = self.campaign.status(key)
        return fit_to(status, theirs) if theirs.game in catalogue.GAME_IDS else status

    def _find_free_name(self, theirs: Character, mine: Character | None) -> str:
        """The same character may be here under a number, since an earlier import."""
        own = mine.name if mine and mine.game == theirs.game else ""
        wanted = theirs.game, fold_name(theirs.name)
        if wanted not in self.taken or fold_name(own) == wanted[1]:
            return theirs.name
        stem = next(count_names(theirs.name)).rstrip(_DIGITS)
        if own.rstrip(_DIGITS) == stem:
            return own
        numbered = self.numbered.setdefault((theirs.game, stem), count_names(theirs.name))
        name = next(each for each in numbered if (theirs.game, fold_name(each)) not in self.taken)
        self.notes.append(f"{theirs.name} is taken, so this one becomes {name}.")
        return name

    def plan_clock(self, key: str) -> None:
        """A clock is taken only for a game that has never been played here."""
        game = keys.name_of(key)
        theirs, mine = self._read(keys.CLOCK(game)), self.campaign.clock(game)
        if not theirs or theirs == mine or game not in catalogue.GAME_IDS:
            return
        if self.campaign.item(key) or self.campaign.party(game) or game in self.here.played:
            self.notes.append(f"This device keeps {words.name_clock(game, mine)}.")
        else:
            self._add(
                words.name_clock(game, theirs), self.campaign.change(keys.CLOCK(game), theirs)
            )

    def plan_place(self, key: str) -> None:
        place = keys.PLACE(keys.name_of(key))
        theirs, mine = self._read(place), self.campaign.get(place)
        assert theirs
        change = self.campaign.change(place, theirs)
        if mine is None:
            self._add(f"{theirs.name}, a place", change)
        elif mine == theirs:
            self.same += 1
        else:
            self.differences.append(
                Difference(mine.name, *words.compare_places(mine, theirs), (change,))
            )

    def plan_house_rule(self, key: str) -> None:
        house_rule: Key[object] = Key(key)
        theirs, mine = self._read(house_rule), self.campaign.get(house_rule)
        theirs = None if theirs is None else check_house_rule(key, theirs)
        if mine == theirs:
            self.same += 1
            return
        title, here, there = words.compare_house_rules(key, mine, theirs)
        change = self.campaign.change(house_rule, theirs)
        if self.is_unused:  # anywhere else, a default is a choice too
            self._add(f"{title}: {there}", change)
        else:
            self.differences.append(Difference(title, here, there, (change,)))

    def plan_entry(self, key: str) -> None:
        entry_key, working_key = keys.entry_keys(keys.name_of(key))
        if entry_key in self.here.logged:
            self.same += 1
            return
        entry = self._read(entry_key)
        assert entry
        self.new.append(Write(key, self.texts[key], fields=index_entry(key, entry)))
        self.entries += 1
        self.games += [] if self.games else [entry.game]
        try:
            self._plan_working(working_key)
        except InputError as error:
            self.note_damage(working_key, error)

    def _plan_working(self, key: str) -> None:
        """Its checksum vouches for it, so it is not decoded yet."""
        if text := self.texts.get(key):
            packed = read_packed(text)
            unpack_text(packed, self.wordings)
            self.new.append(Write(key, text))
            if sample := self.lacking.pop(packed.wording, None):
                self.new.append(Write(keys.WORDING(packed.wording), sample))

    def finish(self) -> Plan:
        held = self.held
        # Two tabs can pass the limit, so an empty log takes any backup.
        if self.entries and held and held + self.entries > MOST_ENTRIES:
            raise refusal(
                f"That would make {held + self.entries:,} entries, and the log holds "
                f"{MOST_ENTRIES:,}. Clear a game's log first."
            )
        logged = [counted(self.entries, "logged result")] if self.entries else []
        return Plan(
            tuple(self.new),
            (*logged, *self.additions),
            tuple(self.differences),
            tuple(self.notes),
            self.same,
            next((game for game in self.games if game in catalogue.GAME_IDS), ""),
        )
