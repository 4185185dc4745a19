import random

import pytest

import pyrules
from pyrules.engine import Choice
from pyrules.games import catalogue
from tests.icepool_peer import BODY

from . import by_the_book
from .cases import in_any_order

SCORES = (
    *("hitting", "sta", "safe_fall", "dexterity", "consciousness", "stun", "paralysis"),
    *("strength", "strike_self", "dodge", "pain"),
)


FIRST_SIX = list(by_the_book.RULES)[:6]


def awkward_falls(rule, rng):
    height = rng.choice([rng.randint(0, 45), rng.randint(0, 130), rng.randint(0, 1000)])
    inputs = {
        "height": height * (2 if rule.id == "pf2e-fall" and height > 500 else 1),
        "fall": rng.randint(0, 100),
        "armour_turns": rng.choice([0, 50]),
        "temp_hp": rng.choice([0, rng.randint(1, 12)]),
        "monk_level": rng.choice([0, rng.randint(2, 6)]),
        "concentrating": rng.random() < 0.5,
        "feet_off": rng.choice([0, 0, rng.randint(1, 60)]),
        **{name: rng.random() < 0.2 for name in ("feather_fall", "gentle_landing", "monster")},
        "raging": rng.random() < 0.3,
        "hand_free": rng.random() < 0.5,
        "dc": rng.randint(1, 35),
        "edge": rng.randint(0, height),
        **{name: rng.randint(-5, 20) for name in ("bonus", "creature_bonus", "save_bonus")},
        "already_dead": rng.random() < 0.03,
        "failed_saves": rng.randint(0, 2),
        "wounded": rng.choice([0, rng.randint(0, 4)]),
        "dies_at": rng.choice([4, rng.randint(1, 5)]),
        "spike_resistance": rng.choice([0, rng.randint(1, 12)]),
        **{name: rng.choice([0, rng.randint(1, 12)]) for name in ("weakness", "resistance")},
    }
    maximum = rng.randint(1, rng.choice([20, 200]))
    hp = rng.randint(1, maximum) if rng.random() < 0.8 else 0
    optional = {"max_hp": maximum, "hp": hp, "depth": rng.randint(0, 40)}
    optional |= {"save_dc": rng.randint(10, 40), "dying": rng.randint(0, 4)}
    optional["spikes"] = f"{rng.randint(1, 4)}d{rng.randint(2, 8)} {rng.randint(-6, 3):+}"
    inputs |= {name: value for name, value in optional.items() if rng.random() < 0.6}
    choices = [field for field in rule.fields if isinstance(field, Choice)]
    return inputs | {field.name: rng.choice(list(field.choices)) for field in choices}


def awkward_inputs(rule, rng):
    """Small numbers are likely, since the roundings and minimums bite there."""
    inputs = {
        "height": rng.choice([rng.randint(0, 24), rng.randint(0, 80)]),
        "weight": rng.choice([rng.randint(1, 60), rng.randint(1, 5000) / 10]),
        "thrower_str": rng.randint(0, 150),
        "steps": rng.randint(0, 6),
        "surface": rng.choice([0, rng.randint(-20, 20)]),
        "material": rng.choice([1, rng.randint(0, 500) / 100]),
        "armour": rng.choice([rng.randint(0, 9), {part: rng.randint(0, 15) for part in BODY}]),
        "impact_armour": rng.choice([True, False, rng.sample(list(BODY), 6)]),
        "controlled": rng.random() < 0.8,
        "size_dmr": rng.randint(-40, 60),
        "level_dmr": rng.choice([0, rng.randint(0, 60)]),
        "spread": rng.randint(1, 3),
        "four_legged": rng.random() < 0.02,
        "strapped": rng.random() < 0.3,
        "weapon_damage": f"{rng.randint(1, 3)}d{rng.randint(2, 8)} {rng.randint(-5, 3):+}",
        "injury": rng.choice(["sprain", "damaged_joint"]),
        **{name: rng.randint(0, 110) for name in SCORES},
    }
    if rule.id not in FIRST_SIX:
        inputs |= awkward_falls(rule, rng)
    if rng.random() < 0.5:
        inputs |= {"first_part": rng.choice(list(BODY)), "distance": rng.randint(0, 40)}
    return {field.name: inputs[field.name] for field in rule.fields if field.name in inputs}


@pytest.mark.parametrize("rule_id", by_the_book.RULES)
def test_random_cases_agree_with_the_rules_played_longhand(rule_id):
    rule = catalogue.find_rule(rule_id)
    rng = random.Random(rule.id)
    for _ in range(8000 if rule.id in ("utaemia-fumble", "5e-fall", "pf2e-fall") else 1500):
        inputs, hand = awkward_inputs(rule, rng), by_the_book.Hand(rng)
        rulings = {each.name: rng.choice(each.readings).value for each in rule.rulings}
        expected = by_the_book.RULES[rule_id](hand, inputs, rulings)
        if expected is None:
            with pytest.raises(pyrules.InputError, match=r"height.*stops at 30 m"):
                pyrules.resolve(rule.id, inputs, hand.rolls, rulings)
            continue
        found = pyrules.resolve(rule.id, inputs, hand.rolls, rulings).to_json()
        assert found["carried"] == expected.pop("carried", {}), (inputs, hand.rolls)
        assert in_any_order(found["outcome"]) == in_any_order(expected), (inputs, hand.rolls)
        assert found["rolls"] == hand.rolls
