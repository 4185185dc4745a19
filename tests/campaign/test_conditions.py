from random import Random

import pytest

from pyrules.campaign.characters import Character
from pyrules.campaign.clock import LAST_ROUND, Moment
from pyrules.campaign.conditions import (
    already_used,
    conditions,
    news,
    open_wounds,
    with_rounds_left,
)
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.indexes import Longest, effects_named, index_fields
from pyrules.campaign.storage.items import Item
from pyrules.campaign.storage.loaded import Campaign
from pyrules.engine import Wound
from web.app.session.loading import party_queries

from .made import INITIATIVE, OUT, PRONE, SLOW, SPRAIN, STUNNED, entry, timed

HORIZON = 80  # rounds; nothing in a random fight lasts this long


def standing(entries, round, fight=1):
    holding = conditions(entries, Moment(fight, round))
    assert len({each.effect.name for each in holding}) == len(holding)
    return {each.effect.name: each.left for each in holding}


def rounds_with(name, entries):
    return [round for round in range(1, HORIZON) if name in standing(entries, round)]


def test_no_effect_or_wound_shows_before_it_happened():
    entries = {"a": entry(20, timed(STUNNED, 2), PRONE, SPRAIN, wounds=(Wound("head", 3, 3),))}
    assert (standing(entries, 1), open_wounds(entries, Moment(1, 19))) == ({}, [])
    assert standing(entries, 20) == {STUNNED: 2, "Prone": None, "Sprain": None}


def test_only_lasting_effects_and_wounds_outlive_the_fight():
    effects = timed(STUNNED, 50), INITIATIVE, PRONE, SPRAIN
    entries = {"a": entry(1, *effects, wounds=(Wound("head", 3, 3),))}
    assert standing(entries, 1, fight=2) == standing(entries, 51, fight=2) == {"Sprain": None}
    assert len(open_wounds(entries, Moment(2, 1))) == 1


def test_a_wound_that_armour_stopped_or_that_was_cleared_is_not_open():
    wounds = Wound("head", 3, 0), Wound("chest", 3, 2), Wound("back", 3, 1)
    [left] = open_wounds({"a": entry(1, wounds=wounds, cleared=(1,))}, Moment(1, 1))
    assert (left.place, left.wound.part) == (2, "back")


@pytest.mark.parametrize(
    ("own", "others", "due"),
    [
        ((), [], [4]),
        ((timed(OUT, 10),), [], [11]),
        ((), [entry(2, timed(STUNNED, 5), INITIATIVE)], [7]),
        ((), [entry(4, timed(OUT, 2)), entry(6, timed(STUNNED, 1))], [7]),
        ((), [entry(5, timed(STUNNED, 2), INITIATIVE)], [4, 7]),
        ((), [entry(1, timed("Soaked", 9))], [4]),
    ],
    ids=["alone", "knocked out", "two stuns", "a chain", "a gap", "another kind"],
)
def test_initiative_is_lost_once_in_the_first_free_round(own, others, due):
    entries = {"a": entry(1, timed(STUNNED, 3), INITIATIVE, *own)}
    entries |= {f"b{number}": each for number, each in enumerate(others)}
    assert rounds_with(SLOW, entries) == due


def test_ending_a_stun_by_hand_ends_those_behind_it_and_brings_initiative_forward():
    entries = {"a": entry(1, timed(STUNNED, 9), INITIATIVE), "b": entry(2, timed(STUNNED, 5))}
    entries |= with_rounds_left(entries, STUNNED, 0, Moment(1, 3))
    assert (rounds_with(STUNNED, entries), rounds_with(SLOW, entries)) == ([1, 2], [3])


def test_a_change_by_hand_touches_no_entry_that_is_over_or_still_to_come():
    entries = {
        key: entry(round, timed(STUNNED, 3)) for key, round in {"a": 1, "b": 5, "c": 9}.items()
    }
    assert list(with_rounds_left(entries, STUNNED, 0, Moment(1, 6))) == ["b"]
    assert with_rounds_left(entries, STUNNED, 2, Moment(1, 4)) == {}


def test_the_news_tells_what_ended_and_what_falls_due():
    entries = {"a": entry(1, timed(STUNNED, 1), timed("Soaked", 5), INITIATIVE)}
    first, second, third = (Moment(1, round) for round in (1, 2, 3))
    assert news(entries, first, second, "round") == ["Stunned: over", f"{SLOW} this round"]
    assert news(entries, second, third, "round") == []


def test_an_effect_sets_off_its_rule_once_a_round():
    entries = {"a": entry(1, SPRAIN), "b": entry(2, cause="a")}
    used = [already_used(entries, "a", Moment(*tick)) for tick in ((1, 2), (1, 3), (2, 2))]
    assert used == [True, False, False]


