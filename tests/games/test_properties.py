import json
from contextlib import suppress
from random import Random

from hypothesis import given, reject, settings
from hypothesis import strategies as st
from pyrules.campaign.workings import result_from
from pyrules.engine.links import read_link, write_link
from pyrules.engine.replay import replay
from pyrules.engine.text import chat_text, full_text

from pyrules import InputError, odds, resolve
from pyrules.api import set_up
from pyrules.engine.errors import MissingRowError
from pyrules.games import catalogue

from .strategies import ANYTHING, KEYS, NEARLY_RIGHT, RULES, scenes

SEEDS = st.integers(0, 10**6)
thorough = settings(max_examples=settings.default.max_examples * 4)


def rolled(scene, seed):
    try:
        return resolve(scene[0], **scene[1], rng=Random(seed))
    except MissingRowError:
        reject()


@thorough
@given(scenes(), SEEDS)
def test_any_legal_input_resolves_and_armour_never_raises_a_wound(scene, seed):
    result = rolled(scene, seed)
    assert result.sentence.endswith(".")
    assert all(0 <= wound["after"] <= wound["before"] > 0 for wound in result.outcome["wounds"])
    assert {step["origin"] for step in result.to_json()["steps"]} <= {"rule", "ruling", "stand-in"}
    assert result.sentence in full_text(result)
    assert len(chat_text(result, "n" * 60)) < 2000


@given(scenes(), SEEDS)
def test_replaying_the_rolls_gives_the_same_result(scene, seed):
    result = rolled(scene, seed)
    assert resolve(scene[0], **scene[1], rolls=result.rolls) == result
    stored = json.loads(json.dumps(result.to_json()))
    again = resolve(*(stored[name] for name in ("rule", "inputs", "rolls", "rulings", "tables")))
    assert again.outcome == result.outcome
    assert result_from(stored) == result


@thorough
@given(scenes(), SEEDS, st.sampled_from(["", "typed", "edited", "rerolled"]))
def test_a_link_gives_the_same_result(scene, seed, mark):
    rolls = {
        name: roll._replace(mark=mark if len(name) % 2 else "")
        for name, roll in rolled(scene, seed).rolls.items()
    }
    result = resolve(scene[0], **scene[1], rolls=rolls)
    link = read_link("https://a.test/b/#" + write_link(catalogue.find_rule(scene[0]), result))
    setup = set_up(link.rule, link.inputs, link.rulings, link.tables)
    assert link.is_result
    assert replay(setup, (), None, link.rolls, link.marks).result == result


@settings(max_examples=settings.default.max_examples * 15)
@given(scenes(), st.data())
def test_bad_input_only_ever_raises_a_short_input_error(scene, data):
    rule, arguments = catalogue.find_rule(scene[0]), {**scene[1], "rolls": {}}
    names = {
        "inputs": [field.name for field in rule.fields] + ["armour.head", "impact_armour.neck"],
        "rulings": ["lots", "unskilled", "strap"],
        "tables": [table.name for table in rule.tables] or ["body"],
        "rolls": ["hits", "stun_save", "part_1", "damage", "skill", "chart", "gives_way"],
    }
    group = data.draw(st.sampled_from(list(names)))
    key = data.draw(st.one_of(*[st.sampled_from(names[group])] * 3).map(str) | KEYS)
    value = data.draw(ANYTHING)
    arguments[group] = {**arguments[group], key: value} if data.draw(st.integers(0, 9)) else value
    try:
        message = resolve(rule.id, **arguments, rng=Random(0)).sentence
    except InputError as error:
        message = str(error)
    assert 0 < len(message) < 400
    assert message.isprintable()


@given(ANYTHING, ANYTHING)
def test_a_bad_rule_is_an_input_error(rule, inputs):
    for function in (resolve, odds):
        with suppress(InputError):
            raise AssertionError(function(rule, inputs))


@thorough
@given(RULES, st.lists(st.tuples(st.text(max_size=3) | NEARLY_RIGHT, NEARLY_RIGHT), max_size=4))
def test_a_damaged_link_only_ever_raises_an_input_error(rule, pairs):
    starts = ["", "roll.", "table.", "ruling.", "height", "table.body", "roll.hits", "typed"]
    query = "&".join(f"{starts[len(value) % 8]}{key}={value}" for key, value in pairs)
    with suppress(InputError):
        link = read_link(f"{rule.id}?{query}")
        setup = set_up(link.rule, link.inputs, link.rulings, link.tables)
        assert replay(setup, (), Random(0), link.rolls, link.marks).result.rule == rule.id
