"""Both sides of every threshold in 5e and Pathfinder."""

import pytest

from pyrules import InputError, odds, resolve
from pyrules.api import set_up


def effects(result):
    return {effect.pop("kind"): effect for effect in result.to_json()["outcome"]["effects"]}


@pytest.mark.parametrize(
    ("feet", "most", "dice"),
    [
        *[(9, 20, None), (10, 20, "1D6"), (19, 20, "1D6"), (199, 20, "19D6"), (200, 20, "20D6")],
        *[(210, 20, "20D6"), (210, 50, "21D6"), (499, 50, "49D6"), (510, 50, "50D6")],
    ],
)
def test_5e_rolls_a_die_for_each_whole_10_ft_up_to_a_limit(feet, most, dice):
    result = resolve("5e-fall", {"height": feet}, rulings={"most_dice": most})
    assert [roll.dice for roll in result.rolls.values()] == ([dice] if dice else [])


@pytest.mark.parametrize(
    ("inputs", "rolls", "damage"),
    [
        ({"monk_level": 3}, {}, 23),
        ({"monk_level": 4}, {}, 3),
        ({"monk_level": 5}, {}, 0),
        ({"monk_level": 4, "reaction": "none"}, {}, 23),
        ({"landing": "liquid", "bonus": 3}, {"entry": 11}, 23),
        ({"landing": "liquid", "bonus": 3}, {"entry": 12}, 11),
        ({"landing": "liquid", "bonus": 14}, {"entry": 1}, 11),
        ({"landing": "liquid", "bonus": -6}, {"entry": 20}, 23),
        ({"landing": "liquid", "reaction": "none"}, {}, 23),
        ({"landing": "liquid", "monk_level": 4}, {}, 3),
        ({"landing": "liquid", "monk_level": 4, "reaction": "entry"}, {"entry": 15}, 11),
        ({"landing": "creature"}, {"creature_save": 14}, 11),
        ({"landing": "creature"}, {"creature_save": 15}, 23),
        *[({"defence": name}, {}, left) for name, left in (("both", 22), ("immune", 0))],
    ],
)
def test_5e_takes_23_damage_down(inputs, rolls, damage):
    result = resolve("5e-fall", {"height": 50, **inputs}, {"damage": 23, **rolls})
    assert (result.outcome["damage"], result.loss) == (damage, damage)
    assert result.rolls.keys() == {"damage", *rolls}
    assert ("prone" in effects(result)) == (damage > 0)


@pytest.mark.parametrize(
    ("damage", "left", "state"),
    [(4, 6, None), (5, 5, None), (9, 1, None), (10, 0, "down"), (21, 0, "down"), (22, 0, "dead")],
)
def test_5e_kills_when_what_is_left_over_reaches_the_maximum(damage, left, state):
    inputs = {"height": 40, "hp": 6, "max_hp": 12, "temp_hp": 4, "concentrating": True}
    result = resolve("5e-fall", inputs, {"damage": damage})
    assert result.outcome["hp_left"] == left
    assert effects(result).keys() == {"prone", state or "concentration"}


@pytest.mark.parametrize(
    ("damage", "edition", "dc"),
    [(21, 2024, 10), (22, 2024, 11), (61, 2024, 30), (62, 2024, 30), (62, 2014, 31)],
)
def test_5e_concentration(damage, edition, dc):
    inputs = {"height": 200, "concentrating": True}
    result = resolve("5e-fall", inputs, {"damage": damage}, {"edition": edition})
    assert effects(result)["concentration"] == {"dc": dc}
    assert f"DC {dc} concentration save" in result.sentence


@pytest.mark.parametrize(("edition", "origin"), [(2024, "rule"), (2014, "ruling")])
def test_the_check_in_liquid_is_optional_in_2014(edition, origin):
    result = resolve(
        "5e-fall", {"height": 30, "landing": "liquid"}, {"entry": 1}, {"edition": edition}
    )
    assert result.steps[-1].origin == origin


@pytest.mark.parametrize(
    ("inputs", "damage"),
    [
        *[({"height": feet}, blow) for feet, blow in ((5, 0), (6, 3), (1499, 749), (1502, 750))],
        *[({"height": feet, "cat_fall": "trained"}, blow) for feet, blow in ((15, 0), (16, 3))],
        ({"height": 1550, "cat_fall": "master"}, 750),
        ({"height": 1549, "cat_fall": "master"}, 749),
        ({"height": 9999, "cat_fall": "legendary", "weakness": 5}, 0),
        *[({"height": 60, "landing": "soft", "depth": d}, b) for d, b in ((18, 21), (22, 20))],
        *[({"height": 60, "landing": "dive", "depth": d}, b) for d, b in ((28, 16), (32, 15))],
        ({"height": 5, "weakness": 5}, 0),
        ({"height": 6, "weakness": 5, "resistance": 7}, 1),
        ({"height": 6, "weakness": 5, "resistance": 9}, 0),
    ],
)
def test_pathfinder_deals_half_of_what_is_left(inputs, damage):
    result = resolve("pf2e-fall", inputs)
    assert (result.outcome["damage"], result.rolls) == (damage, {})
    assert ("prone" in effects(result)) == (damage > 0)


