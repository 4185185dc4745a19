"""The conditions that formats 2 and 3 worked out from a character's entries and the clock."""

from collections.abc import Sequence

from ...engine.frozen import Frozen, replace
from ...engine.rules.effects import Aftermath
from ..conditions import Condition
from .records import FOREVER, OldEntry, Past, Tick


class Spell(Frozen):
    """A spell is the stretch of time for which one entry gave one effect."""

    entry_id: str
    entry: OldEntry
    effect: Aftermath
    end: Tick


def list_spells(past: Past) -> list[Spell]:
    """Return those that reach into the present fight, whether or not they have begun."""
    fight = past.now[0]
    return [
        Spell(entry_id, entry, effect, end)
        for entry_id, entry in past.entries.items()
        for effect in entry.effects
        if (end := entry.find_end(effect))[0] >= fight and end > entry.start
    ]


def find_holding(spells: Sequence[Spell], now: Tick) -> list[Spell]:
    """Return the last-ending spell of each name, if it holds now or is still waiting its turn."""
    begun = [each for each in spells if each.entry.start <= now]
    begun.sort(key=lambda each: (each.end, each.entry.start, each.entry_id))
    latest = {each.effect.name: each for each in begun}
    return [
        each
        for each in latest.values()
        if (_find_turn(each, begun) >= now if each.effect.span == "after" else each.end > now)
    ]


def _find_turn(waiting: Spell, spells: Sequence[Spell]) -> Tick:
    """Return the first round, since its own entry let it, that is free of what it waits for."""
    free = waiting.end[0], waiting.end[1] - 1
    awaited = [each for each in spells if each.effect.kind in waiting.effect.waits_for]
    for start, end in sorted((each.entry.start, each.end) for each in awaited):
        if start <= free < end:
            free = end
    return free


def make_condition(spell: Spell, past: Past) -> Condition:
    effect, left = spell.effect, 0
    if effect.span != "after" and FOREVER not in spell.end:
        effect, left = replace(effect, span="timed"), max(spell.end[1] - past.now[1], 1)
    sequels = (each for each in past.entries.values() if each.cause == spell.entry_id)
    return Condition(effect, left, tested=any(each.start == past.now for each in sequels))
