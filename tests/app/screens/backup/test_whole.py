"""A backup is whole, or it says that it is not."""

import json
from collections import Counter
from itertools import count
from random import Random

import pytest

from tests.scenes import random_campaign

from ...simulated.page import Page
from ...simulated.store import Rows
from ...simulated.tab import Device
from ...stocked import device_with, format_1_device


def kinds_in(backup):
    return Counter(key.partition("/")[0] for key, _ in json.loads(backup)[1:])


def discard_dialogs(app):
    """Close whatever the older version had left open."""
    while app.in_dialog:
        app.tap("Discard") if app.buttons("Discard") else app.tap_outside()
    return app


def restored(backup):
    return Page("party", Device(seed=1)).offer_file(backup).tap("Import")


def test_data_that_there_was_no_room_to_convert_is_exported_with_the_rolls_made_since():
    converted = Page("party", format_1_device()).campaign_rows()
    device = format_1_device()
    device.fill_storage()
    app = discard_dialogs(Page("dam-fall", device)).roll(6).tap("Export")
    assert "The backup is ready" in app.text()
    rows = restored(app.tap("Save the file").shell.files.saved).campaign_rows()
    assert all(rows[key] == text for key, text in converted.items() if "status/" not in key)
    added = Counter(key.partition("/")[0] for key in rows.keys() - converted)
    assert (added["entry"], added["working"]) == (1, 1)


def test_nothing_is_imported_beside_data_that_is_not_converted(fallen):
    device = format_1_device()
    device.fill_storage()
    assert (
        "converted first"
        in discard_dialogs(Page("party", device)).offer_file(fallen.export()).text()
    )


@pytest.mark.parametrize("trouble", ["refused", "newer", "full"])
def test_a_file_made_without_storage_is_called_incomplete_to_the_end(fallen, trouble):
    fallen.device.trouble = trouble
    dialog = fallen.reload().go("dam-fall").roll().tap("Export")
    assert "This backup is incomplete" in dialog.text()
    assert "everything-incomplete" in dialog.text()
    backup = dialog.tap("Save the file").shell.files.saved
    assert "update" in dialog.tap("Reload").shell.asked
    assert kinds_in(backup) == {"entry": 1, "working": 1, "wording": 1}

    other = Page("rules", Device(seed=1)).type("rules.ruling.lots", "keep_total")
    assert "marked incomplete" in other.offer_file(backup).text()
    assert other.tap("Import").device.stored("ruling") == {"dam/lots": "keep_total"}


def test_a_failure_to_read_is_told_until_storage_answers_again(fallen):
    fallen.device.trouble = "refused"
    assert "refuses to answer" in fallen.go("log").text("notices")
    assert "update" in fallen.tap("Reload").shell.asked
    fallen.device.trouble = ""
    assert fallen.send("report_change").text("notices") == ""


def test_a_deleted_database_is_noticed_and_what_the_page_holds_can_be_kept(fallen):
    fallen.go("rules").type("rules.ruling.lots", "keep_total").pick("Ann")
    before, fallen.device.rows = fallen.campaign_rows(), Rows()
    assert "Not saved" in fallen.roll().send("report_change").text("result")
    assert "has been deleted" in fallen.text("notices")
    assert "This backup is incomplete" in fallen.tap("Export").text()
    assert not fallen.buttons("Reload")
    other = restored(fallen.tap("Save the file").shell.files.saved)
    assert fallen.buttons("Reload")
    assert before.items() <= other.campaign_rows().items()
    assert len(other.results()) == 2


def test_whenever_another_tab_clears_the_log_an_export_has_all_or_none_of_them():
    writes, seen = random_campaign(Random(1), 1, 110), set()
    for steps in count():
        app = Page("party", device_with(writes)).tap("Backup")
        app.settles = False
        app.tap("Export all")
        if not all(app.scheduler.step() for _ in range(steps)):
            break
        app.device.rows.commit([{"key": key} for key in app.log_rows()])
        kinds = kinds_in(app.settle().tap("Save the file").settle().shell.files.saved)
        seen.add((kinds["entry"], kinds["working"]))
    assert seen == {(0, 0), (110, 110)}


def test_a_backup_that_leaves_out_a_damaged_record_says_so(fallen):
    rows = fallen.device.rows
    rows.commit([{"key": key, "text": "[]"} for key in rows.texts("working/")])
    text = fallen.go("party").tap("Backup").tap("Export all").text()
    assert ("is incomplete" in text, "leaves out 1 damaged record" in text) == (True, True)


def test_one_characters_file_follows_an_entry_that_an_unsaved_fix_gave_to_another(fallen):
    fallen.device.fill_storage()
    fallen.tap("Fix this roll").pick("Ann").tap("Save")
    anns, borss = (kinds_in(fallen.export(name)) for name in ("Ann", "Bors"))
    assert (anns["entry"], anns["working"], borss["entry"], borss["working"]) == (1, 1, 0, 0)


@pytest.mark.parametrize(("apple_app", "first"), [(True, "Share it"), (False, "Save the file")])
def test_an_installed_iphone_app_leads_with_share(app, apple_app, first):
    app.shell.files.shares = True
    app.send("report_device", "apple_app", apple_app).go("party").tap("Backup").tap("Export all")
    assert [each.text for each in app.buttons() if each.get("class") == "primary"] == [first]


@pytest.mark.parametrize("handing", ["cancelled", "failed"])
def test_a_share_that_took_nothing_is_no_backup_and_brings_no_reload(fallen, handing):
    files, fallen.device.rows = fallen.shell.files, Rows()
    files.shares, files.handing = True, handing
    assert not fallen.roll().tap("Export").tap("Share it").buttons("Reload")
    assert "A backup is waiting" in fallen.tap("Close").text("notices")
    files.handing = "taken"
    assert fallen.tap("Open").tap("Share it").buttons("Reload")


def test_share_is_offered_only_for_a_file_that_the_device_can_share(app):
    app.send("report_device", "can_share", True).send("report_device", "apple_app", True)
    dialog = app.go("party").tap("Backup").tap("Export all")
    assert [each.text for each in dialog.buttons(within="exported")] == ["Save the file"]
