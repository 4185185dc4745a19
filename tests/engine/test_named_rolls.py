from random import Random

import pytest
from pyrules.engine.replay import replay
from pyrules.engine.text import chat_text

from pyrules import InputError, resolve
from pyrules.api import set_up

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
        ("3 11", "d10 shows 1 to 10"),
        ("1 2 3", "the total or all 2 dice"),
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
    assert result.sentence.startswith("40 damage in 10 wounds. Stunned for 6 rounds.")
    assert "Hitting: 30 (stand-in)" in result.defaults


def test_twenty_wounds_fit_in_one_chat_message_with_their_marks():
    result = resolve("dam-fall", WALL | {"armour": 1}, {"hits": 20}, rng=Random(1))
    text = chat_text(result, "Sir Bors")
    assert len(text) < 2000
    assert text.startswith(f"Sir Bors: D.A.M. fall\n{result.sentence}\n")
    assert "typed" in text
    assert "Wound 20" in text
