"""What an import would change, worked out before anything is written."""

from collections import Counter
from collections.abc import Iterator, Mapping

from ...engine import InputError, Ruling, counted
from ...engine.errors import shortened
from ...engine.frozen import Frozen, replace
from ...engine.work import Work
from ...games import catalogue
from ..characters import Character, name_key, numberings
from ..clock import FIRST_ROUND, Moment
from ..entries import MOST_ENTRIES, Entry
from ..health import Health
from . import keys
from .backup import Backup, Scope, refusal
from .codec import encode
from .indexes import Write, guarded_write
from .items import check_house_rule, declared_as, read_item, wordings_in
from .packing import read_packed, sample_in, unpacked_text

_DIGITS = "0123456789"
_NOUNS = {
    keys.CHARACTER.word: "character",
    keys.ENTRY.word: "logged result",
    keys.HEALTH.word: "health record",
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
    house_rules: tuple[str, ...]  # each that differs
    differences: tuple[str, ...]  # all else that does
    clocks: tuple[str, ...]  # what becomes of each in the file that differs
    touched: frozenset[str]  # the characters here who may come to stand differently
    renamed: tuple[str, ...]
    damaged: tuple[str, ...]  # left out
    same: int


def plan_merge(backup: Backup, here: Here) -> Work[Merge]:
    plan = _Plan(backup, here)
    steps = {
        keys.CLOCK.word: plan.clock,
        keys.FIGHT.word: plan.fight,
        keys.CHARACTER.word: plan.character,
        keys.HEALTH.word: plan.health,
        keys.RULING.word: plan.house_rule,
        keys.TABLE.word: plan.house_rule,
        keys.ENTRY.word: plan.entry,
    }
    by_kind: dict[str, list[str]] = {word: [] for word in steps}
    for key in backup.texts:
        by_kind.get(keys.word_of(key), []).append(key)
        if keys.WORDING.has(key):
            plan.note_wording(key)
        yield None
    for key in here.texts:
        if keys.CHARACTER.has(key):
            plan.note_name(key)
        elif backup.scope != "part" and key not in backup.texts and _is_house_rule(key):
            by_kind[keys.word_of(key)].append(key)
        yield None
    # Clocks come first, since entries are moved from the file's to ours.
    ordered = [key for of_a_kind in by_kind.values() for key in of_a_kind]
    for number, key in enumerate(ordered):
        try:
            steps[keys.word_of(key)](key)
        except InputError as error:
            plan.damaged.append(f"{key}: {error.problem}")
        yield number * 100 // len(ordered)
    return plan.finished()


def _is_house_rule(key: str) -> bool:
    return keys.is_among(key, keys.HOUSE_KINDS)


class _Plan:
    def __init__(self, backup: Backup, here: Here) -> None:
        self.backup, self.here = backup, here
        self.wordings = dict(wordings_in(here.texts.items()))
        self.lacking: dict[str, str] = {}  # the file's wordings that are not here, by name
        self.new: list[Write] = []
        self.differing: list[Write] = []
        self.house_rules: list[str] = []
        self.differences: list[str] = []
        self.touched: set[str] = set()
        self.unused = not here.entries and not any(
            keys.is_among(key, (keys.CHARACTER, *keys.HOUSE_KINDS)) for key in here.texts
        )
        self.renamed: list[str] = []
        self.damaged: list[str] = []
        self.same = 0
        self.clocks: dict[str, tuple[Moment, Moment]] = {}  # by game: the file's, and ours
        self.fights: dict[str, int] = {}  # by game: the time of the last New fight here
        self.played = set(here.played)
        self.taken: set[tuple[str, str]] = set()  # a game, and a name as `name_key` has it
        self.numberings: dict[tuple[str, str], Iterator[str]] = {}  # each goes on from its last
        self.added: Counter[str] = Counter()

    def note_name(self, key: str) -> None:
        if isinstance(mine := self._mine(key), Character):
            self.taken.add((mine.game, name_key(mine.name)))
            self.played.add(mine.game)

    def note_wording(self, key: str) -> None:
        """A sound one is never replaced, since workings here depend on it."""
        name = keys.name_of(key)
        try:
            sample_in(name, self.wordings.get(name))
        except InputError:
            self.wordings[name] = self.lacking[name] = self.backup.texts[key]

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

    def _is_here(self, character: str) -> bool:
        return keys.CHARACTER(character) in self.here.texts

    def _clocks_of(self, game: str) -> tuple[Moment, Moment]:
        if game not in self.clocks:
            ours = self._mine(keys.CLOCK(game))
            self.clocks[game] = FIRST_ROUND, ours if isinstance(ours, Moment) else FIRST_ROUND
        return self.clocks[game]

    def clock(self, key: str) -> None:
        """A clock never moves for an import, unless its game has never been played here."""
        game, theirs = keys.name_of(key), self._theirs(key)
        assert isinstance(theirs, Moment)
        ours = theirs if self._is_unplayed(game) else self._clocks_of(game)[1]
        self.clocks[game] = theirs, ours
        if self._is_unplayed(game):
            self.new.append(self._write(key, encode(theirs)))

    def _is_unplayed(self, game: str) -> bool:
        return keys.CLOCK(game) not in self.here.texts and game not in self.played

    def fight(self, key: str) -> None:
        """It goes with its clock."""
        if self._theirs(key) != self._mine(key) and self._is_unplayed(keys.name_of(key)):
            self.new.append(self._write(key, self.backup.texts[key]))

    def character(self, key: str) -> None:
        theirs, mine = self._theirs(key), self._mine(key)
        assert isinstance(theirs, Character)
        own = mine.name if isinstance(mine, Character) and mine.game == theirs.game else ""
        theirs = replace(theirs, name=self._free_name(theirs, own))
        self.taken.add((theirs.game, name_key(theirs.name)))
        self._clocks_of(theirs.game)
        write = self._write(key, encode(theirs))
        if mine is None:
            self.new.append(write)
            self.added[keys.CHARACTER.word] += 1
        elif mine == theirs:
            self.same += 1
        else:
            self.differing.append(write)
            self.differences.append(f"Character: {theirs.name}")
            self.touched.add(keys.name_of(key))

    def health(self, key: str) -> None:
        """Like entries, figures and clearings are things that happened, so both sides' count."""
        theirs, mine, character = self._theirs(key), self._mine(key), keys.name_of(key)
        assert isinstance(theirs, Health)
        if not self._is_here(character):
            joined = theirs if keys.CHARACTER(character) in self.backup.texts else mine
        else:
            joined = _joined(mine if isinstance(mine, Health) else Health(), theirs)
        if isinstance(joined, Health) and joined != mine:
            self.new.append(self._write(key, encode(joined)))
            self.added[keys.HEALTH.word] += self._is_here(character)
            self.touched.add(character)

    def _free_name(self, theirs: Character, own: str) -> str:
        """`own` is what this same character is called here, perhaps since an earlier import."""
        wanted = theirs.game, name_key(theirs.name)
        if wanted not in self.taken or name_key(own) == wanted[1]:
            return theirs.name
        stem = next(numberings(theirs.name)).rstrip(_DIGITS)
        if own.rstrip(_DIGITS) == stem:
            return own
        numbered = self.numberings.setdefault((theirs.game, stem), numberings(theirs.name))
        name = next(each for each in numbered if (theirs.game, name_key(each)) not in self.taken)
        self.renamed.append(f"{theirs.name} is taken, so this one becomes {name}.")
        return name

    def house_rule(self, key: str) -> None:
        theirs = self._theirs(key)
        if theirs is not None:
            theirs = check_house_rule(key, theirs)
        if (mine := self._mine(key)) == theirs:
            self.same += 1
            return
        self.house_rules.append(_house_change(key, mine, theirs))
        write = self._write(key, None if theirs is None else encode(theirs))
        # A default is a choice too, unless nothing has been done here at all.
        (self.new if self.unused else self.differing).append(write)
        self.added[keys.word_of(key)] += self.unused

    def entry(self, key: str) -> None:
        theirs, text, mine = self._theirs(key), self.backup.texts[key], self._mine(key)
        assert isinstance(theirs, Entry)
        if (moved_to := self._moved(theirs, mine)) != theirs.moved_to:
            theirs = replace(theirs, moved_to=moved_to)
            text = encode(theirs)
        twin = keys.WORKING(keys.name_of(key))
        try:
            working = self._working_writes(twin)
        except InputError as error:
            self.damaged.append(f"{twin}: {error.problem}")
            if mine is not None:  # the working here would not be its own
                return
            working = []
        if mine is None:
            self.new += [self._write(key, text, theirs), *working]
            self.added[keys.ENTRY.word] += 1
        elif mine == theirs and not working:
            self.same += 1
            return
        else:
            self.differing += [self._write(key, text, theirs), *working]
            self.differences.append(f"Logged result: {theirs.who} {theirs.sentence}")
        self.touched |= {each.character for each in (mine, theirs) if isinstance(each, Entry)}

    def _moved(self, theirs: Entry, mine: object) -> Moment | None:
        """Whichever side is taken, its effects have the rounds left that they had on that side."""
        if isinstance(mine, Entry) and _timing(mine) == _timing(theirs):
            return mine.moved_to
        their_clock, our_clock = self._clocks_of(theirs.game)
        start = theirs.moved_to or theirs.at
        if self._is_here(theirs.character) and theirs.time <= self._last_fight(theirs.game):
            # A later New fight here has ended whatever does not last.
            moved = Moment(min(start.fight, our_clock.fight - 1), start.round)
        else:
            moved = start.moved(their_clock, our_clock)
        return theirs.moved_to if moved == start else None if moved == theirs.at else moved

    def _last_fight(self, game: str) -> int:
        if game not in self.fights:
            time = self._mine(keys.FIGHT(game))
            self.fights[game] = time if isinstance(time, int) else -1
        return self.fights[game]

    def _working_writes(self, key: str) -> list[Write]:
        """None if the same is here. Its checksum vouches for it, so it is not decoded yet."""
        if (text := self.backup.texts.get(key)) is None:
            return []
        packed = read_packed(text)
        unpacked = unpacked_text(packed, self.wordings)
        mine = self.here.texts.get(key)
        if mine not in (None, text) and self._unpacked(mine) == unpacked:
            return []
        if wording := self.lacking.pop(packed.wording, None):
            self.new.append(Write(keys.WORDING(packed.wording), wording))
        return [] if mine == text else [self._write(key, text)]

    def _unpacked(self, text: str | None) -> bytes | None:
        try:
            return unpacked_text(read_packed(text or ""), self.wordings)
        except InputError:
            return None

    def finished(self) -> Merge:
        kinds = self.added
        total = self.here.entries + kinds[keys.ENTRY.word]
        # Two tabs, or a roll during launch, can pass the limit, and an empty log takes any backup.
        if kinds[keys.ENTRY.word] and self.here.entries and total > MOST_ENTRIES:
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
            tuple(self.house_rules),
            tuple(self.differences),
            tuple(
                _clock_news(game, theirs, ours)
                for game, (theirs, ours) in self.clocks.items()
                if game in catalogue.GAME_IDS
                and theirs != (self._mine(keys.CLOCK(game)) or FIRST_ROUND)
            ),
            frozenset(filter(self._is_here, self.touched)),
            tuple(self.renamed),
            tuple(self.damaged),
            self.same,
        )


