"""Storage that neither answers nor fails."""

import pytest

from ..simulated.page import Page
from ..simulated.tab import Device
from ..stocked import format_1_device

SILENT = "Storage is not answering"


def restored(backup):
    return Page("party", Device(seed=1)).offer_file(backup).tap("Import")


class TestDuringAFight:
    @pytest.fixture
    def stalled(self, fallen):
        """Two more rolls wait to be written."""
        fallen.device.stalls_at_a_write = True
        return fallen.fill(height=8).roll().fill(height=9).roll()

    def test_the_page_says_so_and_recovers_by_itself(self, stalled):
        assert SILENT in stalled.text("notices")
        assert "Not saved" in stalled.text("result")
        stalled.device.answer_again()
        assert stalled.text("notices") == ""
        assert "Saved in the log" in stalled.text("result")
        assert stalled.inputs("height") == ["35 ft", "8 ft", "9 ft"]

    def test_what_it_holds_is_offered_as_a_backup(self, stalled):
        party = stalled.standing("Bors")
        assert "This backup is incomplete" in stalled.tap("Export").text()
        other = restored(stalled.tap("Save the file").shell.files.saved)
        assert other.inputs("height")[-2:] == ["8 ft", "9 ft"]
        assert other.standing("Bors") == party

    @pytest.mark.parametrize("killed", [False, True])
    def test_a_reload_loses_nothing(self, stalled, killed):
        assert SILENT in stalled.reload(killed=killed).text("notices")
        stalled.device.answer_again()
        assert stalled.inputs("height") == ["35 ft", "8 ft", "9 ft"]
        assert (stalled.text("notices"), stalled.text("toast")) == ("", "")
        assert "Falls 9 ft" in stalled.text("result")

    def test_the_log_shows_what_waits_and_then_the_rest(self, stalled):
        assert "Falls 9 ft" in stalled.go("log").lines()[0].text
        stalled.device.answer_again()
        assert len(stalled.lines()) == 3

    def test_update_does_not_wait_for_it(self, stalled):
        assert "update" in stalled.send("report_device", "update", True).tap("Update").shell.asked

    def test_an_import_or_a_clearing_is_refused_and_not_left_waiting(self, stalled):
        assert SILENT in stalled.offer_file(Page("rules").export()).text()
        assert SILENT in stalled.go("log").tap("Clear the log").tap("Clear it").text()
        stalled.device.answer_again()
        assert len(stalled.entries()) == 3


def test_an_import_that_stalls_says_so_allows_a_backup_and_goes_on(fallen):
    other = Page("dam-fall", Device(seed=1)).save_character("Cy").offer_file(fallen.export())
    other.device.stalls_at_a_write = True
    assert "This goes on if it does" in other.tap("Import").text()
    other.tap("Close").tap("Export").tap("Save the file")
    assert b"Cy" in other.shell.files.saved
    other.device.answer_again()
    assert "10 wounds" in other.standing("Bors")


class TestAtLaunch:
    @pytest.fixture
    def device(self, fallen):
        """It has a party, a clock at round 3, a height of 60 ft and own dice."""
        fallen.skip(2).ask().fill(height=60).type("own_dice", "yes").close()
        fallen.device.stall()
        return fallen.device

    def test_rolling_works_and_nothing_is_called_saved(self, device):
        app = Page("dam-fall", device).tap("Roll")
        assert "nothing is being saved" in app.text("notices")
        assert "Not saved" in app.text("result")

    def test_a_database_that_turns_up_later_gains_the_roll_and_loses_nothing(self, device):
        kept = ("character/", "status/", "clock/", "entry/", "working/", "draft/", "settings/")
        before = device.rows.texts(*kept)
        app = Page("dam-fall", device).fill(height=8).roll(1)
        device.answer_again()
        assert before.items() <= device.rows.texts(*kept).items()
        assert (app.text("notices"), app.inputs("height")) == ("", ["35 ft", "8 ft"])
        assert "Stunned 4 rounds left" in app.standing("Bors")

    def test_a_clock_that_was_moved_in_the_dark_gives_way_and_says_so(self, device):
        app = Page("dam-fall", device).tap("#next")
        device.answer_again()
        assert "Not saved: the move to round 2" in app.text("toast")
        assert app.button("#next").text == "3 › Next round"

    def test_the_party_shows_once_it_answers_though_nothing_was_done(self, device):
        app = Page("party", device)
        device.answer_again()
        assert ("Bors 10 wounds" in app.text("members"), app.text("notices")) == (True, "")


def test_a_conversion_that_stalls_lets_the_page_start_and_is_finished_later():
    converted, device = Page("party", format_1_device()).campaign_rows(), format_1_device()
    device.stalls_at_a_write = True
    app = Page("pf2e-fall", device)
    assert SILENT in app.text("notices")
    assert "Not saved" in app.tap("Roll").text("result")
    device.answer_again()
    assert converted.items() <= app.campaign_rows().items()
    assert "Saved in the log" in app.text("result")
