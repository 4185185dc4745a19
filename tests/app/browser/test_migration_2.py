import json
from copy import deepcopy

from pyrules.campaign.storage import keys
from tests.browser.version_2 import ROWS

from ..simulated.page import Page
from ..simulated.tab import Device

PRESENT = {"Old Tom": 10, "Napper": 20, "Kyra": 14, "Ezren": 0, "Valeros": 0, "Merisiel": 26}


def format_2_device():
    device = Device()
    device.rows.rows, device.rows.was_format_2 = deepcopy(ROWS), True
    return device


def present(app):
    session = app.runner.session
    return {each.name: session.campaign.hit_points(key).present for key, each in session.party}


def test_only_a_death_in_the_present_fight_is_rewritten():
    app = Page("pf2e-fall", format_2_device())
    assert present(app.reload()) == PRESENT
    changed = [text for key, text in app.log_rows().items() if text != ROWS[key]["text"]]
    assert [json.loads(text)["who"] for text in changed] == ["Ezren"]


def test_an_entry_added_by_hand_is_indexed_under_its_game():
    rows = Page("pf2e-fall", format_2_device()).device.rows.rows.values()
    assert [row["rule"] for row in rows if "Soaked" in row["text"]] == ["pf2e-"]


def test_a_game_past_its_first_fight_notes_that_there_was_a_new_one():
    device = format_2_device()
    assert Page("pf2e-fall", device).device.stored("fight") == {"pf2e": device.now}


def test_it_is_converted_once():
    app = Page("pf2e-fall", format_2_device())
    kyra = keys.HEALTH(app.id_of("Kyra"))
    del app.device.rows.rows[kyra]
    assert kyra not in app.reload().device.rows.rows


def test_with_storage_full_it_works_and_is_stored_once_there_is_room():
    device = format_2_device()
    device.fill_storage()
    app = Page("pf2e-fall", device)
    assert present(app) == present(app.reload()) == PRESENT
    assert device.rows.rows == ROWS
    device.free_storage()
    assert len(app.reload().device.stored("health")) == len(PRESENT)


def test_a_fall_that_the_old_version_had_not_written_is_converted_too():
    device = format_2_device()
    app = Page("pf2e-fall")
    [key] = [key for key, row in ROWS.items() if '"Ezren"' in row["text"] and keys.ENTRY.has(key)]
    unwritten = [
        {"key": each, "text": device.rows.rows.pop(each)["text"], "guarded": True}
        for each in keys.entry_keys(keys.name_of(key))
    ]
    wordings = [{"key": key, **row} for key, row in ROWS.items() if keys.WORDING.has(key)]
    app.close()
    app.device, app.session.journal = device, json.dumps(["full", unwritten + wordings, []])
    app._launch()
    assert app.runner.session.campaign.hit_points(app.id_of("Ezren")).dead
