"""What the odds sum, skip or leave open, against playing every roll of the dice."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from pyrules.api import set_up
from pyrules.engine import (
    DAMAGE_TAKEN,
    Armour,
    Chart,
    Curve,
    Dead,
    Dice,
    Down,
    Length,
    NamedRoll,
    Peril,
    Setup,
    Target,
    replace,
)
from pyrules.engine.dice.dice import count_totals
from pyrules.engine.odds.curve import plot
from pyrules.engine.play.replay import replay
from pyrules.engine.work import drained
from tests.icepool_peer import curve_row

from .toy import DIE, GAME, OTHER, measured, odds_of, rule_of


def values_of(ask):
    """What a roll can be given as, with the ways for each. A chart or a check goes by its words."""
    if ask.chart:
        return {row: len(ask.chart.rows[row]) for row in ask.chart.open_rows}
    return Counter(map(sum, product(*(range(1, sides + 1) for sides in ask.sides))))


def by_brute_force(setup, values_of=values_of):
    chances = {measure.name: Counter() for measure in setup.rule.measures}
    branches = [({}, Fraction(1))]
    while branches:
        given, chance = branches.pop()
        played = replay(setup, given=given)
        if ask := played.waiting:
            ways = values_of(ask)
            total = sum(ways.values())
            branches += [(given | {ask.name: v}, chance * each / total) for v, each in ways.items()]
            continue
        for measure in setup.rule.measures:
            chances[measure.name][measured(measure, played.result)] += chance
    return chances


def small_rule(rng):
    tops = sorted(rng.sample(range(1, 100), rng.randint(3, 4)))
    chart = Chart.up_to(dict(zip("abcde", [*tops, 100], strict=False)))
    armour = Armour(*({part: rng.randint(0, most) for part in chart.rows} for most in (7, 2)))
    amounts = [[rng.randint(1, 8) for _ in range(rng.randint(0, 4))] for _ in range(2)]
    differents = rng.sample([False, True] * 2, rng.randint(1, 2))
    least, dice = rng.choice([0, 0, 4, 9]), Dice(2, 3, rng.randint(-5, 1))
    narrowings = [("a", "b"), ("a", "c", "d")]
    follows = {first: rng.choice(narrowings) for first in chart.rows} if rng.random() < 0.6 else {}

    def play(referee, setup):
        extra = referee.roll(DIE, Dice(1, 2))
        referee.wound("a", extra, armour)
        for place, different in enumerate(differents, 1):
            sizes = [size + extra for size in amounts[place - 1][: 4 // len(differents)]]
            in_all = least if place == len(differents) else 0
            then = {
                first: Target(chart.among(rows), armour, least_in_all=in_all * (first != "b"))
                for first, rows in follows.items()
                if not different
            }
            target = Target(chart, armour, different=different, then=then, least_in_all=in_all)
            referee.wound_each(sizes, target)
        if extra == 2 and not least:
            damage = referee.rolled(OTHER, dice).at_least(0, "").times(3, "")
            referee.wound_places(damage, 1, Target(Chart.up_to({"a": 100})))

    return rule_of(play)


@pytest.mark.parametrize("seed", range(60))
def test_summing_wounds_equals_following_their_branches(seed):
    setup = Setup(small_rule(random.Random(seed)))
    assert odds_of(setup) == by_brute_force(setup)


def arithmetic_rule(rng):
    operations = {"plus": (-6, 6), "times": (0, 3), "divided_by": (1, 3), "at_most": (2, 9)}
    chain = [(name, rng.randint(*operations[name])) for name in rng.sample(list(operations), 3)]
    stops, least = (dict.fromkeys("ab", rng.randint(0, 2)) for _ in range(2))
    armour = Armour(*rng.choice([(), (stops, least)]), percent=rng.choice([100, 50, 0]))
    body = Target(Chart.up_to({"a": 30, "b": 100}), armour)
    cut, limit = rng.randint(1, 8), rng.randint(1, 6)
    shared, subtract, settled, narrowed, halved = (rng.random() < 0.5 for _ in range(5))

    def play(referee, setup):
        first, second = referee.rolled(DIE, Dice(2, 4, 1)), referee.rolled(OTHER, Dice(1, 3))
        if narrowed and second.reaches(2):
            referee.wound("b", 2, armour)
        if halved:
            first, second = first.divided_by(2, ""), second.times(2, "")
        amount = first = first.minus(second, "") if subtract else first.plus(second, "")
        for name, operand in chain:
            amount = getattr(amount, name)(operand, "")
        referee.wound_places(amount, 3 if amount.reaches(cut) else 2, body, shared=shared)
        if settled and first.value % 2:
            referee.wound("a", 1)
        more = referee.rolled(NamedRoll("more", ""), Dice(1, 2, times=3))
        referee.lose(more, (limit + 2, Dead()), (limit, Down()))

    game = replace(GAME, effects=(Dead.kind, Down.kind))
    state = Peril("state", "", dict.fromkeys(("up", "down", "dead"), ""), {"down": "drop"})
    return rule_of(play, game=game, measures=(DAMAGE_TAKEN, state))


@pytest.mark.parametrize("seed", range(60))
def test_an_open_amount_equals_following_each_of_its_values(seed):
    setup = Setup(arithmetic_rule(random.Random(seed)))
    assert odds_of(setup) == by_brute_force(setup)


@pytest.mark.parametrize("seed", range(60))
@pytest.mark.parametrize("made_up", [small_rule, arithmetic_rule])
def test_a_curves_summary_is_that_of_the_whole_odds(made_up, seed):
    drop = Length("drop", "Drop", "", "m", default=0)
    rule, curve = made_up(random.Random(seed)), Curve(drop, lambda setup: (1, 2), span=20)

    def at_every_length(referee, setup):
        referee.stage(rule.play, None)

    setup = Setup(replace(rule, play=at_every_length, fields=(drop,), curve=curve))
    [point] = drained(plot(setup, 20)).points
    assert (point.least, point.mean, point.most) == curve_row(odds_of(setup))


@pytest.mark.parametrize("groups", [[(1, 1)], [(3, 2)], [(4, 6)], [(1, 8), (2, 5), (1, 1), (1, 8)]])
def test_a_pools_totals_are_those_of_every_throw(groups):
    dice = [range(sides) for number, sides in groups for _ in range(number)]
    totals = Counter(map(sum, product(*dice)))
    assert drained(count_totals(groups)) == [totals[total] for total in sorted(totals)]


@pytest.mark.parametrize("strapped", [True, False])
def test_the_branches_that_a_fumbles_odds_skip_change_nothing(strapped):
    def coarsely(ask):
        if ask.name == "comes_down":
            return {"pass": 10, "fail": 90}
        if "pass" in ask.words:
            return {"pass": 25, "fail": 75} if ask.name == "strength" else {"pass": 1, "fail": 1}
        return {1: 1, 100: 1} if ask.name in ("unconscious", "penalty_turns") else values_of(ask)

    inputs = {"weapon_damage": "1d4-1", "strapped": strapped}
    setup = set_up("utaemia-fumble", inputs, {"strap": "up_only"})
    assert odds_of(setup) == by_brute_force(setup, coarsely)
