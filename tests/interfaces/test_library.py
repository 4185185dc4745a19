"""The library as a chat bot would use it."""

import json
from fractions import Fraction
from random import Random

import pytest

import pyrules
from pyrules import InputError
from pyrules.engine.render.links import read_link
from tests import icepool_peer as peer

RULES = pyrules.rules()
EXAMPLES = {"height": 20, "weight": 150, "thrower_str": 90, "injury": "sprain"}


def required(rule):
    return {name: EXAMPLES[name] for name, each in rule["inputs"].items() if each["required"]}


def test_a_result_prints_as_one_chat_message():
    armour = dict.fromkeys(peer.BODY, 200) | {"head": 199}
    result = pyrules.resolve(
        "dam-fall", {"height": 99, "weight": 10**6, "armour": armour}, {"hits": 20}
    )
    assert str(result).startswith(f"D.A.M. fall\n{result.sentence}\n")
    assert len(f"{result}") < 2000


def test_the_rules_are_plain_data():
    assert json.loads(json.dumps(RULES)) == RULES
    inputs = RULES["5e-fall"]["inputs"]
    assert inputs["monk_level"].items() >= {"label": "Monk level", "default": 0}.items()
    assert (inputs["monk_level"]["limits"], inputs["height"]["unit"]) == ([0, 20], "ft")
    assert list(inputs["landing"]["choices"]) == ["ground", "liquid", "creature"]
    assert RULES["darkterra-fall"]["rulings"]["unskilled"]["default"] == "each"


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_what_a_rule_says_of_itself_can_be_given_back_to_it(rule):
    def outcome(inputs, rulings=None):
        return pyrules.resolve(rule["id"], inputs, None, rulings, rng=Random(1)).outcome

    defaults = {name: each["default"] for name, each in rule["inputs"].items()}
    readings = {name: each["default"] for name, each in rule["rulings"].items()}
    assert outcome(defaults | required(rule), readings) == outcome(required(rule))
    for name, each in rule["inputs"].items():
        for choice in each["choices"] or ():
            assert outcome(required(rule) | {name: choice})
        if each["limits"]:
            with pytest.raises(InputError, match=f"^{name}: "):
                outcome(required(rule) | {name: each["limits"][1] + 1})


def test_a_curve_needs_no_height_and_agrees_with_icepool():
    rows = pyrules.curve("5e-fall", {"landing": "liquid", "bonus": 5, "hp": 9, "max_hp": 12})
    assert [row["height"] for row in rows] == list(range(0, 201, 10))
    assert (rows[0]["up_to"], rows[-1]["up_to"]) == (9, 100_000)
    for row in rows[1:]:
        theirs = peer.fifth_edition_into_liquid(row["height"], 5, 9, 12)
        assert (row["least"], row["mean"], row["most"]) == peer.curve_row(theirs)
        state = theirs["state"]
        assert row["risks"] == {"down": 1 - state.get("up", 0), "dead": state.get("dead", 0)}


def test_a_given_height_changes_no_curve():
    inputs = {"weight": 180}
    rows = pyrules.curve("dam-fall", inputs)
    assert pyrules.curve("dam-fall", inputs | {"Height": "9 m"}) == rows
    assert [row["height"] for row in rows] == [0, 3, 11, 21, *range(25, 71, 5)]
    assert rows[1]["risks"] == {"unconscious": 0, "stunned": Fraction(7, 10)}


def test_a_curve_ends_with_its_table_and_a_throws_is_by_distance():
    assert pyrules.curve("darkterra-fall")[-1]["up_to"] == 30
    tables = {"high_falls": {"31-40": "50"}}
    assert pyrules.curve("darkterra-fall", tables=tables)[-1]["up_to"] == 40
    rows = pyrules.curve("dam-throw", {"thrower_str": 75, "weight": 180, "material": 3})
    assert [row["distance"] for row in rows] == [0, 3, 11, 16]


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (("utaemia-fumble",), "^rule: .*no curve"),
        (("dam-fall",), "^weight: .*required"),
        (("5e-fall", {"height": "tall"}), "^height: "),
        (("5e-fall", "height=30"), "^input: "),
        (("5e-fall", {3: 30}), "^input: "),
    ],
)
def test_a_mistake_in_a_curve_is_named(question, cause):
    with pytest.raises(InputError, match=cause):
        pyrules.curve(*question)


@pytest.mark.parametrize("site", ["https://a.test/b/", " https://a.test/b/#party "])
def test_a_link_holds_the_result(site):
    result = pyrules.resolve("5e-fall", {"height": 30}, {"damage": "1 2 3"})
    address = pyrules.link(result, site, "Ann")
    assert address.startswith("https://a.test/b/#5e-fall?height=30+ft")
    assert (read_link(address).rolls, read_link(address).who) == ({"damage": "1,2,3"}, "Ann")


@pytest.mark.parametrize("site", ["", "my site", None])
def test_a_link_needs_a_site(site):
    with pytest.raises(InputError, match=r"^site: "):
        pyrules.link(pyrules.resolve("pf2e-fall", {"height": 30}), site)


def test_the_odds_in_words():
    words = pyrules.odds_text("5e-fall", {"height": 10, "hp": 4})
    assert words == "50% to drop to 0. Usually 1 to 6 damage."
