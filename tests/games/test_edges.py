"""Both sides of every band edge and chart boundary, and how often each row comes up."""

import random
from collections import Counter
from math import sqrt

import pytest

from pyrules import InputError, resolve
from pyrules.games.dam.materials import PRINTED_NAMES
from tests.icepool_peer import BODY, logical_after

from .by_the_book import COMPASS


def effects(result):
    return {effect["kind"]: effect for effect in result.outcome["effects"]}


@pytest.mark.parametrize(
    ("feet", "hits", "stun", "knockout", "damage", "least"),
    [
        (3, "2D4", None, "1D10", 40, 1),
        (10, "2D4", None, "1D10", 40, 1),
        (11, "2D6", "1D4", "1D10", 47, 2),
        (20, "2D6", "1D4", "1D10", 47, 2),
        (21, "2D10", "1D10", "10D10", 47, 4),
    ],
)
def test_each_dam_band_has_its_own_dice(feet, hits, stun, knockout, damage, least):
    inputs = {"height": feet, "weight": 400, "surface": 7, "armour": 200}
    result = resolve("dam-fall", inputs, {"stun_save": "fail", "knockout_save": "fail", "hits": 2})
    dice = {name: roll.dice for name, roll in result.rolls.items()}
    assert (dice["hits"], dice.get("stun"), dice["knockout"]) == (hits, stun, knockout)
    assert ("stun_save" in dice) == (feet <= 20)
    assert result.outcome["damage"] == damage
    assert [wound["after"] for wound in result.outcome["wounds"]] == [least, least]


@pytest.mark.parametrize(
    ("rule", "harmless", "harmful"),
    [
        ("dam-fall", {"height": "2.99 ft"}, {"height": 3}),
        ("dam-charge", {"steps": 2}, {"steps": 3}),
        ("dam-throw", {"thrower_str": 36}, {"thrower_str": 37}),
        ("dam-throw", {"thrower_str": 99, "distance": 2}, {"thrower_str": 99, "distance": 3}),
    ],
)
def test_under_3_ft_nothing_happens(rule, harmless, harmful):
    result = resolve(rule, {"weight": 100, **harmless})
    assert (result.outcome, result.rolls) == ({"damage": 0, "wounds": [], "effects": []}, {})
    assert resolve(rule, {"weight": 100, **harmful}).outcome["damage"] == 10


@pytest.mark.parametrize(
    ("feet", "from_20", "from_21"),
    [(24, 0, 0), (25, 5, 0), (26, 5, 5), (69, 45, 45), (70, 50, 45), (71, 50, 50), (9999, 50, 50)],
)
def test_the_height_bonus_counts_whole_5_ft_up_to_50(feet, from_20, from_21):
    for start, bonus in (("20", from_20), ("21", from_21)):
        result = resolve("dam-fall", {"height": feet, "weight": 10}, rulings={"bonus_from": start})
        assert result.outcome["damage"] == 1 + bonus


@pytest.mark.parametrize(("roll", "stunned"), [(45, False), (46, True), ("00", True)])
def test_a_check_passes_at_or_under_its_score(roll, stunned):
    result = resolve("dam-fall", {"height": 5, "weight": 90, "hitting": 45}, {"stun_save": roll})
    assert ("stunned" in effects(result)) == stunned


def test_there_are_49_materials_and_each_multiplies():
    assert len(set(PRINTED_NAMES)) == 49
    for name, damage in {"balsa wood": 30, "Door With Glass Window": 187, "bedrock": 480}.items():
        inputs = {"height": 11, "weight": 1000, "material": name}
        assert resolve("dam-fall", inputs).outcome["damage"] == damage


@pytest.mark.parametrize(
    ("low", "high", "on_a_9"),
    [
        *[(0, 0, 0), (1, 2, 1), (3, 4, 2), (5, 6, 4), (7, 8, 13), (9, 10, 9)],
        *[(11, 15, 15), (16, 20, 18), (21, 25, 23), (26, 30, 27)],
    ],
)
def test_each_darkterra_row(low, high, on_a_9):
    for metres in (low, high):
        result = resolve("darkterra-fall", {"height": metres}, {"damage": 9})
        assert result.outcome["damage"] == on_a_9


