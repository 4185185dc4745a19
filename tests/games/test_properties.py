import json
from contextlib import suppress
from random import Random

from hypothesis import given, reject, settings
from hypothesis import strategies as st

from pyrules import InputError, odds, resolve
from pyrules.api import set_up
from pyrules.engine import MissingRowError, replace
from pyrules.engine.play.replay import replay
from pyrules.engine.render.links import read_link, write_link
from pyrules.engine.render.terminal import write_result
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
    assert len(result.sentence) <= 300
    assert 0 < len(result.figure) <= 16
    assert all(0 <= wound["after"] <= wound["before"] > 0 for wound in result.outcome["wounds"])
    assert {step["origin"] for step in result.to_json()["steps"]} <= {"rule", "ruling", "stand-in"}
    assert result.sentence in write_result(result)
    assert len(result.chat_text("n" * 60)) < 2000


@given(scenes(), SEEDS)
def test_a_ruling_or_stand_in_is_badged_only_where_it_is_new(scene, seed):
    badged = set()
    for step in rolled(scene, seed).steps:
        fresh = {note for note in step.notes if note not in badged}
        assert set(step.badges) <= {note.origin for note in fresh}
        badged |= {note for note in fresh if note.origin in step.badges}


@thorough
@given(scenes(), SEEDS)
def test_an_input_that_is_declared_not_to_matter_changes_nothing(scene, seed):
    result, setup = rolled(scene, seed), set_up(scene[0], **scene[1])
    relevant = {field.name for field in setup.rule.relevant(setup.given)}
    inputs = {name: value for name, value in scene[1]["inputs"].items() if name in relevant}
    assert rolled((scene[0], scene[1] | {"inputs": inputs}), seed).outcome == result.outcome


@thorough
@given(scenes(), SEEDS)
def test_a_switch_is_offered_only_where_its_other_reading_changes_the_result(scene, seed):
    setup = set_up(scene[0], **scene[1])
    played = replay(setup, (), Random(seed))
    for ruling in setup.rule.rulings:
        if ruling.name in played.result.switches:
            [other] = {each.value for each in ruling.readings} - {setup.rulings[ruling.name]}
            switched = set_up(
                scene[0], **scene[1] | {"rulings": setup.rulings | {ruling.name: other}}
            )
            again = replay(switched, played.kept, Random(seed)).result
            assert (again.outcome, again.rolls) != (played.result.outcome, played.result.rolls)


@given(scenes(), SEEDS)
def test_replaying_the_rolls_gives_the_same_result(scene, seed):
    result = rolled(scene, seed)
    assert resolve(scene[0], **scene[1], rolls=result.rolls) == result
    stored = json.loads(json.dumps(result.to_json()))
    again = resolve(*(stored[name] for name in ("rule", "inputs", "rolls", "rulings", "tables")))
    assert again.outcome == result.outcome


@thorough
@given(scenes(), SEEDS, st.sampled_from(["", "typed", "edited", "rerolled"]))
def test_a_link_gives_the_same_result(scene, seed, mark):
    rolls = {
        name: replace(roll, mark=mark if len(name) % 2 else "")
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
        "rulings": ["lots", "unskilled", "strap", "areas", "edition"],
        "tables": [table.name for table in rule.tables] or ["body"],
        "rolls": [
            "hits",
            "stun_save",
            "part_1",
            "damage",
            "skill",
            "chart",
            "gives_way",
            "reaction",
        ],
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
