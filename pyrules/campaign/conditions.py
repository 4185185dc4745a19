"""How a character stands. It follows from their entries and the clock, and is never stored."""

from ..engine import Badge, Dead, Down, EffectKind, Game, Wound
from ..engine.frozen import Frozen, replace
from ..engine.rules.effects import Aftermath
from ..games import catalogue
from .clock import FOREVER, Moment, Tick
from .entries import Entries, Entry
from .health import Vitals


class Condition(Frozen):
    """An effect that holds now. Of several with one name, it is the one that ends last."""

    entry: str  # empty if it follows from hit points
    effect: Aftermath
    left: int | None = None  # rounds; None until it is cleared


class OpenWound(Frozen):
    entry: str
    place: int
    wound: Wound


def conditions(entries: Entries, now: Moment) -> list[Condition]:
    tick = now.tick
    last_roll = max([entry.time for entry in entries.values() if entry.rule], default=0)
    # Ties go as they do in the index of effects, so that it finds the same entry.
    latest: dict[str, tuple[Tick, Tick, str, Aftermath]] = {}
    for key, entry in entries.items():
        if not entry.effects or (start := entry.start) > tick:
            continue
        for effect, end in entry.spans():
            if entry.time < last_roll and effect.kind in ended_by_a_fall(entry.game):
                continue
            if effect.name not in latest or (end, start, key) > latest[effect.name][:3]:
                latest[effect.name] = end, start, key, effect
    holding = [
        (end, key, effect)
        for end, _, key, effect in latest.values()
        if (_falls_due(entries, effect, end, now) if effect.span == "after" else end > tick)
    ]
    holding.sort(key=lambda each: (_rank(entries[each[1]].game, each[2]), each[2].name))
    return [
        Condition(key, effect, None if FOREVER in end else max(end[1] - now.round, 1))
        for end, key, effect in holding
    ]


def counts_down(game: Game) -> bool:
    """Whether it has any use for a clock."""
    return any(kind.span == "timed" for kind in game.effects)


def _declared(game: str) -> tuple[EffectKind, ...]:
    return catalogue.game(game).effects if game in catalogue.GAME_IDS else ()


def ended_by_a_fall(game: str) -> list[str]:
    return [each.name for each in _declared(game) if each.ended_by_fall]


def _rank(game: str, effect: Aftermath) -> int:
    """A game declares its effects worst first. Any other comes after those."""
    kinds = [each.name for each in _declared(game)]
    return kinds.index(effect.kind) if effect.kind in kinds else len(kinds)


def with_hit_points(holding: list[Condition], game: Game, vitals: Vitals | None) -> list[Condition]:
    """Whether someone is down or dead goes by their hit points, whatever a result once said."""
    states = Dead.kind.name, Down.kind.name
    others = [each for each in holding if each.effect.kind not in states]
    if vitals is None or vitals.present:
        return others
    kind = game.effect_kind(Dead.kind.name if vitals.dead else Down.kind.name)
    return [Condition("", kind.aftermath(Badge(kind.label), 0)), *others] if kind else others


def _falls_due(entries: Entries, effect: Aftermath, own_end: Tick, now: Moment) -> bool:
    """Whether this is the first round, since its own entry let it, free of what it waits for."""
    fight, free = own_end[0], own_end[1] - 1
    if fight != now.fight or free > now.round:
        return False
    for first, end, _ in sorted(_waits(entries, effect, now)):
        if first <= free < end:
            free = end
    return free == now.round


def _waits(entries: Entries, effect: Aftermath, now: Moment) -> list[tuple[int, int, str]]:
    """The first round, the end and the name of all in this fight that the effect waits for."""
    return [
        (entry.start[1], end[1], other.name)
        for entry in entries.values()
        if entry.start[0] == now.fight
        for other, end in entry.spans()
        if other.kind in effect.waits_for
    ]


def unsettled_waits(entries: Entries, now: Moment) -> set[tuple[str, int]]:
    """Effects, by name and from which round, that decide whether another falls due now.

    The last-ending effect of each name settles every other question about a character.
    """
    waiting = [
        (end[1] - 1, effect.name, effect)
        for entry in entries.values()
        if entry.start[0] == now.fight and entry.start[1] <= now.round
        for effect, end in entry.spans()
        if effect.span == "after"
    ]
    if not waiting:
        return set()
    earliest, _, effect = max(waiting, key=lambda each: each[:2])
    waits = _waits(entries, effect, now) if earliest < now.round else []
    just_ended = any(end == now.round for _, end, _ in waits)
    return {(name, earliest) for _, _, name in waits if just_ended}


def open_wounds(entries: Entries, now: Moment, cleared: int = -1) -> list[OpenWound]:
    """In the order dealt, since the time up to which they were `cleared`."""
    ordered = sorted(entries.items(), key=lambda each: (each[1].time, each[0]))
    return [
        OpenWound(key, place, wound)
        for key, entry in ordered
        if entry.start <= now.tick and entry.hurt_at > cleared
        for place, wound in entry.open_wounds
    ]


def already_used(entries: Entries, cause: str, now: Moment) -> bool:
    """Whether the effect of the entry `cause` has set off its rule this round."""
    return any(entry.cause == cause and entry.start == now.tick for entry in entries.values())


def with_rounds_left(entries: Entries, name: str, left: int, now: Moment) -> dict[str, Entry]:
    """The entries that change when the GM gives a condition so many more rounds, or none."""
    shown = next((each for each in conditions(entries, now) if each.effect.name == name), None)
    changed = {}
    for key, entry in entries.items():
        for effect, end in entry.spans() if shown and entry.start <= now.tick else ():
            waiting = effect.span == "after" and end[0] == now.fight
            outlasts = waiting or end > (now.fight, now.round + left)
            if effect.name == name and (outlasts or (shown and key == shown.entry)):
                # What stays until it is cleared does not come back with the clock.
                rounds = now.round + left - entry.start[1] if effect.span == "timed" else 0
                changed[key] = replace(entry, by_hand={**entry.by_hand, effect.kind: rounds})
    return changed


def news(entries: Entries, before: Moment, now: Moment, clock: str) -> list[str]:
    """What ended or fell due as the clock moved on."""
    holding = {each.effect.name: each.effect for each in conditions(entries, now)}
    ended = [
        f"{each.effect.name}: over"
        for each in conditions(entries, before)
        if each.effect.name not in holding and each.effect.span != "after"
    ]
    return ended + [
        f"{name} this {clock}" for name, each in holding.items() if each.span == "after"
    ]
