import json

from web.app.browser.starting import read_storage

from ..simulated.page import Page
from ..simulated.scheduler import Scheduler
from ..simulated.shell import Shell
from ..simulated.store import Store
from ..stocked import format_1_device


def sentences(device):
    records = [
        json.loads(text) for key, text in device.rows.old.items() if key.startswith("record/")
    ]
    return sorted(record["sentence"] for record in records)


def test_format_1_opens_whole_with_the_words_that_it_had():
    device = format_1_device()
    before = sentences(device)
    app = Page("log", device)
    assert sorted(entry.sentence for entry in app.entries()) == before
    assert (device.rows.old, app.text("notices")) == ({}, "")
    assert app.shell.progressed
    app.fill(filter="all")
    for place in range(len(before)):
        assert "could not be read" not in app.open_entry(place).text()


def test_a_converted_entry_can_be_corrected():
    app = Page("log", format_1_device()).tap_outside().fill(filter="rule dam-fall")
    before = app.inputs("height")
    app.press(app.lines()[0]).tap("Correct").fill(height=36).tap("Save")
    if app.buttons("Roll the rest"):
        app.tap("Roll the rest")
    assert [height for height in app.inputs("height") if height not in before] == ["36 ft"]


def test_a_migration_that_is_killed_at_any_step_is_all_or_nothing():
    whole = Page("log", format_1_device()).campaign_rows()
    for steps in range(12):
        device = format_1_device()
        old = dict(device.rows.old)
        scheduler = Scheduler(lambda: 0)
        scheduler.start(read_storage(Shell(device, None, Store(device, {}, len)), ""))
        for _ in range(steps):
            scheduler.step()
        scheduler.kill()
        assert (device.rows.old, bool(device.rows.rows)) in ((old, False), ({}, True))
        assert Page("log", device).campaign_rows() == whole


def test_without_room_format_1_is_left_as_it_was_until_there_is():
    device = format_1_device()
    old, count = dict(device.rows.old), len(sentences(device))
    device.fill_storage()
    app = Page("dam-fall", device)
    device.free_storage()
    assert "could not be converted" in app.roll().text("notices")
    assert (device.rows.old, device.rows.rows) == (old, {})
    assert len(app.reload().entries()) == count + 1


def test_what_an_old_tab_had_not_written_is_converted_too():
    device = format_1_device()
    count, key = len(sentences(device)), max(key for key in device.rows.old if "record/" in key)
    journal = json.dumps([{"key": key, "row": {"text": device.rows.old.pop(key)}}])
    assert len(Page("log", device, old_journal=journal).entries()) == count