def test_the_clock_stops_at_its_ends():
    assert (Moment(2, 5).after(-9), Moment(2, 5).next_fight()) == (Moment(2, 1), Moment(3, 1))
    assert Moment(1, LAST_ROUND).after(1).round == LAST_ROUND


class Calendar:
    """The model: for each thing that happened, the set of rounds in which it holds."""

    def __init__(self):
        self.spells = []  # a name, its first round, and its rounds
        self.stuns = []  # the rounds in which initiative came to be owed

    def add(self, round, effects):
        for effect in effects:
            if effect is INITIATIVE:
                self.stuns.append(round)
            else:
                rounds = set(range(round, round + effect.lasts if effect.lasts else HORIZON))
                self.spells.append((effect.name, round, rounds))

    def set_left(self, name, left, now):
        """For a clock that has only moved forward."""
        if name == SLOW:
            self.stuns = []
        running = [rounds for each, _, rounds in self.spells if each == name and now in rounds]
        for rounds in running:
            rounds -= set(range(now + left, HORIZON))
        if running and left:
            running[0] |= set(range(now, now + left))

    def standing(self, now):
        left = {}
        for name, _, rounds in self.spells:
            if now in rounds:
                left[name] = max(left.get(name, 0), max(rounds) + 1 - now)
        busy = set().union(*(rounds for name, _, rounds in self.spells if name in (STUNNED, OUT)))
        if any(min(set(range(owed, HORIZON)) - busy) == now for owed in self.stuns):
            left[SLOW] = 1
        return {name: None if name in ("Prone", "Sprain") else each for name, each in left.items()}


def random_effects(rng):
    stun, out = timed(STUNNED, rng.randint(1, 5)), timed(OUT, rng.randint(1, 6))
    usual = [(stun, INITIATIVE), (out, stun, INITIATIVE), (stun,), (out,)]
    return rng.choice([*usual, *usual, (PRONE,), (SPRAIN,), (timed("Soaked", 4),)])


def found(entries, query):
    """What IndexedDB answers from the index of effects."""
    index = sorted(
        (each, key)
        for key, entry in entries.items()
        for each in index_fields(keys.ENTRY(key), entry)["effects"]
    )
    if isinstance(query, Longest):
        return {each[1]: key for each, key in index if each[4:] <= query.now.tick}.values()
    if query.index != "effects":
        return []
    high = tuple(float("inf") if part == () else part for part in query.high)
    return [key for each, key in index if query.low <= each <= high]


def loaded(entries, now):
    """The entries that the page's own queries bring in, asking again until they settle."""
    held, asked = {}, None
    party = {keys.CHARACTER("bors"): Character("Bors", "dam"), keys.CLOCK("dam"): now}
    while True:
        values = party | {keys.ENTRY(key): each for key, each in held.items()}
        campaign = Campaign().holding((key, Item(value)) for key, value in values.items())
        queries = party_queries("dam", campaign, frozenset())
        if queries == asked:
            return held
        asked = queries
        held |= {key: entries[key] for query in queries for key in found(entries, query)}


def fight(seed):
    """Each state of a random fight, and the model's. Changes by hand see only what is loaded."""
    rng, entries, calendar = Random(seed), {}, Calendar()
    for round in range(1, 25):
        now = Moment(1, round)
        for _ in range(rng.choice([0, 0, 0, 1, 1, 2])):
            effects = random_effects(rng)
            entries[f"{rng.random():.9f}"] = entry(round, *effects)
            calendar.add(round, effects)
        yield entries, calendar, now
        if (holding := calendar.standing(round)) and rng.random() < 0.25:
            name = rng.choice(sorted(holding))
            left = rng.choice([0, 0, 1, 2, 7]) if holding[name] and name != SLOW else 0
            behind = found(entries, effects_named("bors", name, Moment(1, 0)))
            held = loaded(entries, now) | {key: entries[key] for key in behind}
            entries |= with_rounds_left(held, name, left, now)
            calendar.set_left(name, left, round)
            yield entries, calendar, now


def test_conditions_agree_with_a_calendar_of_rounds():
    for seed in range(150):
        for entries, calendar, now in fight(seed):
            assert standing(entries, now.round) == calendar.standing(now.round), (seed, now)


def test_the_entries_that_are_loaded_give_the_same_conditions_as_the_whole_log():
    for seed in range(40):
        *_, (entries, _, _) = fight(seed)
        for now in [*(Moment(1, round) for round in range(1, 35)), Moment(2, 1)]:
            assert conditions(loaded(entries, now), now) == conditions(entries, now), (seed, now)


@pytest.mark.parametrize("moving", [True, False])
def test_what_is_loaded_does_not_grow_with_the_log(moving):
    entries = {
        str(number): entry(1 + 3 * number * moving, timed(STUNNED, 2), INITIATIVE)
        for number in range(300)
    }
    assert len(loaded(entries, Moment(1, 900 if moving else 1))) <= 3
