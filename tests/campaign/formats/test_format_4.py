import json

from pyrules.campaign.storage import keys
from pyrules.campaign.storage.codec import encode
from tests.campaign.device import imported
from tests.campaign.sample import VERSION_4

STORED = dict(json.loads(VERSION_4)[1:])


def test_the_sample_has_every_kind_of_item_that_a_backup_can():
    assert set(map(keys.word_of, STORED)) == {kind.word for kind in keys.BACKUP_KINDS}


def test_every_item_is_imported_and_read_with_nothing_left_out():
    device = imported(VERSION_4)
    assert device.texts.keys() == STORED.keys()
    for key, stored in STORED.items():
        if keys.WORKING.has(key):
            assert device[key].result.sentence == STORED[keys.ENTRY(keys.name_of(key))]["sentence"]
        else:
            assert json.loads(encode(device[key])) == stored


def test_the_party_stands_as_it_did():
    device = imported(VERSION_4)
    assert device.describe("dam") == {"Bors": ["4 wounds", "Stunned 4"]}
    assert device.describe("utaemia") == {"Ula": ["Sprained left wrist"]}
    assert device.describe("pf2e") == {
        "Kyra": ["40 hit points", "3 temporary", "Prone"],
        "Valeros": ["0 hit points", "Unconscious", "Prone", "Dying 1"],
        "Orc": ["0 hit points", "Dead", "Prone"],
    }
