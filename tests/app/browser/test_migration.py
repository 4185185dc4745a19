"""Opening a device that has format 1."""

import json

import pytest

from pyrules.campaign.drafts import Settings

from ..simulated.page import Page
from ..stocked import format_1_device


def sentences(device):
    records = [
        json.loads(text) for key, text in device.rows.old.items() if key.startswith("record/")
    ]
    return sorted(record["sentence"] for record in records)


def test_format_1_opens_whole_with_the_words_that_it_had():
    device = format_1_device()
    before = sentences(device)
    app = Page("5e-fall", device).go("log")
    assert sorted(entry.sentence for entry in app.entries()) == before
    assert (device.rows.old, app.text("notices")) == ({}, "")
    assert app.shell.progressed
    app.fill(filter="all")
    for place in range(len(before)):
        assert "could not be read" not in app.open_entry(place).text()
        app.tap_outside()


def test_settings_and_each_games_form_carry_on():
    app = Page("darkterra-fall", format_1_device())
    assert app.device.stored("settings") == {"device": Settings(own_dice=True)}
    assert (app.value("height"), app.picked()) == ("50", ["Zoë <龍>"])


def test_half_entered_dice_carry_on():
    app = Page("dam-throw", format_1_device())
    assert ("Knockout save" in app.text(), app.value(app.die_control())) == (True, "1")
    assert app.tap("Roll the rest").result.inputs["weight"] == "40 kg"


@pytest.mark.parametrize(
    ("sheet", "control"),
    [
        ({"kind": "table", "key": "materials", "texts": {"row.0": "ice"}}, "row.0"),
        ({"kind": "character", "key": "", "texts": {"name": "ice"}}, "name"),
        ({"kind": "name", "key": "", "texts": {"name": "ice"}}, "name"),
    ],
)
def test_an_open_editor_carries_on(sheet, control):
    device = format_1_device()
    device.rows.old["setting/view"] = json.dumps({"rule": "dam-fall", "sheet": sheet})
    assert Page("", device).value(control) == "ice"


def test_an_unreadable_item_is_set_aside():
    device = format_1_device()
    device.rows.old["draft/dam-fall"] = "[1]"
    assert Page("log", device).device.stored("damaged") == {"0/draft/dam-fall": "[1]"}


def test_without_room_format_1_is_left_as_it_was_until_there_is():
    device = format_1_device()
    old, count = dict(device.rows.old), len(sentences(device))
    device.fill_storage()
    app = Page("5e-fall", device)
    device.free_storage()
    assert "could not be converted" in app.roll(3).text("notices")
    assert (device.rows.old, device.rows.rows) == (old, {})
    assert len(app.reload().entries()) == count + 1


def test_what_an_old_tab_had_not_written_is_converted_too():
    device = format_1_device()
    count, key = len(sentences(device)), max(key for key in device.rows.old if "record/" in key)
    journal = json.dumps([{"key": key, "row": {"text": device.rows.old.pop(key)}}])
    assert len(Page("log", device, old_tab={"unwritten": journal}).entries()) == count
