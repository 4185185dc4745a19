from functools import reduce
from random import Random

import pytest

from pyrules.campaign.conditions import add_effect, count_wait, pass_rounds, tell_news
from pyrules.engine.frozen import replace

from .made import INITIATIVE, OUT, PRONE, SLOW, SPRAIN, STUNNED, timed

HORIZON = 60  # rounds; nothing in a random fight lasts this long


def given(*effects, conditions=()):
    return reduce(add_effect, effects, conditions)


def showing(conditions):
    return sorted(each.label for each in conditions if not count_wait(conditions, each))


@pytest.mark.parametrize(("rounds", "left"), [(1, ["Stunned 2"]), (2, ["Stunned 1"]), (3, [])])
def test_a_stun_of_three_rounds_holds_in_this_one_and_the_next_two(rounds, left):
    assert showing(pass_rounds(given(timed(STUNNED, 3)), rounds)) == left


def test_the_clock_ends_nothing_that_is_not_timed():
    assert showing(pass_rounds(given(PRONE, SPRAIN), 10**6)) == ["Prone", "Sprain"]


@pytest.mark.parametrize(("second", "left"), [(2, "Stunned 3"), (4, "Stunned 4")])
def test_of_two_with_one_name_the_one_with_more_rounds_left_stays(second, left):
    worn = pass_rounds(given(timed(STUNNED, 9)), 6)
    assert showing(given(timed(STUNNED, second), conditions=worn)) == [left]


@pytest.mark.parametrize("order", [1, -1])
def test_a_lasting_condition_outlasts_one_for_the_fight_which_outlasts_any_rounds(order):
    for_rounds, lasting = timed("Prone", 999), replace(PRONE, span="lasting")
    assert [each.effect for each in given(*[for_rounds, PRONE][::order])] == [PRONE]
    assert [each.effect for each in given(*[lasting, PRONE][::order])] == [lasting]


@pytest.mark.parametrize(
    ("others", "due"), [((), 3), ((timed(OUT, 10),), 10), ((timed("Soaked", 9),), 3)]
)
def test_initiative_is_lost_once_in_the_first_free_round(others, due):
    conditions = given(timed(STUNNED, 3), INITIATIVE, *others)
    skips = [rounds for rounds in range(1, 20) if SLOW in showing(pass_rounds(conditions, rounds))]
    assert skips == [due]


def test_the_news_tells_what_ended_and_what_falls_due():
    first = given(timed(STUNNED, 1), timed("Soaked", 5), INITIATIVE)
    second = pass_rounds(first, 1)
    assert tell_news(first, second, "round") == ["Stunned: over", f"{SLOW} this round"]
    assert tell_news(second, pass_rounds(second, 1), "round") == []


class Calendar:
    """This model marks each round in which something holds, as a GM with squared paper would."""

    def __init__(self):
        self.marked = {STUNNED: set(), OUT: set()}
        self.owed = []  # the rounds in which initiative came to be owed

    def add(self, now, effects):
        for effect in effects:
            if effect is INITIATIVE:
                self.owed.append(now)
            else:
                self.marked[effect.name] |= set(range(now, now + effect.lasts))

    def showing(self, now):
        busy = self.marked[STUNNED] | self.marked[OUT]
        is_due = any(min(set(range(since, 2 * HORIZON)) - busy) == now for since in self.owed)
        left = {name: max(rounds, default=0) + 1 - now for name, rounds in self.marked.items()}
        return sorted([f"{name} {it}" for name, it in left.items() if it > 0] + [SLOW] * is_due)


def test_conditions_agree_with_a_calendar_of_rounds():
    for seed in range(100):
        rng, conditions, calendar, now = Random(seed), (), Calendar(), 1
        while now < HORIZON:
            stun, out = timed(STUNNED, rng.randint(1, 5)), timed(OUT, rng.randint(1, 6))
            effects = rng.choice([(), (), (), (stun, INITIATIVE), (out, stun, INITIATIVE), (out,)])
            conditions = given(*effects, conditions=conditions)
            calendar.add(now, effects)
            assert showing(conditions) == calendar.showing(now), (seed, now)
            rounds = rng.choice([1, 1, 1, 2, 5])
            conditions, now = pass_rounds(conditions, rounds), now + rounds
