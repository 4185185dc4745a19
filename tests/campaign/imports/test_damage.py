"""Whatever is done to a file, it is refused with a message, or else the page can show it."""

import json
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules import InputError
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.items import pick_wordings
from pyrules.campaign.storage.packing import Wording, read_packed, unpack_text
from pyrules.games import catalogue
from tests.app.simulated.page import Page
from tests.app.stocked import device_with
from tests.campaign.damaging import damage
from tests.campaign.device import Device, read
from tests.campaign.sample import VERSION_1, VERSION_2, VERSION_3_PARTY, VERSION_4

PLAIN = Wording(b"")


@cache
def unpacked(text):
    return unpack_text(read_packed(text), pick_wordings(read(VERSION_2).texts.items()))


def damaged_file(sample, rng):
    """Return a file and the name of its damaged item. A packed working is damaged inside."""
    header, *pairs = json.loads(sample)
    pair = rng.choice(pairs)
    name = keys.name_of(pair[0])
    if sample is VERSION_2 and keys.WORKING.has(pair[0]) and rng.random() < 0.9:
        working = json.loads(unpacked(json.dumps(pair[1])))
        damage(rng.choice([working, working[0], working[0]]), rng)
        pair[1] = json.loads(PLAIN.pack(json.dumps(working).encode()))
        pairs.append([keys.WORDING(PLAIN.name), json.loads(PLAIN.text)])
        header["items"] += 1
    else:
        damage(header if rng.random() < 0.02 else pair, rng)
    return json.dumps([header, *pairs]).encode(), name


def draw(writes, name):
    """Return Party, opened, and the entry of this name, as the page and the clipboard get them."""
    app, texts = Page("party", device_with(writes)), []
    campaign = app.runner.app.campaign
    assert campaign.list_damaged() == {}
    for game in campaign.parties.keys() & set(catalogue.GAME_IDS):
        app.switch_game(game)
        texts += [app.tap(f"#member-{key}").text() for key in campaign.party(game)]
    texts.append(app.go("log").send("open_entry", name).text())
    if app.buttons("Share"):
        texts.append(app.tap("Share").text())
    return "".join(texts).encode()


def try_damage(sample, rng):
    data, name = damaged_file(sample, rng)
    device, problem = Device(), ""
    try:
        plan = device.take(data)
    except InputError as error:
        problem = error.problem
    if problem:
        assert len(problem.encode()) < 400
    else:
        assert 0 < len(draw(plan.new, name)) < 10**6
        assert read(device.export()).texts == device.texts


@pytest.mark.parametrize(
    "sample", [VERSION_1, VERSION_2, VERSION_3_PARTY, VERSION_4], ids=["1", "2", "3", "4"]
)
@settings(max_examples=settings.default.max_examples // 4)
@given(st.integers())
def test_whatever_import_accepts_the_page_can_show(sample, seed):
    try_damage(sample, Random(seed))
