import json

import pytest

from pyrules.campaign.storage import keys
from pyrules.campaign.storage.items import pick_wordings
from pyrules.campaign.storage.packing import lay_out, read_packed, unpack_text
from tests.browser.version_2 import TRAPS
from tests.campaign.device import imported, old_file_of
from tests.campaign.sample import VERSION_2, VERSION_2_FIGHTS

STORED = dict(json.loads(VERSION_2)[1:])


@pytest.fixture(scope="module")
def device():
    return imported(VERSION_2)


def test_the_backup_is_imported_as_it_is_with_only_statuses_added(device):
    texts = {key: json.loads(text) for key, text in device.texts.items()}
    assert {key: each for key, each in texts.items() if not keys.STATUS.has(key)} == STORED


def test_every_working_is_read_with_nothing_left_out(device):
    wordings = pick_wordings(device.texts.items())
    for key in filter(keys.WORKING.has, STORED):
        stored = unpack_text(read_packed(device.texts[key]), wordings)
        assert json.loads(lay_out(device[key])) == json.loads(stored)
        assert device[key].result.sentence == STORED[keys.ENTRY(keys.name_of(key))]["sentence"]


def test_each_value_of_a_list_is_in_its_place(device):
    """Effects, notes and columns are stored by position."""
    conditions = device["status/bors"].conditions + device["status/ann"].conditions
    effects = {each.effect.kind: each.effect for each in conditions}
    stun = device["working/fall"].result.aftermath[0]
    assert (stun.kind, stun.name, stun.lasts, stun.icon) == ("stunned", "Stunned", 6, "dazed")
    assert effects["loses_initiative"].waits_for == ("stunned", "unconscious")
    assert effects["sprain"].part == "left hand"
    result = device["working/fall"].result
    [step] = [step for step in result.steps if step.wound == 1]
    roll, note = step.roll, step.notes[0]
    assert (step.label, note.origin, note.title) == ("Wound 1", "stand-in", "Body chart (house)")
    assert (roll.name, roll.dice, roll.total, roll.mark) == ("part_1", "d100", 3, "typed")
    assert result.rolls["knockout_save"].word == "pass"


def test_a_stun_that_was_moved_onto_this_clock_has_the_rounds_that_party_showed(device):
    assert device.describe("dam")["Sir Bors"][1:] == ["Stunned 5", "Soaked"]


def test_only_the_uncleared_falls_of_the_present_fight_count():
    assert imported(VERSION_2_FIGHTS).describe("pf2e") == {
        "Old Tom": ["10 hit points"],  # he was killed in the fight before
        "Napper": ["20 hit points"],  # he was knocked out in it
        "Kyra": [f"{24 + 5 - 15} hit points", "Prone"],
        "Ezren": ["0 hit points", "Dead", "Prone"],
        "Valeros": ["0 hit points", "Unconscious", "Prone", "Dying"],
        "Merisiel": [f"{36 - 10} hit points", "Prone", "Soaked"],  # her later fall was cleared
    }


def test_a_death_in_the_present_fight_outlasts_it_and_dying_does_not():
    party = imported(VERSION_2_FIGHTS).start_fight("pf2e", healing=True).describe("pf2e")
    assert (party["Ezren"], party["Valeros"]) == (["0 hit points", "Dead"], ["30 hit points"])


def describe_traps(version, rows):
    kept = [key for key in rows if not key.startswith(("draft", "editor", "settings", "converted"))]
    device = imported(old_file_of(version, {key: json.loads(rows[key]["text"]) for key in kept}))
    party = device.describe("5e") | device.describe("pf2e")
    return {name: ", ".join(words) for name, words in party.items()}


@pytest.mark.parametrize(
    ("name", "standing"),
    [
        pytest.param("Asleep", "0 hit points, Unconscious", id="Unconscious, added by hand"),
        pytest.param("Dying", "0 hit points, Unconscious, Dying", id="Dying, added by hand"),
        pytest.param("Hanger", "15 hit points, Hanging, Prone", id="Hanging, and then a fall"),
        pytest.param("Cleared", "0 hit points, Unconscious, Prone", id="down, the fall cleared"),
        pytest.param("Healed", "1 hit point, Prone", id="woken, the fall not cleared"),
        pytest.param("Twice", "20 hit points, Prone", id="falls of 11 and 9 from 40"),
        pytest.param("Stale", "18 hit points, Prone", id="30 typed once, falls of 5 and 7"),
        pytest.param("Dropped", "0 hit points, Unconscious, Prone, Dying", id="Dying, by a fall"),
    ],
)
def test_a_character_comes_out_as_party_showed_them(name, standing):
    assert describe_traps(2, TRAPS["rows"])[name] == standing


def test_what_version_3_had_converted_stays_as_it_showed_it_but_for_what_was_added_by_hand():
    rows = {key: row for key, row in (TRAPS["rows"] | TRAPS["changed by version 3"]).items() if row}
    assert describe_traps(3, rows) == {
        "Asleep": "40 hit points, Unconscious",
        "Dying": "20 hit points, Dying",
        "Hanger": "15 hit points, Prone",
        "Cleared": "40 hit points, Prone",
        "Healed": "0 hit points, Unconscious, Prone",
        "Twice": "31 hit points, Prone",
        "Stale": "23 hit points, Prone",
        "Dropped": "0 hit points, Unconscious, Prone",
    }
