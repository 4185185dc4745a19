import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyrules
from pyrules import InputError
from pyrules.campaign.characters import Character
from pyrules.campaign.conditions import Condition
from pyrules.campaign.drafts import Attempt, Draft, Fix, Form, OpenDialog, Settings
from pyrules.campaign.entries import Working
from pyrules.campaign.house import House, SavedPlace
from pyrules.campaign.status import Status
from pyrules.campaign.storage.codec import encode
from pyrules.campaign.storage.items import read_item
from pyrules.engine.dice.rolls import Roll
from pyrules.games import catalogue
from tests.campaign.device import Device
from tests.campaign.made import ENTRY, INITIATIVE, result_of, timed
from tests.games.strategies import scenes
from tests.scenes import random_scene

DICE = Roll("stun", "1D10", 4, (4,), mark="typed"), Roll("save", "d100", word="pass")
ATTEMPT = Attempt("dam-fall", {"height": "5"}, House({"a": "b"}, {"t": {"r": "v"}}), DICE)
CONDITIONS = Condition(timed("Stunned", 2), 1, tested=True), Condition(INITIATIVE)
STORED = json.loads(encode(ENTRY))


def assert_stored_whole(result):
    values = {"working/a": Working(result, DICE)}
    assert Device(values).values() == values


@given(scenes(), st.integers())
def test_any_result_comes_back_as_it_was(scene, seed):
    assert_stored_whole(result_of(scene, seed))


@pytest.mark.parametrize("rule", catalogue.rules().values(), ids=lambda rule: rule.id)
def test_every_rules_usual_results_come_back_as_they_were(rule):
    rng = Random(1)
    for _ in range(10):
        inputs, rulings = random_scene(rule, rng)
        examples = {field.name: field.example for field in rule.fields if field.example}
        assert_stored_whole(pyrules.resolve(rule.id, examples | inputs, None, rulings, rng=rng))


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("character/a", Character('<b>Zoë</b> "龍" \\ 🎲', "dam", {"weight": "9"}, extra=True)),
        ("entry/a", ENTRY),
        ("status/a", Status({"hp": 0}, True, "4 head,9 left leg", CONDITIONS)),
        ("place/a", SavedPlace("Wall", "dam-fall", {"height": "35"})),
        ("draft/dam", Draft()),
        ("draft/dam", Draft(Form(borrowed=House(), own={"a": {"hp": "5"}}), member=0)),
        ("draft/dam", Draft(linked=ATTEMPT, fix=Fix(Form(scene={"height": "9" * 30})))),
        ("editor/dam", OpenDialog("SkipDialog", "{}")),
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
        ({"sentence": "x" * 30_000}, "It is far too long."),
    ],
    ids=lambda each: str(each)[:30],
)
def test_a_wrong_shape_is_named(changes, problem):
    with pytest.raises(InputError) as caught:
        read_item("entry/a", json.dumps(STORED | changes), {})
    assert caught.value.problem.startswith(problem)


@pytest.mark.parametrize(
    ("key", "text", "problem"),
    [
        ("clock/dam", "[1,", "not readable JSON"),
        ("clock/dam", "[" * 5000, "nested too deeply"),
        ("omen/a", "1", "no known kind"),
        ("character/a", '{"name": " ", "game": "dam"}', "Give it a name"),
        ("status/a", '{"figures": []}', "should be a set of names"),
        ("status/a", '{"figures": {"hp": -1}}', "out of range"),
        ("status/a", '{"wounds": "4 head,"}', "wounds are damaged"),
        ("status/a", '{"conditions": [{"effect": ["a", "A", "soon"]}]}', "one of moment, timed"),
        ("status/a", '{"conditions": [{"effect": ["a", "A", "timed"]}]}', "no rounds left"),
        ("roll/dam", '{"id": "a", "form": {}, "people": []}', "no result"),
    ],
    ids=lambda each: each[:20],
)
def test_an_unreadable_item_says_why(key, text, problem):
    with pytest.raises(InputError, match=problem):
        read_item(key, text, {})


def test_a_field_that_is_not_known_is_passed_over():
    assert read_item("entry/a", json.dumps(STORED | {"omen": 1}), {}).value.sentence == "Falls."


@pytest.mark.parametrize("half", ["\\ud83c", "\\uD83C", "\ud83c"], ids=["lower", "upper", "raw"])
def test_half_an_emoji_becomes_a_replacement_character(half):
    text = f'{{"name": "\\ud83c\\udfb2 {half}", "game": "dam"}}'
    assert read_item("character/a", text, {}).value.name == "🎲 \ufffd"
