import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyrules
from pyrules import InputError
from pyrules.campaign.characters import Character
from pyrules.campaign.clock import Moment
from pyrules.campaign.drafts import Attempt, Draft, Logged, Pending, Settings, Unlogged, Unsaved
from pyrules.campaign.entries import Working
from pyrules.campaign.house import House
from pyrules.campaign.storage.codec import encode
from pyrules.campaign.storage.items import read_item
from pyrules.engine.dice.rolls import Roll
from pyrules.games import catalogue
from tests.campaign.device import Device
from tests.campaign.made import INITIATIVE, entry, result_of, timed
from tests.games.strategies import scenes
from tests.scenes import random_scene

DICE = Roll("stun", "1D10", 4, (4,), mark="typed"), Roll("save", "d100", word="pass")
ATTEMPT = Attempt("e", "dam-fall", {"height": "5"}, House({"a": "b"}, {"t": {"r": "v"}}), DICE)
ENTRY = json.loads(encode(entry(1, timed("Stunned", 2))))


def assert_stored_whole(result):
    values = {"entry/a": entry(1).showing(result), "working/a": Working(result, DICE)}
    assert Device(values).values() == values


@given(scenes(), st.integers())
def test_any_result_and_its_entry_come_back_as_they_were(scene, seed):
    assert_stored_whole(result_of(scene, seed))


@pytest.mark.parametrize("rule", catalogue.rules().values(), ids=lambda rule: rule.id)
def test_every_rules_usual_results_come_back_as_they_were(rule):
    rng = Random(1)
    for _ in range(25):
        inputs, rulings = random_scene(rule, rng)
        examples = {field.name: field.example for field in rule.fields if field.example}
        assert_stored_whole(pyrules.resolve(rule.id, examples | inputs, None, rulings, rng=rng))


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("character/a", Character('<b>Zoë</b> "龍" \\ 🎲', "dam", {"weight": "9"}, extra=True)),
        ("entry/a", entry(1, INITIATIVE, by_hand={"a": 0}, cleared=(0,), moved_to=Moment(0, -4))),
        ("entry/a", entry(1, cleared=(0,), healed=True)),
        ("draft/dam", Draft()),
        ("draft/dam", Draft(card=Logged(("a",), {}), borrowed=House(), own={"a": {"hp": "5"}})),
        ("draft/dam", Draft(card=Unlogged(ATTEMPT, "full"), texts={"height": "9" * 30})),
        ("draft/dam", Draft(pending=Pending((ATTEMPT,), "revise", {}, {"a": "b"}, "1"))),
        ("editor/table/dam/materials", Unsaved({"a": ""}, {"a": "b"}, showing=True)),
        ("settings/device", Settings(own_dice=True, awake=True)),
    ],
)
def test_an_item_comes_back_as_it_was(key, value):
    device = Device({key: value})
    assert (device[key], device.texts[key].isascii()) == (value, True)


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"time": "noon"}, "Its time should be a whole number."),
        ({"time": True}, "Its time should be a whole number."),
        ({"time": 1.5}, "Its time should be a whole number."),
        ({"time": -1}, "Its time, title or sentence is missing or damaged."),
        ({"time": 10**15}, "It holds a number that is far too long."),
        ({"who": None}, "Its who should be text."),
        ({"at": [1]}, "Its at should be a list of fight, round."),
        ({"at": [1, 0]}, "Its round is out of range."),
        ({"at": {"fight": 1}}, "It has no round."),
        ({"marks": "typed"}, "Its marks should be a list."),
        ({"by_hand": []}, "Its by hand should be a set of names."),
        ({"wounds": [["head", 1, -1]]}, "A wound should not be below 0."),
        ({"effects": [["a", "A", "soon"]]}, "Its span should be one of moment, timed, fight"),
        ({"sentence": "x" * 30_000}, "It is far too long."),
    ],
    ids=lambda each: str(each)[:30],
)
def test_a_wrong_shape_is_named(changes, problem):
    with pytest.raises(InputError) as caught:
        read_item("entry/a", json.dumps(ENTRY | changes), {})
    assert caught.value.problem.startswith(problem)


@pytest.mark.parametrize(
    ("key", "text", "problem"),
    [
        ("clock/dam", "[1,", "not readable JSON"),
        ("clock/dam", "[" * 5000, "nested too deeply"),
        ("omen/a", "1", "no known kind"),
        ("character/a", '{"name": " ", "game": "dam"}', "Give it a name"),
    ],
    ids=lambda each: each[:20],
)
def test_an_unreadable_item_says_why(key, text, problem):
    with pytest.raises(InputError, match=problem):
        read_item(key, text, {})


def test_a_field_that_is_not_known_is_passed_over():
    assert read_item("entry/a", json.dumps(ENTRY | {"omen": 1}), {}).value.sentence == "Falls."


@pytest.mark.parametrize("half", ["\\ud83c", "\\uD83C", "\ud83c"], ids=["lower", "upper", "raw"])
def test_half_an_emoji_becomes_a_replacement_character(half):
    text = f'{{"name": "\\ud83c\\udfb2 {half}", "game": "dam"}}'
    assert read_item("character/a", text, {}).value.name == "🎲 \ufffd"
