from random import Random

import pytest

from pyrules import InputError, resolve
from pyrules.api import set_up
from pyrules.engine.play.replay import replay

WALL = {"height": 35, "weight": 250}


@pytest.mark.parametrize("typed", [9, "9", "3 6", "3+6", "3, 6", [3, 6], 9.0])
def test_a_roll_is_its_total_or_its_single_dice(typed):
    assert len(resolve("dam-fall", WALL, {"hits": typed}).outcome["wounds"]) == 9


def test_a_zero_face_is_the_highest():
    rolls = resolve("dam-fall", WALL, {"stun": 0, "hits": "0 3", "part_1": "00"}).to_json()["rolls"]
    assert (rolls["stun"], rolls["hits"], rolls["part_1"]) == (10, 13, 100)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *[(bad, "2D10 shows 2 to 20") for bad in (0, 1, 21, -3)],
        ("3 +", "after the plus"),
        ("3 11", "d10 shows 1 to 10"),
        ("1 2 3", "one number or all 2 dice"),
        *[(bad, "not a roll of 2D10") for bad in ("pass", 4.5, True)],
    ],
)
def test_what_the_dice_cannot_show_is_refused(typed, cause):
    with pytest.raises(InputError, match=f"^roll.hits: .*{cause}"):
        resolve("dam-fall", WALL, {"hits": typed})


@pytest.mark.parametrize(
    ("rule", "inputs", "first"),
    [("dam-fall", WALL, "left foot"), ("darkterra-fall", {"height": 9}, "head")],
)
def test_a_ruled_out_number_is_rolled_again_but_the_gms_word_stands(rule, inputs, first):
    rolls = {"hits": 2, "part_1": first}
    with pytest.raises(InputError, match=r"roll\.part_2: .*roll again"):
        resolve(rule, inputs, rolls | {"part_2": 5})
    assert resolve(rule, inputs, rolls | {"part_2": "Head"}).outcome["wounds"][1]["part"] == "head"


@pytest.mark.parametrize(("typed", "amount"), [(-30, -30), ("\u221230", -30), (30, -20)])
def test_a_negative_number_names_a_penalty(typed, amount):
    rolls = {"chart": "head_blow", "consciousness": "pass", "stun_save": "fail", "penalty": typed}
    assert resolve("utaemia-fumble", {}, rolls).outcome["effects"][-1]["amount"] == amount


def test_a_roll_that_is_never_asked_for_is_listed_and_changes_nothing():
    plain, extra = (resolve("dam-fall", WALL, rolls, rng=Random(1)) for rolls in ({}, {"limb": 3}))
    assert (extra.to_json()["unused"], extra.outcome) == (["limb"], plain.outcome)


def test_a_replay_stops_at_the_first_roll_that_it_lacks():
    played = replay(set_up("dam-fall", {"height": 15, "weight": 90, "hitting": 45}))
    assert played.waiting.prompt == "Save vs Hitting: d100, 45 or under"
    assert [step.label for step in played.result.steps] == ["Fall", "Damage"]


def test_changing_an_input_back_brings_the_same_result_back():
    rng = Random(3)
    first = replay(set_up("dam-fall", WALL), (), rng)
    lower = replay(set_up("dam-fall", WALL | {"height": 8}), first.kept, rng)
    assert lower.result.rolls["hits"].dice == "2D4"
    assert lower.result.rolls["part_1"] == first.result.rolls["part_1"]
    assert replay(set_up("dam-fall", WALL), lower.kept).result == first.result


def test_each_step_says_where_it_comes_from():
    result = resolve("dam-fall", WALL, {"stun": 6, "hits": 10, "knockout_save": "pass"})
    origins = {step["label"]: step["origin"] for step in result.to_json()["steps"]}
    assert origins["Damage"] == origins["Rounds stunned"] == "rule"
    assert origins["Height bonus"] == "ruling"
    assert origins["Wound 1"] == origins["Knockout save vs Hitting"] == "stand-in"
    assert "is stunned for 6 rounds. Ten Wound Levels of 4, making 40 in all." in result.sentence
    assert "Hitting: 30 (stand-in)" in result.defaults


def test_twenty_wounds_fit_in_one_chat_message_with_their_marks():
    result = resolve("dam-fall", WALL | {"armour": 1}, {"hits": 20}, rng=Random(1))
    text = result.chat_text("Sir Bors")
    assert len(text) < 2000
    assert text.startswith(f"Sir Bors: D.A.M. fall\n{result.sentence}\n")
    assert "typed" in text
    assert "Wound Levels 2D10 20, typed" in text


@pytest.mark.parametrize(
    ("typed", "total"), [("90 0", 90), ("00 1", 1), ("00 0", 100), ("40+7", 47), ([10, 9], 19)]
)
def test_a_d100_can_be_given_as_its_two_dice(typed, total):
    assert resolve("dam-fall", WALL, {"part_1": typed}).rolls["part_1"].total == total