def test_darkterra_never_invents_a_row():
    with pytest.raises(InputError, match=r"^height: .*30 m.*31 m"):
        resolve("darkterra-fall", {"height": 31})


@pytest.mark.parametrize(
    ("skill", "roll", "damage", "places"),
    [
        (9, 1, 4, ["legs"]),  # 21 - 15
        (9, 2, 23, ["legs"]),
        (10, 10, 18, ["legs"]),  # 21 - 2
        (40, 4, 13, ["legs"]),  # 21 - 8 - 5
        (40, 5, 15, ["legs"]),
        (41, 41, 15, ["legs", "back"]),
        (41, 42, 15, ["head"]),
        (60, 60, 9, ["legs", "back"]),
        (61, 61, 9, ["legs", "back", "arms"]),
    ],
)
def test_safe_fall_edges(skill, roll, damage, places):
    rolls = {"skill": roll, "damage": 9, "hits": 1, "part_1": 1}
    outcome = resolve("darkterra-fall", {"height": 21, "safe_fall": skill}, rolls).outcome
    assert (outcome["damage"], [wound["part"] for wound in outcome["wounds"]]) == (damage, places)


FUMBLE_ROWS = {
    "fall": 60, "drop_weapon": 15, "throw_weapon": 3, "weapon_at_opponent": 6, "fall_on_weapon": 2,
    "sudden_death": 1, "head_blow": 4, "sprain": 5, "damaged_joint": 3, "crippled": 1,
}  # fmt: skip
# For each chart: the rolls that lead to it, how to read its row, and the width of each row.
CHARTS = {
    "chart": ({}, lambda result: result.outcome["result"], FUMBLE_ROWS),
    "part": ({"chart": 100, "paralysis": "fail"}, lambda r: effects(r)["crippled"]["part"], BODY),
    "direction": (
        {"chart": 76},
        lambda result: effects(result)["weapon_lost"]["where"],
        dict.fromkeys(COMPASS[:-1], 11) | {"own space": 12},
    ),
    "limb": (
        {"chart": 79, "dodge": "fail"},
        lambda result: effects(result)["opponent_struck"]["part"],
        dict.fromkeys(["left foot", "right foot", "left leg", "right leg"], 25),
    ),
    "multiplier": (
        {"chart": 85, "weapon_damage": 1},
        lambda result: result.outcome["wounds"][0]["after"],
        {1: 40, 2: 30, 3: 15, 4: 10, 5: 5},
    ),
    "penalty": (
        {"chart": 88, "consciousness": "pass", "stun_save": "fail"},
        lambda result: effects(result)["penalty"]["amount"],
        dict.fromkeys([-10, -20, -30, -40, -50], 20),
    ),
}


@pytest.mark.parametrize("chart", CHARTS)
def test_every_number_on_a_chart(chart):
    rolls, read, widths = CHARTS[chart]
    found = [read(resolve("utaemia-fumble", {}, {**rolls, chart: n})) for n in range(1, 101)]
    assert found == [row for row, width in widths.items() for _ in range(width)]


def assert_frequencies(seen, weights):
    runs, total = sum(seen.values()), sum(weights.values())
    assert seen.keys() <= weights.keys()
    for row, weight in weights.items():
        chance = weight / total
        assert abs(seen[row] - runs * chance) <= 4.5 * sqrt(runs * chance * (1 - chance)) + 2, row


@pytest.mark.parametrize("chart", CHARTS)
def test_rows_come_up_at_their_weights(chart):
    (rolls, read, widths), rng = CHARTS[chart], random.Random(1)
    seen = Counter(read(resolve("utaemia-fumble", {}, rolls, rng=rng)) for _ in range(4000))
    assert_frequencies(seen, widths)


@pytest.mark.parametrize("first", BODY)
def test_later_wounds_fall_on_logical_parts_at_their_weights(first):
    inputs, rng = {"height": 30, "weight": 300, "first_part": first}, random.Random(2)
    falls = [resolve("dam-fall", inputs, {"hits": 20}, rng=rng) for _ in range(200)]
    seen = Counter(wound["part"] for fall in falls for wound in fall.outcome["wounds"][1:])
    assert_frequencies(seen, {part: BODY[part] for part in logical_after(first)})
