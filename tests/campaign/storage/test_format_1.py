import json

import pytest

from pyrules import InputError
from pyrules.campaign.clock import Moment
from pyrules.campaign.conditions import already_used, open_wounds
from pyrules.campaign.drafts import Logged, Settings, Unsaved
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.format_1_device import converted_device
from pyrules.campaign.storage.items import read_item
from pyrules.engine import Setup
from pyrules.engine.play.replay import replay
from pyrules.games import catalogue
from tests.campaign.device import Device, read
from tests.campaign.sample import VERSION_1, VERSION_1_DEVICE

OLD = dict(json.loads(VERSION_1)[1:])
BORS, ANN, ZOE = "269ef2a74de452e6b438", "6b0d6f03675a1600a35a", "95315d9dc9f81818e811"
BORSS_FALL = "record/0c5ca6a3a4506513270e"


def file_of(items):
    header = {"format": "hard-landing", "version": 1, "items": len(items)}
    return json.dumps([header, *items.items()]).encode()


def opened(data=VERSION_1):
    device = Device()
    assert device.take(data).damaged == ()
    return device


def device_values(**more):
    texts = {key: json.dumps(each) for key, each in (json.loads(VERSION_1_DEVICE) | more).items()}
    return {key: read_item(key, item.text, {}).value for key, item in converted_device(texts)}


def assert_same_record(entry, old):
    for name in ("time", "game", "title", "sentence", "rule", "character", "who", "cause"):
        assert getattr(entry, name) == old.get(name, "")
    assert (entry.at, list(entry.marks)) == (Moment(1, old["round"]), old.get("marks", []))
    assert [vars(wound) for wound in entry.wounds] == old.get("wounds", [])
    assert list(entry.cleared) == old.get("cleared", [])
    assert [each.name for each in entry.effects] == [
        each["name"] for each in old.get("effects", ())
    ]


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
    assert_same_record(opened()[key.replace("record", "entry")], OLD[key])


@pytest.mark.parametrize("key", [key for key in OLD if key.startswith("working/")])
def test_every_working_opens_word_for_word_and_replays_to_its_outcome(key):
    working = opened()[key]
    assert_same_working(working, OLD[key])
    result = working.result
    setup = Setup(catalogue.find_rule(result.rule), result.inputs, result.rulings, result.tables)
    assert replay(setup, working.rolls).result.outcome == OLD[key]["outcome"]


def test_characters_and_house_rules_carry_on():
    device = opened()
    for key in (f"character/{each}" for each in (BORS, ANN, ZOE)):
        assert vars(device[key]) == {**OLD[key], "extra": False}
    dam, darkterra = map(device.campaign().house, ("dam", "darkterra"))
    assert (dam.rulings, dam.tables) == (
        {"lots": "keep_total"},
        {"materials": {"deep snow": "0.4"}},
    )
    assert darkterra.tables == {"high_falls": {"31-45": "2D10x4"}}


def test_the_party_stands_as_it_did():
    device = opened()
    campaign, now = device.campaign(), Moment(1, 2)
    assert device["clock/dam"] == now
    assert device.standing(BORS) == {"Stunned": 5, "Soaked": None}
    assert device.standing(ANN, "utaemia") == {
        "Sprained left wrist": None,
        "Stunned": 4,
        "−30 to attack and defence": 20,
        "Losing turns": 1,
    }
    assert [len(open_wounds(campaign.entries_of(each), now)) for each in (BORS, ZOE)] == [2, 2]
    assert already_used(campaign.entries_of(ANN), "17383d9c172411e20b8f", Moment(1, 1))


@pytest.mark.parametrize(("ends", "due"), [({}, True), ({"loses_initiative": 7}, False)])
def test_lost_initiative_falls_due_unless_it_was_dismissed(ends, due):
    items = {**OLD, "clock/dam": 7, BORSS_FALL: {**OLD[BORSS_FALL], "ends": ends}}
    assert ("Loses initiative" in opened(file_of(items)).standing(BORS)) == due


def test_it_is_the_same_campaign_after_a_trip_through_format_2():
    again = opened(opened().export())
    merge = again.plan(VERSION_1)
    assert (again.values(), merge.new, merge.differing) == (opened().values(), (), ())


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


def test_a_damaged_item_is_named():
    with pytest.raises(InputError, match=f"{BORSS_FALL}.*round should be a whole number"):
        read(file_of({**OLD, BORSS_FALL: {**OLD[BORSS_FALL], "round": "one"}}))


def test_settings_and_each_games_form_carry_on():
    values = device_values()
    assert set(values) == {"settings/device", "draft/dam", "draft/darkterra", "draft/utaemia"}
    assert values["settings/device"] == Settings(own_dice=True)
    darkterra = values["draft/darkterra"]
    assert (darkterra.texts, darkterra.picked) == ({"height": "50", "height.unit": "m"}, (ZOE,))
    assert darkterra.card == Logged(("81e7e8e25d940ed90475",))


def test_half_entered_dice_carry_on():
    draft = device_values()["draft/dam"]
    [attempt] = draft.pending.attempts
    assert (draft.rule, draft.texts["weight.unit"], draft.pending.typed) == ("dam-throw", "kg", "1")
    house = attempt.house
    setup = Setup(catalogue.find_rule(attempt.rule), attempt.inputs, house.rulings, house.tables)
    assert replay(setup, attempt.rolls).waiting.name == "knockout_save"


def test_an_open_editor_carries_on():
    view = {"sheet": {"kind": "table", "key": "materials", "texts": {"row.0": "ice"}}}
    values = device_values(**{"setting/view": view})
    assert values["editor/table/dam/materials"] == Unsaved({"row.0": "ice"}, {}, showing=True)


def test_an_unreadable_draft_is_set_aside():
    assert device_values(**{"draft/dam-fall": [1]})["damaged/0/draft/dam-fall"] == "[1]"


@pytest.mark.parametrize("left", [0, 1])
def test_a_fall_with_no_wound_left_is_healed(left):
    fall = OLD[BORSS_FALL]
    old = OLD | {BORSS_FALL: fall | {"cleared": list(range(left, len(fall["wounds"])))}}
    assert opened(file_of(old))["entry/0c5ca6a3a4506513270e"].healed is (left == 0)


def test_what_happened_before_the_clock_was_skipped_back_still_shows():
    late = OLD | {BORSS_FALL: OLD[BORSS_FALL] | {"round": 20}}
    entries = {"fall": opened(file_of(dict(reversed(late.items()))))["entry/0c5ca6a3a4506513270e"]}
    assert entries["fall"].at == Moment(1, 20)
    assert [each.wound.after for each in open_wounds(entries, Moment(1, 2))] == [9, 11]


def test_a_converted_entry_goes_by_its_title_and_not_by_one_of_its_inputs():
    entries = opened(VERSION_1).campaign().all_of(keys.ENTRY).values()
    assert {entry.brief for entry in entries} == {""}
