import json

import pytest

from pyrules.campaign.storage import keys
from tests.browser.version_3 import PARTY
from tests.campaign.device import Device, imported, old_file_of
from tests.campaign.sample import VERSION_3, VERSION_3_PARTY

STORED = dict(json.loads(VERSION_3_PARTY)[1:])


@pytest.mark.parametrize("data", [VERSION_3, VERSION_3_PARTY], ids=["short", "party"])
def test_all_but_the_health_records_is_imported_as_it_is_and_can_be_read(data):
    device, items = imported(data), json.loads(data)[1:]
    kept = {key: each for key, each in items if not key.startswith(("health/", "fight/"))}
    texts = {key: text for key, text in device.texts.items() if not keys.STATUS.has(key)}
    assert {key: json.loads(text) for key, text in texts.items()} == kept
    for key in filter(keys.WORKING.has, kept):
        assert device[key].result.sentence == kept[keys.ENTRY(keys.name_of(key))]["sentence"]


@pytest.mark.parametrize("game", PARTY)
def test_the_party_stands_as_it_did(game):
    assert imported(VERSION_3_PARTY).describe(game) == PARTY[game]


def test_what_was_deleted_by_date_or_cleared_by_a_new_fight_still_counts():
    device = imported(VERSION_3)
    assert device.describe("pf2e") == {
        "Ezren": ["0 hit points", "Dead"],
        "Kyra": [f"{24 - 15 + 5 - 7} hit points", "Prone"],
    }
    assert device.describe("dam")["Bors"][0] == "4 wounds"


def test_initiative_is_still_lost_once_the_stun_is_over():
    bors = imported(VERSION_3_PARTY).skip("dam", 4).describe("dam")["Bors"]
    assert bors == ["3 wounds", "Loses initiative", "Soaked"]


def test_a_joint_that_was_tested_this_round_stays_so():
    campaign = imported(VERSION_3_PARTY).campaign()
    [ula] = campaign.party("utaemia")
    assert [each.tested for each in campaign.status(ula).conditions] == [True]


def test_what_the_clock_had_been_turned_back_past_stays_out_of_sight():
    items = STORED | {"clock/dam": [1, 1]}
    assert imported(old_file_of(3, items)).describe("dam")["Bors"] == []


def test_a_damaged_health_record_is_named_and_heals_nobody():
    device = imported(VERSION_3_PARTY)
    items = STORED | {key: {"given": 7} for key in STORED if key.startswith("health/")}
    assert any("status of Kyra" in note for note in device.take(old_file_of(3, items), True).notes)
    assert device.describe("pf2e") == PARTY["pf2e"]


def test_a_damaged_entry_is_named_and_the_rest_comes_in():
    [key] = [key for key, each in STORED.items() if "Soaked" in str(each)]
    device = Device()
    [note] = device.take(old_file_of(3, STORED | {key: STORED[key] | {"effects": 7}})).notes
    assert note == f"Left out as damaged: {key}: It could not be read."
    assert device.describe("dam")["Bors"] == ["3 wounds", "Stunned 4"]
