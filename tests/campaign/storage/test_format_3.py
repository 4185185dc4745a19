import json

import pytest

from pyrules.campaign.conditions import open_wounds
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.codec import encode
from tests.campaign.device import Device
from tests.campaign.sample import VERSION_3

STORED = dict(json.loads(VERSION_3)[1:])


@pytest.fixture(scope="module")
def device():
    restored = Device()
    assert restored.take(VERSION_3).damaged == ()
    return restored


def test_every_item_is_imported_and_read_with_nothing_left_out(device):
    assert device.texts.keys() == STORED.keys()
    for key, stored in STORED.items():
        if not keys.is_among(key, (keys.WORKING, keys.WORDING)):
            assert json.loads(encode(device[key])) == stored


def test_a_working_keeps_the_numbers_that_its_roll_did_not_need(device):
    workings = device.campaign().all_of(keys.WORKING).values()
    assert {each.unneeded.get("bonus") for each in workings} == {"9", None}


def test_the_party_stands_as_it_did(device):
    campaign = device.campaign()
    ezren, kyra = (campaign.hit_points(key) for key, _ in campaign.party("pf2e"))
    assert ezren.dead  # by a fall that was deleted by date
    assert (kyra.present, kyra.temporary) == (24 - 15 + 5 - 7, 0)
    [(bors, _)] = campaign.party("dam")
    cleared = campaign.health(bors).cleared
    assert len(open_wounds(campaign.entries_of(bors), campaign.clock("dam"), cleared)) == 4