def _timing(entry: Entry) -> object:
    return entry.at, entry.effects, entry.by_hand


def _joined(mine: Health, theirs: Health) -> Health:
    """No import revives the dead, and none undoes a later revival."""
    died_since = theirs.dead and theirs.last_given().time > mine.last_given().time
    joined = Health(cleared=max(mine.cleared, theirs.cleared), dead=mine.dead or died_since)
    for given in (*theirs.given, *mine.given):
        joined = joined.giving(given)
    return joined


def _clock_news(game_id: str, theirs: Moment, ours: Moment) -> str:
    game = catalogue.game(game_id)
    there = f"The file's {game.title} clock, at {game.clock} {theirs.round:,}"
    if theirs == ours:
        return f"{there}, is taken."
    fight = "" if theirs.fight == ours.fight else " of another fight"
    return f"{there}{fight}, is not taken. This one stays at {game.clock} {ours.round:,}."


def _house_change(key: str, mine: object, theirs: object) -> str:
    game, declared = declared_as(key)
    if declared is None:
        return shortened(keys.name_of(key))
    title = f"{declared.title} ({catalogue.game(game).title})" if game else declared.title
    if isinstance(declared, Ruling):
        labels: dict[object, str] = {each.value: each.label for each in declared.readings}
        here, there = (labels.get(str(each or declared.default), "?") for each in (mine, theirs))
        return f"{title}: “{here}” here, “{there}” in the file"
    if mine and theirs:
        return f"{title}: edited differently here and in the file"
    return f"{title}: edited {'here, and not' if mine else 'only'} in the file"