@pytest.mark.parametrize("typed", ["7 40", "45 1", "100 0", "90 10"])
def test_two_dice_that_are_not_tens_and_units_are_refused(typed):
    with pytest.raises(InputError, match="tens die and then the units"):
        resolve("dam-fall", WALL, {"part_1": typed})


def weapon_ask(weapon):
    setup = set_up("utaemia-fumble", {"weapon_damage": weapon})
    return replay(setup, given={"chart": 85, "multiplier": 1}).waiting


def test_mixed_dice_are_read_each_against_its_own_sides():
    ask = weapon_ask("1d8+2d6+1")
    assert ask.sides == (8, 6, 6)
    assert (ask.read("8 + 1 + 6", "").total, ask.read(20, "").total) == (15, 20)
    for typed, cause in (("6 8 1", "d6 shows 1 to 6"), (21, "shows 3 to 20")):
        with pytest.raises(InputError, match=cause):
            ask.read(typed, "")


def test_one_die_of_several_can_be_thrown_again():
    ask, rng = weapon_ask("1d8+2d6"), Random(1)
    again = {ask.rethrow(ask.read("1 2 3", ""), 0, rng).faces for _ in range(200)}
    assert again == {(face, 2, 3) for face in range(1, 9)}


def test_a_checks_buttons_name_what_happens():
    ask = replay(set_up("utaemia-strain", {"injury": "sprain"})).waiting
    assert ask.words == {"pass": "Gives way", "fail": "Holds"}
    assert [ask.read(typed, "").word for typed in ("holds", "passed")] == ["fail", "pass"]


def test_only_a_roll_for_a_part_is_on_the_body():
    asks = replay(set_up("dam-fall", WALL), (), Random(1)).asks
    assert {name[:5] for name, ask in asks.items() if ask.on_body} == {"part_"}
    assert not replay(set_up("utaemia-fumble")).waiting.on_body


@pytest.mark.parametrize("seed", range(40))
def test_a_forced_reroll_knocks_out_no_later_roll(seed):
    setup = set_up("darkterra-fall", {"height": 9})
    parts = {"part_1": 1, "part_2": 9, "part_3": 11, "part_4": 65, "part_5": 79}
    first = replay(setup, given={"damage": 9, "hits": 5, **parts})
    changed = replay(setup, first.kept, Random(seed), {"part_1": "neck"}).result.rolls
    assert [changed[f"part_{number}"].total for number in (3, 4, 5)] == [11, 65, 79]


@pytest.mark.parametrize(
    ("rule", "inputs", "rulings", "warned"),
    [
        ("dam-fall", WALL, {}, ["part_1"]),
        ("dam-fall", WALL, {"parts": "anywhere"}, []),
        ("darkterra-fall", {"height": 9}, {}, ["part_1", "part_2"]),
    ],
)
def test_a_die_that_can_force_later_ones_says_so(rule, inputs, rulings, warned):
    played = replay(set_up(rule, inputs, rulings), (), Random(1), {"hits": 3})
    assert [name for name in played.asks if played.forces(name)] == warned


def falling(feet, *kept, generator=None):
    return replay(set_up("5e-fall", {"height": feet}), kept, generator)


def typed_pool(feet, dice):
    return falling(feet).waiting.read(dice, "typed")


def test_a_pool_that_shrinks_keeps_its_first_faces_and_asks_for_nothing():
    assert falling(20, typed_pool(30, "6 5 4")).result.rolls["damage"] == typed_pool(20, "6 5")


@pytest.mark.parametrize(
    ("first", "extra", "whole"), [("6 5", "1 2", "6 5 1 2"), (11, "1 2", 14), ("6 5", 3, 14)]
)
def test_a_pool_that_grows_asks_only_for_the_added_dice(first, extra, whole):
    held = typed_pool(20, first)
    ask = falling(40, held).waiting
    assert ask.prompt == "Damage: 2D6, extra to the 2 already thrown"
    played = falling(40, held, ask.read(extra, "typed"))
    assert played.result.rolls["damage"] == typed_pool(40, whole)


def test_a_total_cannot_lose_a_die():
    assert falling(20, typed_pool(30, 11)).waiting.prompt == "Damage: 2D6"


def test_a_thrown_die_is_never_marked_as_typed():
    roll = falling(30, typed_pool(20, "6 5"), generator=Random(1)).result.rolls["damage"]
    assert (roll.faces[:2], roll.mark) == ((6, 5), "partly typed")


def test_the_newest_face_of_each_die_wins():
    rerolled = falling(20).waiting.read("6 1", "rerolled")
    assert falling(30, rerolled, typed_pool(30, "6 5 4")).result.rolls["damage"].faces == (6, 1, 4)


def test_advantage_adds_a_die_to_the_one_that_was_thrown():
    pool = {"height": 10, "landing": "liquid"}
    kept = replay(set_up("5e-fall", pool), given={"damage": 3, "entry": 17}).kept
    ask = replay(set_up("5e-fall", pool | {"entry_with": "disadvantage"}), kept).waiting
    assert (ask.read(4, "typed").faces, ask.read(4, "typed").total) == ((17, 4), 4)
