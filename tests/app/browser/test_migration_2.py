"""Opening a device that has format 2."""

import json

import pytest

from tests.browser.version_2 import ROWS, TRAPS
from tests.campaign.sample import VERSION_2, VERSION_2_DEVICE

from ..simulated.page import Page
from ..stocked import old_device


def open_traps(address):
    return Page(address, old_device(2, TRAPS["rows"]))


def test_no_entry_is_rewritten_and_one_added_by_hand_is_listed_under_its_game():
    app = Page("pf2e-fall", old_device(2, ROWS)).go("log")
    assert all(text == ROWS[key]["text"] for key, text in app.log_rows().items())
    assert any("Soaked" in line.text for line in app.lines())


def test_a_figure_that_was_left_on_the_form_heals_nobody():
    """Stale had 30 typed, and then took 5 and 7."""
    app = open_traps("5e-fall")
    assert (app.picked(), app.value("hp")) == (["Stale"], "18")
    assert "16 of 40" in app.roll(2).standing("Stale")


def test_a_new_characters_editor_reopens_in_their_game_and_then_a_tables_unsaved_rows():
    app = open_traps("dam-fall")
    assert (app.value("name"), app.value("weight")) == ("Bors", "260")
    app.tap("Save").reload()
    assert (app.value("row.0"), app.value("value.0")) == ("deep snow", "0.4")
    app.tap("Save").reload()
    assert app.device.stored("table") == {"dam/materials": {"deep snow": "0.4"}}
    assert (app.in_dialog, app.device.stored("editor")) == (False, {})


@pytest.mark.parametrize(("game", "unit"), [("dam", "m"), ("utaemia", "m"), ("5e", "ft")])
def test_the_choice_of_metres_stays_in_every_form_that_was_not_set_to_feet(game, unit):
    device = old_device(2, {key: it for key, it in TRAPS["rows"].items() if "editor" not in key})
    assert Page(f"{game}-fall", device).value("height.unit") == unit


def test_every_kind_of_item_that_the_device_kept_is_read():
    values = dict(json.loads(VERSION_2)[1:]) | json.loads(VERSION_2_DEVICE)
    rows = {key: {"text": json.dumps(each)} for key, each in values.items()}
    app = Page("party", old_device(2, rows))
    assert list(app.device.stored("damaged")) == ["1798800000000/character/x"]
    assert (app.value("name"), app.device.stored("settings")["device"].awake) == ("Bors", True)


def test_a_fall_that_the_old_tab_had_not_written_is_converted_too():
    device = old_device(2, ROWS)
    [entry] = [key for key, row in ROWS.items() if '"who":"Ezren"' in row["text"]]
    unwritten = [
        {"key": key, "text": device.rows.rows.pop(key)["text"], "guarded": True}
        for key in (entry, entry.replace("entry", "working"))
    ]
    app = Page("pf2e-fall", device, old_tab={"journal": json.dumps(["full", unwritten, []])})
    assert "Dead" in app.standing("Ezren")
    assert "could not be read" not in app.send("open_entry", entry.partition("/")[2]).text()


def test_once_version_3_has_converted_it_that_versions_hit_points_stand():
    rows = {key: row for key, row in (TRAPS["rows"] | TRAPS["changed by version 3"]).items() if row}
    device = old_device(3, rows)
    device.rows.was_formats = [2, 3]
    assert "31 of 40" in Page("5e-fall", device).standing("Twice")
