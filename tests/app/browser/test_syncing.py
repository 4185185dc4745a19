"""The state and the database, when storage is slow, full, refused or damaged."""

import pytest

from ..simulated.page import Page
from ..simulated.tab import Device


@pytest.mark.parametrize("moment", ["paint", "transaction", "answer"])
@pytest.mark.parametrize("deed", ["roll", "fix"])
def test_a_result_is_called_saved_only_once_it_is(fallen, moment, deed):
    assert "Saved" not in getattr(fallen.hold(moment), deed)().text("result")
    assert "Saving" in fallen.text("result")
    assert "Saved in the log" in fallen.release().text("result")


@pytest.mark.parametrize("moment", ["paint", "transaction", "answer"])
def test_a_reload_finishes_a_write_that_it_cut_short(fallen, moment):
    fallen.hold(moment).fill(height=8).roll().reload()
    assert fallen.inputs("height") == ["35 ft", "8 ft"]
    assert "Falls 8 ft" in fallen.text("result")
    assert fallen.text("toast") == ""


@pytest.mark.parametrize("moment", ["transaction", "answer"])
def test_a_reload_keeps_a_change_to_something_that_was_being_written(fallen, moment):
    fallen.hold(moment).tap("#next").tap("#next").reload()
    assert (fallen.button("#next").text, fallen.text("toast")) == ("3 › Next round", "")


@pytest.mark.parametrize("moment", ["transaction", "answer"])
def test_a_reload_keeps_the_undoing_of_a_roll_that_was_being_written(app, moment):
    assert app.hold(moment).roll().tap("Undo").reload().log_rows() == {}


def test_a_journal_that_has_been_written_is_never_replayed(app):
    app.hold("transaction").roll().reload().open_entry().tap("Delete").reload(killed=True)
    assert app.entries() == []


def test_update_waits_for_what_is_being_written(app):
    app.send("report_device", "update", True).hold("transaction").roll().tap("Update")
    assert "update" not in app.shell.asked
    assert "update" in app.release().shell.asked


class TestWithStorageFull:
    @pytest.fixture
    def full(self, fallen):
        fallen.device.fill_storage()
        return fallen.fill(height=8).roll()

    @pytest.mark.parametrize("killed", [False, True])
    def test_a_reload_keeps_the_unsaved_rolls_and_the_warning(self, full, killed):
        full.fill(height=9).roll().reload(killed=killed).reload(killed=killed)
        assert "Storage is full" in full.text("notices")
        assert "Not saved" in full.text("result")
        assert "Falls 9 ft" in full.text("result")
        assert (len(full.go("log").lines()), len(full.entries())) == (3, 1)

    def test_they_are_saved_once_there_is_room(self, full):
        full.reload().device.free_storage()
        assert full.fill(height=9).inputs("height") == ["35 ft", "8 ft"]
        assert full.text("notices") == ""

    def test_they_are_saved_on_coming_back_from_making_room(self, full):
        full.device.free_storage()
        assert full.send("report_change").inputs("height") == ["35 ft", "8 ft"]

    def test_an_entry_that_undo_brought_back_can_be_read_after_a_reload(self, fallen):
        fallen.reload().open_entry().tap("Delete").device.fill_storage()
        assert "250 lb ÷ 10" in fallen.tap("Undo").reload().open_entry().text()

    def test_clearing_the_log_makes_room_for_them(self, app):
        for _ in range(9):
            app.roll()
        app.device.rows.room = app.device.rows.size()
        assert "Not saved" in app.fill(height=8).roll().text("result")
        app.go("log").tap("Clear the log").tap("Clear it")
        assert (app.inputs("height"), app.text("notices")) == (["8 ft"], "")

    def test_a_backup_holds_them(self, full):
        other = Page("party", Device(seed=1)).offer_file(full.reload().export()).tap("Import")
        assert other.inputs("height") == ["35 ft", "8 ft"]


@pytest.mark.parametrize(("trouble", "warning"), [("refused", "refuses"), ("newer", "newer")])
def test_without_storage_rolling_works_and_says_that_nothing_is_saved(trouble, warning):
    device = Device()
    device.trouble = trouble
    app = Page("dam-fall", device).save_character("Bors").roll(6, "pass", 10)
    assert (warning in app.text("notices"), "Not saved" in app.text("result")) == (True, True)
    assert "10 wounds" in app.go("party").text("members")


def test_the_party_comes_back_when_storage_does(fallen):
    fallen.device.trouble = "refused"
    fallen.reload().device.trouble = ""
    assert "10 wounds" in fallen.fill(height=8).go("party").text("members")


def test_persistent_storage_is_asked_for_once_there_is_anything_to_lose(app):
    assert app.fill(height=8).go("log").go("dam-fall").shell.asked == []
    assert app.roll().roll().shell.asked == ["persist"]
    assert app.reload().roll().shell.asked == ["persist"]


@pytest.mark.parametrize("kind", ["character", "status", "entry", "clock", "roll", "draft"])
def test_a_damaged_row_is_set_aside_and_the_rest_opens(fallen, kind):
    rows = fallen.skip(1).device.rows
    key = max(rows.texts(f"{kind}/"))
    rows.commit([{"key": key, "text": "{broken"}])
    app = Page("party", fallen.device)
    assert "1 damaged record" in app.text("notices")
    assert app.runner.app.storage.entries == len(app.entries())
    assert b"{broken" in app.export("Damaged records")
    assert app.tap("OK").reload().text("notices") == ""


def test_an_entry_whose_working_is_damaged_still_tells_what_happened(fallen):
    sentence, rows = fallen.result.sentence, fallen.device.rows
    rows.commit([{"key": key, "text": "[]"} for key in rows.texts("working/")])
    text = fallen.reload().open_entry().text()
    assert (sentence in text, "could not be read" in text) == (True, True)
    assert fallen.tap("Delete").log_rows() == {}


def test_a_long_evening_stays_in_the_log_but_not_in_memory():
    app = Page("5e-fall")
    for _ in range(120):
        app.roll()
    assert len(list(app.runner.app.campaign.list_keys())) < 120
    assert len(app.tap("#roll-undo").entries()) == 119
    assert app.go("log").lines()