# A fall of 100 ft past an edge at 60: half of 30 or of 40 ft; or 50, with 30 more for a botch.
DAMAGE_BY_DEGREE = {"critical success": 15, "success": 20, "failure": 50, "critical failure": 80}


@pytest.mark.parametrize(
    ("roll", "bonus", "degree"),
    [
        *[(10, 0, "critical failure"), (11, 0, "failure"), (19, 0, "failure"), (10, 10, "success")],
        *[(19, 10, "success"), (10, 20, "critical success")],
        *[(20, -10, "failure"), (20, -9, "success"), (20, 0, "critical success")],
        *[(20, 10, "critical success"), (1, 29, "success"), (1, 28, "failure")],
        *[(1, 18, "critical failure"), (1, 0, "critical failure")],
        *[("pass", 0, "success"), ("fail", 0, "failure")],
        *[(word, 0, word) for word in DAMAGE_BY_DEGREE],
    ],
)
def test_each_degree_against_dc_20_with_naturals(roll, bonus, degree):
    inputs = {"height": 100, "reaction": "grab an edge", "edge": 60, "dc": 20, "bonus": bonus}
    result = resolve("pf2e-fall", inputs, {"reaction": roll})
    assert result.outcome["damage"] == DAMAGE_BY_DEGREE[degree]
    assert effects(result).keys() == {"hanging" if degree.endswith("success") else "prone"}


@pytest.mark.parametrize(("edge", "damage"), [(19, 0), (20, 10), (39, 10), (40, 20)])
def test_a_botched_grab_hurts_even_a_legendary_cat(edge, damage):
    inputs = {"height": 99, "reaction": "grab an edge", "edge": edge, "cat_fall": "legendary"}
    result = resolve("pf2e-fall", inputs, {"reaction": 1})
    assert (result.outcome["damage"], effects(result)) == (damage, {})


@pytest.mark.parametrize(("roll", "amount"), [(5, 15), (6, 7), (14, 7), (15, 3), (20, None)])
def test_the_creature_below_takes_its_share(roll, amount):
    result = resolve("pf2e-fall", {"height": 30, "landing": "creature"}, {"creature_save": roll})
    assert effects(result).get("creature_struck", {}).get("amount") == amount


@pytest.mark.parametrize(("feet", "left", "dead"), [(39, 10, False), (40, 0, True)])
def test_one_blow_of_twice_the_maximum_kills_through_temporary_hit_points(feet, left, dead):
    result = resolve("pf2e-fall", {"height": feet, "max_hp": 10, "temp_hp": 99})
    assert (result.outcome["hp_left"], "dead" in effects(result)) == (left, dead)


def test_two_blows_do_not_add_up_to_massive_damage():
    inputs = {"height": 60, "reaction": "grab an edge", "edge": 60, "max_hp": 16}
    result = resolve("pf2e-fall", inputs, {"reaction": 1})
    assert (result.outcome["damage"], effects(result)) == (60, {"prone": {}, "down": {"dying": 3}})
    assert "dying 3" in result.sentence


@pytest.mark.parametrize(
    ("inputs", "badge"),
    [
        ({"height": 30, "hp": 15}, "Dying 1"),
        ({"height": 40, "hp": 20, "edge": 40, "ancestry": "leaf leshy"}, "Dying 2"),
        ({"height": 30, "hp": 0, "temp_hp": 99}, "Dying +1"),
        ({"height": 5, "hp": 0}, "Unconscious"),
    ],
)
def test_the_badge_has_the_dying_value(inputs, badge):
    result = resolve("pf2e-fall", {"reaction": "grab an edge", **inputs}, {"reaction": 1})
    assert result.aftermath[0].name == badge


def test_someone_who_lets_go_is_offered_the_rest_of_the_fall():
    inputs = {"height": 100, "edge": 80, "max_hp": 20, "reaction": "grab an edge"}
    sequel = resolve("pf2e-fall", inputs, {"reaction": 16}).sequel
    assert resolve(sequel.rule, inputs | sequel.inputs).outcome["damage"] == 10
    assert resolve("pf2e-fall", inputs | {"height": 80}, {"reaction": 16}).sequel is None


