import random
from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import given, reject, settings

from pyrules import InputError, odds, resolve
from pyrules.engine import MissingRowError
from pyrules.games import catalogue
from tests import icepool_peer as peer
from tests.engine.toy import measured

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


@pytest.mark.parametrize(("height", "hp", "max_hp"), [(10, 2, 3), (200, 38, 45), (900, 1, 60)])
def test_a_5e_fall_agrees_with_icepool(height, hp, max_hp):
    inputs = {"height": height, "landing": "liquid", "bonus": 5, "hp": hp, "max_hp": max_hp}
    assert odds("5e-fall", inputs) == peer.fifth_edition_into_liquid(height, 5, hp, max_hp)


@pytest.mark.parametrize(
    ("more", "keep"),
    [
        ({"entry_with": "advantage"}, icepool.highest),
        ({"entry_with": "disadvantage"}, icepool.lowest),
        ({"raging": True}, icepool.highest),
        ({"raging": True, "entry_with": "disadvantage"}, None),
    ],
)
def test_two_d20s_and_a_rage_agree_with_icepool(more, keep):
    inputs = {"height": 90, "landing": "liquid", "bonus": 3, "hp": 9, "max_hp": 12, **more}
    theirs = peer.fifth_edition_into_liquid(90, 3, 9, 12, keep, "raging" in more)
    assert odds("5e-fall", inputs) == theirs


@pytest.mark.parametrize(
    ("height", "spikes"), [(5, (2, 8, 0)), (30, (2, 4, -5)), (120, (13, 8, 0))]
)
@pytest.mark.parametrize("more", [{}, {"raging": True}, {"monk_level": 4}])
def test_a_spiked_pit_with_a_save_agrees_with_icepool(height, spikes, more):
    inputs = {"height": height, "spikes": "{}d{}{:+}".format(*spikes), "hp": 5, "max_hp": 45}
    ours = odds("5e-fall", inputs | {"save_dc": 15, "save_bonus": 3, **more})
    assert ours == peer.fifth_edition_pit(height, spikes, 15, 3, 5, 45, **more)


@pytest.mark.parametrize("height", [5, 20])
@pytest.mark.parametrize("resistance", [0, 9])
def test_pathfinders_spikes_agree_with_icepool(height, resistance):
    inputs = {"height": height, "spikes": "3d8+1", "spike_resistance": resistance}
    ours = odds("pf2e-fall", inputs | {"hp": 8, "max_hp": 11})
    assert ours == peer.pathfinder_pit(height, (3, 8, 1), resistance, 8, 11)


@pytest.mark.parametrize("height", [10, 30, 31, 120])
@pytest.mark.parametrize("areas", ["each", "shared"])
@pytest.mark.parametrize(
    ("ground", "dice"), [("jagged rock", (1, 12, 1)), ("snow 9-10 ft", (5, 6, -1))]
)
def test_an_utaemia_fall_agrees_with_icepool(height, areas, ground, dice):
    inputs = {"height": height, "ground": ground, "fall": 35, "armour_turns": 20}
    theirs = peer.utaemia_fall(height, *dice, 35, 20, areas == "shared")
    assert odds("utaemia-fall", inputs, {"areas": areas}) == theirs


def test_a_weapon_of_mixed_dice_has_exact_odds():
    # Only five times 8 + 6 + 2 makes 80: row 85-86, then 96-00, then both dice at their highest.
    taken = odds("utaemia-fumble", {"weapon_damage": "1d8+2+1d6"})["damage_taken"]
    assert (max(taken), taken[80]) == (80, Fraction(2, 100) * Fraction(5, 100) / 48)


DAM = {"weight": 130, "armour": MIXED, "impact_armour": ["chest", "left leg"], "material": 1.7}
INPUTS = {
    "dam-fall": {**DAM, "height": 25},
    "dam-throw": {**DAM, "thrower_str": 60, "first_part": "back"},
    "dam-charge": DAM,
    "darkterra-fall": {"height": 19, "safe_fall": 45, "armour": MIXED, "size_dmr": -15},
    "utaemia-fumble": {"weapon_damage": "2d4-3", "strapped": True},
    "utaemia-strain": {"injury": "damaged_joint"},
    "utaemia-fall": {"height": 40, "ground": "deep water", "armour_turns": 40},
    "5e-fall": {"height": 230, "landing": "liquid", "defence": "both", "hp": 36, "max_hp": 38},
    "pf2e-fall": {"height": 90, "reaction": "grab an edge", "edge": 60, "dc": 13, "max_hp": 22},
}


def house_rules(rule):
    """The defaults, each other reading by itself, and all of those together."""
    others = {ruling.name: ruling.readings[-1].value for ruling in rule.rulings}
    return [{}, *({name: value} for name, value in others.items()), *([others] * (len(others) > 1))]


EVERY_RULING = [
    pytest.param(rule, rulings, id="-".join([rule.id, *rulings.values()]))
    for rule in map(catalogue.find_rule, INPUTS)
    for rulings in house_rules(rule)
]


@pytest.mark.parametrize(("rule", "rulings"), EVERY_RULING)
def test_seeded_runs_agree_with_the_exact_odds(rule, rulings):
    runs, rng, inputs = 1500, random.Random(5), INPUTS[rule.id]
    results = [resolve(rule.id, inputs, None, rulings, rng=rng) for _ in range(runs)]
    exact = odds(rule.id, inputs, rulings)
    for measure in rule.measures:
        seen, gap = Counter(measured(measure, result) for result in results), 0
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
    result = resolve(scene[0], **scene[1], rng=random.Random(0))
    for measure in catalogue.find_rule(scene[0]).measures:
        if measure.name == "state" and "hp_left" not in result.outcome:
            assert measure.name not in exact
            continue
        chances = exact[measure.name]
        assert sum(chances.values()) == 1
        assert min(chances.values()) > 0
        assert measured(measure, result) in chances


def test_there_are_no_odds_if_any_branch_lacks_a_row():
    with pytest.raises(InputError, match=r"^height: "):
        odds("darkterra-fall", {"height": 33, "safe_fall": 10})
