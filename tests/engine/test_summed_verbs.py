"""The verbs that the odds sum or skip, against following every branch of them."""

import random
from collections import Counter
from fractions import Fraction

import pytest
from pyrules.engine.branches import BranchReferee
from pyrules.engine.charts import Chart
from pyrules.engine.notes import ROUNDING
from pyrules.engine.referee import Armour, Referee
from pyrules.engine.rule import harm
from pyrules.engine.sums import Sums

from pyrules import odds
from pyrules.api import set_up
from pyrules.engine.dice import Dice
from pyrules.engine.odds import as_fractions, count_scene
from pyrules.engine.work import drained


class BruteForce(BranchReferee):
    wound_each, wound_different = Referee.wound_each, Referee.wound_different
    wound_by_roll, top_up, aside = Referee.wound_by_roll, Referee.top_up, Referee.aside


def by_brute_force(measure, scene):
    referee, chances = BruteForce(Sums()), Counter()
    for ratio in referee.branches(measure.stage, scene):
        chances[measure.read(referee.outcome)] += Fraction(*ratio)
    return chances


def small_stage(rng):
    tops = sorted(rng.sample(range(1, 100), rng.randint(3, 4)))
    chart = Chart.up_to(dict(zip("abcde", [*tops, 100], strict=False)))
    armour = Armour(*({part: rng.randint(0, most) for part in chart.rows} for most in (7, 2)))
    amounts = [[rng.randint(1, 8) for _ in range(rng.randint(0, 4))] for _ in range(2)]
    verbs = rng.sample(["wound_each", "wound_different"] * 2, rng.randint(1, 2))
    least, dice = rng.choice([0, 0, 4, 9]), Dice(2, 3, rng.randint(-5, 1))

    def stage(referee, scene):
        extra = referee.roll("extra", "", Dice(1, 2))
        referee.wound("a", extra, armour)
        for verb, sizes in zip(verbs, amounts, strict=False):
            sizes = [size + extra for size in sizes[: 4 // len(verbs)]]
            getattr(referee, verb)(sizes, chart, armour)
        if least:
            referee.top_up(least)
        elif extra == 2:
            referee.wound_by_roll(("size", "", dice, ROUNDING), 3, Chart.up_to({"a": 100}))

    return stage


@pytest.mark.parametrize("seed", range(60))
def test_summing_a_verb_equals_following_its_branches(seed):
    measure = harm(small_stage(random.Random(seed)))
    summed = as_fractions(drained(count_scene("scene", [measure], Sums())))
    assert summed[measure.name] == by_brute_force(measure, "scene")


@pytest.mark.parametrize("strapped", [True, False])
def test_the_branches_that_a_fumbles_odds_skip_change_nothing(strapped):
    question = (
        "utaemia-fumble",
        {"weapon_damage": "1d4-1", "strapped": strapped},
        {"strap": "up_only"},
    )
    setup = set_up(*question)
    for measure in setup.rule.measures:
        assert odds(*question)[measure.name] == by_brute_force(measure, setup)
