import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, reject, settings
from pyrules.engine.chances import headline, percent, standing
from pyrules.engine.curve import plot_harm

from pyrules import InputError, odds, resolve
from pyrules.api import set_up
from pyrules.engine.errors import MissingRowError
from pyrules.engine.odds import count_ways
from pyrules.engine.work import drained
from pyrules.games import catalogue
from tests import icepool_peer as peer

from .strategies import scenes

MIXED = dict(zip(peer.BODY, (3, 0, 6, 5, 4, 2, 1, 0, 7, 2, 9, 1, 3), strict=True))


@pytest.mark.parametrize(
    ("height", "weight", "material"), [(3, 10, 1), (15, 215, 1), (35, 250, 1), (70, 250, "4.8")]
)
def test_a_dam_fall_agrees_with_icepool(height, weight, material):
    inputs = {"height": height, "weight": weight, "material": material, "armour": MIXED}
    assert odds("dam-fall", inputs) == peer.dam_fall(height, weight, MIXED, Fraction(material))


@pytest.mark.parametrize("height", [7, 9, 28])
@pytest.mark.parametrize("ruling", ["each", "shared"])
def test_a_darkterra_fall_agrees_with_icepool(height, ruling):
    ours = odds("darkterra-fall", {"height": height, "armour": MIXED}, {"unskilled": ruling})
    assert ours == peer.darkterra_unskilled(height, MIXED, ruling == "shared")


@pytest.mark.parametrize("bonus", [3, -20])
def test_a_fumble_agrees_with_icepool(bonus):
    inputs = {"weapon_damage": f"4d10{bonus:+}", "dexterity": 35, "strike_self": 120}
    assert odds("utaemia-fumble", inputs) == peer.fumble(4, 10, bonus, 35, 120)


DAM = {"weight": 130, "armour": MIXED, "impact_armour": ["chest", "left leg"], "material": 1.7}
INPUTS = {
    "dam-fall": {**DAM, "height": 25},
    "dam-throw": {**DAM, "thrower_str": 60, "first_part": "back"},
    "dam-charge": {**DAM, "material": 0.5},
    "darkterra-fall": {"height": 19, "safe_fall": 45, "armour": MIXED, "size_dmr": -15},
    "utaemia-fumble": {"weapon_damage": "2d4-3", "strapped": True},
    "utaemia-strain": {"injury": "damaged_joint"},
}
EVERY_RULING = [
    pytest.param(
        rule,
        {ruling.name: each.value for ruling, each in zip(rule.rulings, readings, strict=True)},
        id="-".join([rule.id, *(each.value for each in readings)]),
    )
    for rule in catalogue.RULES
    for readings in product(*(ruling.readings for ruling in rule.rulings))
]


@pytest.mark.parametrize(("rule", "rulings"), EVERY_RULING)
def test_seeded_runs_agree_with_the_exact_odds(rule, rulings):
    runs, rng, inputs = 1500, random.Random(5), INPUTS[rule.id]
    outcomes = [resolve(rule.id, inputs, None, rulings, rng=rng).outcome for _ in range(runs)]
    exact = odds(rule.id, inputs, rulings)
    for measure in rule.measures:
        seen, gap = Counter(map(measure.read, outcomes)), 0
        assert seen.keys() <= exact[measure.name].keys()
        for value, chance in sorted(exact[measure.name].items()):
            gap += Fraction(seen[value], runs) - chance
            assert abs(gap) < 0.055  # Kolmogorov's bound, passed by chance 1 time in 4,000


@settings(max_examples=settings.default.max_examples // 2)
@given(scenes())
def test_odds_sum_to_one_and_hold_whatever_is_rolled(scene):
    try:
        exact = odds(scene[0], **scene[1])
    except MissingRowError:
        reject()
    outcome = resolve(scene[0], **scene[1], rng=random.Random(0)).outcome
    for measure in catalogue.find_rule(scene[0]).measures:
        chances = exact[measure.name]
        assert sum(chances.values()) == 1
        assert min(chances.values()) > 0
        assert measure.read(outcome) in chances


def test_there_are_no_odds_if_any_branch_lacks_a_row():
    with pytest.raises(InputError, match=r"^height: "):
        odds("darkterra-fall", {"height": 33, "safe_fall": 10})


@pytest.mark.parametrize(
    ("ways", "words"),
    [
        *[(0, "0%"), (1, "under 0.1%"), (10, "0.1%"), (549, "5.5%"), (5500, "55%")],
        *[(9960, "99.6%"), (9990, "99.9%"), (9999, "over 99.9%"), (10_000, "100%")],
    ],
)
def test_0_and_100_percent_appear_only_when_exact(ways, words):
    assert percent(ways, 10_000) == words


def test_the_first_line_and_where_a_roll_landed():
    # 18 damage in 2D4 equal lots deals 16, 18, 20 or 21, in 1, 6, 7 and 2 falls out of 16.
    setup = set_up("dam-fall", {"height": 8, "weight": 180})
    ways = drained(count_ways(setup))
    assert headline(setup.rule, ways) == "Usually 18 to 21 damage (least 16, most 21). 70% stunned."
    for dealt, words in ((21, "Worse than 8 falls in 10."), (16, "Better than 9 falls in 10.")):
        assert standing(setup.rule, ways, {"wounds": [{"after": dealt}]}) == words


def test_the_curve_shows_the_cliffs_and_stops_where_the_table_does():
    setup = set_up("darkterra-fall", {"height": 5})
    plot = drained(plot_harm(setup, setup.rule.curve))
    means = {point.length: point.mean for point in plot.points}
    assert (means[0], means[6], means[7], means[30]) == (0, 4 * 3, Fraction(19, 2) * 3, 33 * 3)
    assert max(means) == 30
    assert "stops at 30 m" in plot.stopped