@pytest.mark.parametrize(
    ("inputs", "given", "counts"),
    [
        ({"entry_with": "advantage"}, "4 17", 17),
        ({"entry_with": "disadvantage"}, [4, 17], 4),
        ({"raging": True}, 9, 9),
        ({"raging": True, "entry_with": "advantage"}, "20,3", 20),
    ],
)
def test_two_d20s_are_given_as_both_faces_or_the_one_that_counts(inputs, given, counts):
    result = resolve("5e-fall", {"height": 30, "landing": "water", **inputs}, {"entry": given})
    assert result.to_json()["rolls"]["entry"] == counts


def test_a_rage_and_disadvantage_leave_one_die():
    inputs = {"height": 30, "landing": "liquid", "raging": True, "entry_with": "disadvantage"}
    with pytest.raises(InputError, match="For 1D20, give one number"):
        resolve("5e-fall", inputs, {"entry": "4 17"})


def test_dropping_to_0_ends_the_spell():
    inputs = {"height": 30, "hp": 5, "max_hp": 30, "concentrating": True}
    assert resolve("5e-fall", inputs, {"damage": 5}).sentence.endswith("The spell ends.")


@pytest.mark.parametrize(("rule", "maximum"), [("5e-fall", 12), ("pf2e-fall", 7)])
def test_without_a_maximum_it_says_which_would_be_fatal(rule, maximum):
    result = resolve(rule, {"height": 30, "hp": 6}, {"damage": 18})
    assert "down" in effects(result)
    assert f"maximum is {maximum} or less" in result.sentence


@pytest.mark.parametrize("rule", ["5e-fall", "pf2e-fall"])
def test_hit_points_are_known_assumed_or_left_out(rule):
    assert "if unhurt" in resolve(rule, {"height": 30, "max_hp": 99}).sentence
    assert "if unhurt" not in resolve(rule, {"height": 30, "max_hp": 99, "hp": 99}).sentence
    assert resolve(rule, {"height": 0, "hp": 7}).outcome["hp_left"] == 7
    assert odds(rule, {"height": 30}).keys() == {"damage_taken"}


@pytest.mark.parametrize(
    ("rule", "inputs", "mistake"),
    [
        ("5e-fall", {"hp": 13, "max_hp": 12}, "^hp: .*12"),
        ("5e-fall", {"hp": -1}, "^hp: .*0 to 9,999"),
        ("5e-fall", {"bonus": -21}, "^bonus: .*-20 to 99"),
        ("pf2e-fall", {"reaction": "grab an edge", "edge": 31}, "^edge: .*30 ft"),
        ("utaemia-fall", {"height": 1001}, "^height: .*1,000 ft"),
    ],
)
def test_a_mistake_is_named(rule, inputs, mistake):
    with pytest.raises(InputError, match=mistake):
        resolve(rule, {"height": 30, **inputs})


def test_an_edge_that_is_not_grabbed_may_be_anywhere():
    assert resolve("pf2e-fall", {"height": 30, "edge": 31}).outcome["damage"] == 15


@pytest.mark.parametrize(
    ("rule", "landing", "more"),
    [
        *[("5e-fall", "ground", []), ("5e-fall", "liquid", ["bonus"])],
        *[("pf2e-fall", "ground", []), ("pf2e-fall", "dive", ["depth"])],
        *[(rule, "creature", ["creature_bonus"]) for rule in ("5e-fall", "pf2e-fall")],
    ],
)
def test_the_common_fall_shows_only_the_height_the_landing_and_hit_points(rule, landing, more):
    setup = set_up(rule, {"height": 30, "landing": landing})
    shown = [field.name for field in setup.rule.relevant(setup.given) if field.main]
    assert shown == ["height", "landing", *more, "hp"]


@pytest.mark.parametrize(
    ("rule", "reaction", "damage"), [("5e-fall", "any", 11), ("pf2e-fall", "arrest a fall", 15)]
)
def test_a_fall_for_someone_dead_gives_only_its_damage(rule, reaction, damage):
    inputs = {"height": 30, "max_hp": 5, "already_dead": True, "reaction": reaction}
    inputs |= {"monk_level": 9, "raging": True} if rule == "5e-fall" else {}
    result = resolve(rule, inputs, {"damage": 11})
    assert result.outcome == {"damage": damage, "wounds": [], "effects": []}
    assert result.sentence == f"Falls 30 ft, for {damage} damage."
    assert odds(rule, inputs).keys() == {"damage_taken"}
