"""Clearing a game's log, and a log that is full."""

from random import Random

import pytest

from tests.scenes import random_campaign

from ...simulated.page import Page
from ...stocked import device_with


def offer_clearing(app):
    return app.go("log").tap("Clear the log")


def clear_log(app):
    return offer_clearing(app).tap("Clear it")


def test_it_asks_first_and_offers_a_backup_that_brings_everything_back(fallen):
    before = fallen.campaign_rows()
    assert "cannot be undone" in offer_clearing(fallen).text()
    backup = fallen.tap("Back up first").tap("Save the file").shell.files.saved
    assert fallen.campaign_rows() == before
    assert fallen.tap("Close").tap("Clear it").lines() == []
    assert fallen.log_rows() == {}
    assert fallen.offer_file(backup).tap("Import").campaign_rows() == before


def test_it_takes_this_games_entries_and_no_others(fallen):
    fallen.open_member("Ann").tap("Add a condition to Ann").fill(lasts=3).tap("Add")
    fallen.go("5e-fall").roll().go("dam-charge").roll()
    assert len(fallen.entries()) == 4
    assert [entry.game for entry in clear_log(fallen).entries()] == ["5e"]


def test_it_changes_no_status(fallen):
    before = fallen.standing("Bors")
    assert clear_log(fallen).reload().standing("Bors") == before


def test_the_dead_stay_dead():
    app = Page("5e-fall").save_character("Pip", max_hp=5).fill(height=30).roll(18)
    assert "Dead" in clear_log(app).reload().standing("Pip")


def test_neither_undo_nor_a_fix_brings_an_entry_back(fallen):
    clear_log(fallen.roll().open_entry(1).tap("Delete"))
    assert "Not in the log" in fallen.go("dam-fall").text("result")
    assert fallen.fix(height=8).entries() == []
    for _ in range(4):
        assert fallen.tap("Undo", "bar").entries() == []


def test_another_tab_sees_it_cleared(fallen):
    second = fallen.another_tab("log")
    clear_log(fallen)
    assert second.lines() == []


def test_it_is_not_called_cleared_if_storage_refuses(fallen):
    offer_clearing(fallen).device.trouble = "refused"
    assert "Nothing was changed" in fallen.tap("Clear it").text()
    assert len(fallen.entries()) == 1


class TestALongLog:
    @pytest.fixture
    def app(self, monkeypatch):
        """It has 31 entries, warns at 32 and holds 33."""
        for module in ("root.notices", "session.app"):
            monkeypatch.setattr(f"web.app.{module}.MOST_ENTRIES", 33)
        monkeypatch.setattr("web.app.root.notices.MANY_ENTRIES", 32)
        return Page("dam-fall", device_with(random_campaign(Random(1), 2, 30))).roll()

    def test_it_warns_before_the_limit_and_never_calls_a_roll_past_it_saved(self, app):
        assert app.text("notices") == ""
        assert "has 32 entries" in app.roll().text("notices")
        assert app.tap("Later").text("notices") == ""
        assert "The log is full" in app.roll().text("notices")
        assert "Not in the log" in app.reload().roll().text("result")
        assert len(app.entries()) == 33
        assert app.tap("Make room").tap("Clear it").text("notices") == ""
        assert "Saved in the log" in app.roll().text("result")

    def test_a_full_log_stops_only_the_logging(self, app):
        app.roll().roll().save_character("Bors").roll(6, "pass", 10).set_die("stun", 4)
        assert "10 wounds Stunned 4" in app.reload().standing("Bors")
        assert "unhurt" in app.tap("Undo").standing("Bors")
        app.tap("Add a condition to Bors").fill(lasts=3).tap("Add")
        assert "3 rounds left" in app.standing("Bors")
        assert len(app.entries()) == 33

    def test_a_group_that_only_partly_fits_all_fall_and_the_answer_says_so(self, app):
        app.roll().go("party").tap("New fight").tap("Clear wounds").ask().tap("Group").roll()
        assert "Not in the log" in app.text("result")
        assert "unhurt" not in app.go("party").text("members")
        assert len(app.entries()) == 33

    def test_deleting_an_entry_makes_room_for_one(self, app):
        app.roll().roll().open_entry(5).tap("Delete")
        assert "Saved in the log" in app.roll().text("result")
        assert "Not in the log" in app.roll().text("result")
