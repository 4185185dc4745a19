import json

import pytest

import pyrules
from pyrules.campaign.clock import Moment
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.codec import encode
from pyrules.campaign.storage.items import Item, read_item, wordings_in
from pyrules.campaign.storage.packing import laid_out, read_packed, unpacked_text
from tests.campaign.device import Device, read
from tests.campaign.sample import VERSION_2, VERSION_2_DEVICE, VERSION_2_FIGHTS

STORED = dict(json.loads(VERSION_2)[1:])
ON_THE_DEVICE = json.loads(VERSION_2_DEVICE)


@pytest.fixture(scope="module")
def device():
    restored = Device()
    assert restored.take(VERSION_2).damaged == ()
    return restored


def test_the_sample_has_every_kind_of_item():
    newer = {keys.HEALTH.word, keys.FIGHT.word, keys.CONVERTED.word}
    assert {keys.word_of(key) for key in STORED | ON_THE_DEVICE} == keys.KINDS.keys() - newer


def test_the_backup_is_imported_with_nothing_left_out(device):
    imported = {key: json.loads(text) for key, text in device.texts.items()}
    assert {key: each for key, each in imported.items() if not keys.HEALTH.has(key)} == STORED


def test_every_item_is_read_with_nothing_left_out():
    # The form no longer offers recent values, and each game's draft holds its own units.
    retired = {"draft/dam": "recent", "settings/device": "units"}
    for key, whole in (STORED | ON_THE_DEVICE).items():
        stored = {k: v for k, v in whole.items() if k != retired[key]} if key in retired else whole
        if not keys.WORKING.has(key):
            assert json.loads(encode(read_item(key, json.dumps(stored), {}).value)) == stored


def test_every_working_is_read_with_nothing_left_out(device):
    wordings = wordings_in(device.texts.items())
    for key in filter(keys.WORKING.has, STORED):
        stored = unpacked_text(read_packed(device.texts[key]), wordings)
        assert json.loads(laid_out(device[key])) == json.loads(stored)
        assert device[key].result.sentence == STORED[keys.ENTRY(keys.name_of(key))]["sentence"]


def test_each_value_of_a_list_is_in_its_place(device):
    """Wounds, effects, notes, moments and columns are stored by position."""
    entry, result = device["entry/fall"], device["working/fall"].result
    assert (entry.at, entry.moved_to) == (Moment(fight=3, round=500), Moment(fight=2, round=1))
    assert vars(entry.wounds[0]) == {"part": "head", "before": 14, "after": 9}
    stun, weapon = entry.effects[-1], device["entry/weapon"].effects[0]
    assert (stun.kind, stun.name, stun.lasts, stun.icon) == ("stunned", "Stunned", 6, "dazed")
    assert entry.effects[0].waits_for == ("stunned", "unconscious")
    assert (weapon.spot, weapon.ending) == ((5, -5), "Picks it up")
    assert device["entry/sprain"].effects[0].part == "left hand"
    [step] = [step for step in result.steps if step.wound == 1]
    roll, note = step.roll, step.notes[0]
    assert (step.label, note.origin, note.title) == ("Wound 1", "stand-in", "Body chart (house)")
    assert (roll.name, roll.dice, roll.total, roll.mark) == ("part_1", "d100", 3, "typed")
    assert result.rolls["knockout_save"].word == "pass"


def test_the_party_stands_as_it_did(device):
    assert device.standing("bors") == {"Stunned": 5, "Soaked": None}
    assert device.standing("ann", "utaemia")["Sprained left wrist"] is None
    assert device.standing("mira", "5e") == {"Prone": None, "Unconscious": None}


def converted(data):
    device = Device()
    device.texts = dict(read(data).texts)
    return device.campaign()


def standing(campaign):
    return {
        character.name: (
            campaign.hit_points(key).present,
            [each.effect.name for each in campaign.conditions(key)],
        )
        for key, character in campaign.party("pf2e")
    }


def test_each_has_what_their_last_uncleared_fall_in_the_present_fight_left():
    assert standing(converted(VERSION_2_FIGHTS)) == {
        "Old Tom": (10, []),  # killed in the fight before
        "Napper": (20, []),  # knocked out in it
        "Kyra": (24 + 5 - 15, ["Prone"]),
        "Ezren": (0, ["Dead", "Prone"]),
        "Valeros": (0, ["Unconscious", "Prone"]),
        "Merisiel": (36 - 10, ["Prone", "Soaked"]),  # her later fall was cleared
    }


def test_a_death_in_the_present_fight_outlasts_it():
    campaign = converted(VERSION_2_FIGHTS).holding([("clock/pf2e", Item(Moment(3, 1)))])
    assert standing(campaign)["Ezren"] == (0, ["Dead"])


def corrected(name, **inputs):
    """How they stand once their last fall has these inputs."""
    campaign = converted(VERSION_2_FIGHTS)
    theirs = [each for each in campaign.all_of(keys.ENTRY).items() if each[1].who == name]
    key, entry = max(theirs, key=lambda each: each[1].time)
    revised = entry.showing(pyrules.resolve("pf2e-fall", inputs))
    return standing(campaign.holding([(keys.ENTRY(key), Item(revised))]))[name]


def test_a_death_that_a_new_fight_had_ended_stays_ended_through_a_correction():
    assert corrected("Old Tom", height=120, max_hp=10) == (10, [])


def test_correcting_a_converted_fall_moves_the_present_figure():
    assert corrected("Kyra", height=20, max_hp=40, hp=24, temp_hp=5) == (19, ["Prone"])
