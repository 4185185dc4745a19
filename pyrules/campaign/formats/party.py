"""From a campaign in format 2 or 3, to each character's status as that release showed it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from ...engine import Dead, Down, InputError
from ...engine.frozen import replace
from ...engine.rules.hit_points import MOST_POINTS
from ...engine.work import Work
from ...games import catalogue
from ..characters import Character
from ..clock import Moment
from ..conditions import Condition
from ..entries import Working
from ..status import Status, fit_to, has_hit_points, list_conditions
from ..storage import keys
from ..storage.items import MOST_CONDITIONS, pick_wordings
from ..storage.packing import unpack
from ..texts import Texts
from . import format_2, format_3
from .effects import Spell, find_holding, list_spells, make_condition
from .records import HEALTH, Health, OldEntry, Past, read_old


class OldCampaign:
    """It reads workings from `texts` only when asked, so they can be added after `read`."""

    def __init__(self, version: int, texts: Mapping[str, str]) -> None:
        self.version, self.texts = version, texts
        self.pasts: dict[str, Past] = {}  # by character
        self.damaged: list[str] = []  # the keys of entries and health records
        self.added_by_hand: list[str] = []  # the keys of entries
        self._wordings: Mapping[str, str] | None = None

    def read(self) -> Work[None]:
        characters: dict[str, Character] = {}
        health: dict[str, Health] = {}
        clocks: dict[str, Moment] = {}
        logs: dict[str, list[tuple[int, str, OldEntry]]] = {}
        count = len(self.texts)
        for number, (key, text) in enumerate(self.texts.items()):
            word, _, name = key.partition("/")
            try:
                if word == keys.ENTRY.word:
                    entry = read_old(OldEntry, text)
                    logs.setdefault(entry.character, []).append((entry.time, name, entry))
                    self.added_by_hand += [] if entry.rule else [key]
                elif word == HEALTH.word:
                    health[name] = read_old(Health, text)
                elif word == keys.CHARACTER.word:
                    characters[name] = read_old(Character, text)
                elif word == keys.CLOCK.word:
                    clocks[name] = read_old(Moment, text)
            except InputError:  # today's reader reports the other kinds itself
                self.damaged += [key] if word in (keys.ENTRY.word, HEALTH.word) else []
            yield number * 100 // count
        for key, character in characters.items():
            entries = {name: entry for _, name, entry in sorted(logs.get(key, ()))}
            # If the clock is lost, it stood no earlier than their last entry.
            latest = max((entry.start for entry in entries.values()), default=(1, 1))
            clock = clocks.get(character.game)
            now = (clock.fight, clock.round) if clock else latest
            self.pasts[key] = Past(character, health.get(key, Health()), entries, now)
            yield None

    def list_needed_entries(self) -> list[str]:
        """Return the ids of the entries whose workings the statuses depend on."""
        pasts = self.pasts.values() if self.version == 2 else ()
        return [fall for past in pasts for fall in format_2.list_falls_to_read(past)]

    def find_working(self, entry_id: str) -> Working | None:
        if self._wordings is None:
            self._wordings = pick_wordings(self.texts.items())
        with suppress(InputError, KeyError):
            return unpack(self.texts[keys.WORKING(entry_id)], self._wordings)
        return None

    def find_inputs(self, entry_id: str) -> Texts:
        working = self.find_working(entry_id)
        return working.result.inputs if working else {}

    def work_out_statuses(self) -> Work[dict[str, Status]]:
        statuses = {}
        for key, past in self.pasts.items():
            statuses[key] = self._work_out_status(past)
            yield None
        return statuses

    def _work_out_status(self, past: Past) -> Status:
        spells, game = list_spells(past), past.character.game
        if game not in catalogue.GAME_IDS or not has_hit_points(catalogue.game(game)):
            return Status(wounds=_write_wounds(past), conditions=_list_ordinary(past, spells))
        if self.version == 2:
            holding = find_holding(spells, past.now)
            status = format_2.work_out_figures(past, holding, self.find_inputs)
            worded = spells
        else:
            spells = format_3.drop_ended_by_a_fall(past, spells)
            status = format_3.work_out_figures(past, spells)
            worded = [each for each in spells if not each.entry.rule]  # it was hiding these
        figures = {name: min(number, MOST_POINTS) for name, number in status.figures.items()}
        status = Status(figures, status.dead, conditions=_list_ordinary(past, spells))
        return _keep_words_for_down(fit_to(status, past.character), past, worded)


def _write_wounds(past: Past) -> str:
    return ",".join(
        f"{wound.after} {wound.part.replace(',', ' ')}"
        for entry in past.entries.values()
        if entry.start <= past.now and (entry.reopened or entry.time) > past.health.cleared
        for wound in entry.open_wounds
        if wound.part
    )


def _list_ordinary(past: Past, spells: Sequence[Spell]) -> tuple[Condition, ...]:
    states = Dead.kind.name, Down.kind.name
    holding = [it for it in find_holding(spells, past.now) if it.effect.kind not in states]
    return tuple([make_condition(each, past) for each in holding[-MOST_CONDITIONS:]])


def _keep_words_for_down(status: Status, past: Past, spells: Sequence[Spell]) -> Status:
    """Format 2's Unconscious or Dying stays as a plain condition, unless 0 hit points say it."""
    down = [each for each in spells if each.effect.kind == Down.kind.name]
    for spell in find_holding(down, past.now):
        shown = [each.effect.name for each in list_conditions(status, past.character)]
        if spell.effect.name not in shown:
            ordinary = Condition(replace(spell.effect, kind="other"))
            status = replace(status, conditions=(*status.conditions, ordinary))
    return status
