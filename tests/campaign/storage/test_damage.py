"""Whatever is done to a file, it is refused with a message, or else the page can show it."""

import json
from contextlib import suppress
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules import InputError
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.items import read_item, wordings_in
from pyrules.campaign.storage.loaded import Campaign
from pyrules.campaign.storage.packing import Wording, read_packed, unpacked_text
from pyrules.engine.frozen import replace
from pyrules.engine.render.links import write_link
from pyrules.games import catalogue
from tests.campaign.device import Device, read
from tests.campaign.sample import VERSION_1, VERSION_2
from web.app.components.result.model import Explained
from web.app.screens.log import dialogs as log_dialogs
from web.app.screens.log import view as log_view
from web.app.screens.log.model import CorrectionDialog, EntryDialog, LogPage
from web.app.screens.party import view as party_view
from web.app.screens.party.model import Roster
from web.app.session.session import Session
from web.app.widgets.regions import whole

JUNK = [
    *(None, True, 0, 1, -1, 2, 99, 0.5, 10**14, -(10**14), 10**15 - 1, 10**40, float("nan")),
    *("", " ", "-", "\ud800", "\0", "<b>", "x" * 3000, "dam", "5e", "dam-fall", "head", "legs"),
    *("after", "timed", "lasting", "stunned", [], {}, [[]], [0], [1, 2], [""], {"": ""}, {"a": 1}),
    json.loads("[" * 190 + "]" * 190),
]
PLAIN = Wording(b"")


def places(value):
    names = value if type(value) is dict else range(len(value)) if type(value) is list else ()
    for name in names:
        yield value, name
        yield from places(value[name])


def damage(value, rng):
    for _ in range(rng.choice([1, 1, 2, 3])):
        if not (every := list(places(value))):
            return
        (holder, name), (source, other) = rng.choice(every), rng.choice(every)
        alike = [each for each in JUNK if type(each) is type(holder[name])]
        new = rng.choice([rng.choice(JUNK), rng.choice(alike or JUNK), source[other]])
        if rng.random() < 0.1:
            del holder[name]
        else:
            holder[name] = json.loads(json.dumps(new))


@cache
def unpacked(text):
    return unpacked_text(read_packed(text), wordings_in(read(VERSION_2).texts.items()))


def damaged_file(sample, rng):
    """And the name of the item that was damaged. A packed working is damaged inside."""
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


def as_launched(texts):
    """Only a working may turn out to be unreadable once it is stored."""
    items, wordings = [], wordings_in(texts.items())
    for key, text in texts.items():
        with suppress(*[InputError] * keys.WORKING.has(key)):
            items.append((key, read_item(key, text, wordings)))
    return Campaign().holding(items)


def drawn(campaign, name):
    """Party, the Log and the entry of this name, as the page and the clipboard get them."""
    roster = Roster(frozenset(campaign.items_of(keys.CHARACTER)))
    explained = Explained(name, frozenset(range(30)))
    session = Session("dam", campaign=campaign)
    regions = log_view.screen(session, LogPage("all"))
    for game in campaign.parties.keys() & set(catalogue.GAME_IDS):
        regions += party_view.screen(replace(session, game_id=game), roster)
    regions += [
        log_dialogs.view(session, each(entry=name), explained)
        for each in (EntryDialog, CorrectionDialog)
    ]
    texts = list(map(whole, regions))
    if working := campaign.get(keys.WORKING(name)):
        texts.append(str(working.result))
        with suppress(InputError):
            texts.append(write_link(catalogue.find_rule(working.result.rule), working.result, ""))
    return "".join(texts).encode()


def try_damage(sample, rng):
    data, name = damaged_file(sample, rng)
    device, problem = Device(), ""
    try:
        device.take(data)
    except InputError as error:
        problem = error.problem
    if problem:
        assert len(problem.encode()) < 400
    else:
        assert 0 < len(drawn(as_launched(device.texts), name)) < 10**6
        assert read(device.export()).texts == device.texts


@pytest.mark.parametrize("sample", [VERSION_1, VERSION_2], ids=["format 1", "format 2"])
@settings(max_examples=settings.default.max_examples * 2)
@given(st.integers())
def test_whatever_import_accepts_the_page_can_show(sample, seed):
    try_damage(sample, Random(seed))
