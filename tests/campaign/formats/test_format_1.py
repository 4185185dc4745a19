import json

import pytest

from pyrules.campaign.clock import Moment
from pyrules.campaign.storage import keys
from pyrules.engine import Setup
from pyrules.engine.play.replay import replay
from pyrules.games import catalogue
from tests.campaign.device import Device, imported, read
from tests.campaign.sample import VERSION_1

OLD = dict(json.loads(VERSION_1)[1:])
BORS, ANN, ZOE = "269ef2a74de452e6b438", "6b0d6f03675a1600a35a", "95315d9dc9f81818e811"
BORSS_FALL = "record/0c5ca6a3a4506513270e"


def file_of(items):
    header = {"format": "hard-landing", "version": 1, "items": len(items)}
    return json.dumps([header, *items.items()]).encode()


def assert_same_record(entry, old):
    for name in ("time", "game", "title", "sentence", "rule", "character", "who"):
        assert getattr(entry, name) == old.get(name, "")
    assert (entry.at, list(entry.marks)) == (Moment(1, old["round"]), old.get("marks", []))


def assert_same_working(working, old):
    new = working.result.to_json()
    for name, value in old.items():
        if name == "steps":
            for step, old_step in zip(new[name], value, strict=True):
                assert {key: step[key] for key in old_step} == old_step
        elif name == "aftermath":
            for effect, old_effect in zip(new[name], value, strict=True):
                for key in ("kind", "name", "lasts", "part", "spot"):
                    assert effect.get(key) == old_effect.get(key)
        else:
            assert new[name] == value


@pytest.mark.parametrize("key", [key for key in OLD if key.startswith("record/")])
def test_every_record_opens_word_for_word(key):
    assert_same_record(imported(VERSION_1)[key.replace("record", "entry")], OLD[key])


@pytest.mark.parametrize("key", [key for key in OLD if key.startswith("working/")])
def test_every_working_opens_word_for_word_and_replays_to_its_outcome(key):
    working = imported(VERSION_1)[key]
    assert_same_working(working, OLD[key])
    result = working.result
    setup = Setup(catalogue.find_rule(result.rule), result.inputs, result.rulings, result.tables)
    assert replay(setup, working.rolls).result.outcome == OLD[key]["outcome"]


def test_characters_and_house_rules_carry_on():
    device = imported(VERSION_1)
    for key in (f"character/{each}" for each in (BORS, ANN, ZOE)):
        assert vars(device[key]) == {**OLD[key], "extra": False}
    dam, darkterra = map(device.campaign().house, ("dam", "darkterra"))
    assert (dam.rulings, dam.tables) == (
        {"lots": "keep_total"},
        {"materials": {"deep snow": "0.4"}},
    )
    assert darkterra.tables == {"high_falls": {"31-45": "2D10x4"}}


def test_the_party_stands_as_it_did():
    device = imported(VERSION_1)
    assert device["clock/dam"] == Moment(1, 2)
    assert device.describe("dam")["Sir Bors"] == ["2 wounds", "Stunned 5", "Soaked"]
    ann = {each.label: each.tested for each in device[f"status/{ANN}"].conditions}
    assert ann == {
        "Sprained left wrist": True,
        "Stunned 4": False,
        "−30 to attack and defence 20": False,
        "Losing turns 1": False,
    }
    assert device[f"status/{ZOE}"].wound_count == 2


@pytest.mark.parametrize(("ends", "due"), [({}, True), ({"loses_initiative": 7}, False)])
def test_lost_initiative_falls_due_unless_it_was_dismissed(ends, due):
    items = {**OLD, "clock/dam": 7, BORSS_FALL: {**OLD[BORSS_FALL], "ends": ends}}
    assert ("Loses initiative" in imported(file_of(items)).describe("dam")["Sir Bors"]) == due


def test_it_is_the_same_campaign_after_a_trip_through_todays_format():
    again = imported(imported(VERSION_1).export())
    plan = again.plan(VERSION_1)
    assert (again.values(), plan.new, plan.differences) == (imported(VERSION_1).values(), (), ())


@pytest.mark.parametrize(
    ("items", "scope"),
    [(OLD, "everything"), ({"ruling/dam/lots": "equal"}, "house"), ({"clock/dam": 2}, "part")],
)
def test_what_a_file_holds_is_told_from_its_items(items, scope):
    assert read(file_of(items)).scope == scope


def test_a_default_ruling_and_a_reset_table_are_not_kept():
    assert read(file_of({"ruling/dam/lots": "equal", "table/body": {}})).texts == {}


def test_every_table_goes_to_its_game():
    tables = ["body", "logical_parts", "materials", "crits", "high_falls", "fumble"]
    campaign = Device()
    campaign.texts = read(file_of({f"table/{name}": {"a": "b"} for name in tables})).texts
    houses = map(campaign.campaign().house, ("dam", "darkterra", "utaemia"))
    assert {name for house in houses for name in house.tables} == set(tables)


def test_a_damaged_record_is_named_and_the_rest_comes_in():
    device = Device()
    [note] = device.take(file_of({**OLD, BORSS_FALL: {**OLD[BORSS_FALL], "round": "one"}})).notes
    assert keys.name_of(BORSS_FALL) in note
    assert device.describe("dam")["Sir Bors"] == ["Soaked"]


def test_what_happened_before_the_clock_was_skipped_back_still_shows():
    late = OLD | {BORSS_FALL: OLD[BORSS_FALL] | {"round": 20}}
    device = imported(file_of(dict(reversed(late.items()))))
    assert device["entry/0c5ca6a3a4506513270e"].at == Moment(1, 20)
    assert [wound.after for wound in device[f"status/{BORS}"].list_wounds()] == [9, 11]


def test_a_converted_entry_goes_by_its_title_and_not_by_one_of_its_inputs():
    entries = imported(VERSION_1).campaign().list_all(keys.ENTRY).values()
    assert {entry.brief for entry in entries} == {""}
