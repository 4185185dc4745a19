from random import Random

import pytest

from tests.campaign.sample import VERSION_1
from tests.scenes import random_campaign

from ...simulated.page import Page
from ...simulated.tab import Device
from ...stocked import device_with


def other_phone():
    return Page("dam-fall", Device(seed=1))


def names(app):
    return sorted(each.name for each in app.device.stored("character").values())


@pytest.fixture
def at_round_500():
    """Bors has 4 rounds of his stun left."""
    return other_phone().save_character("Bors").skip(497).go("dam-fall").roll(6, "pass").skip(2)


@pytest.fixture
def ann_out_cold(app):
    return app.save_character("Ann").roll(2, "fail", 53)


def test_whatever_is_stored_comes_back_on_another_phone(fallen):
    fallen.skip(2).go("rules").type("rules.ruling.lots", "keep_total")
    other = other_phone().offer_file(fallen.export())
    assert other.campaign_rows() == {}
    assert other.tap("Import").campaign_rows() == fallen.campaign_rows()
    assert other.standing("Bors") == fallen.standing("Bors")
    assert "New: nothing" in other.offer_file(fallen.export()).text()


@pytest.mark.parametrize("what", ["Export all", "Bors"])
def test_everyone_keeps_the_rounds_that_they_had_left(ann_out_cold, at_round_500, what):
    app = ann_out_cold.offer_file(at_round_500.export(what)).tap("Import")
    assert "Round 1 " in app.text("clock")
    assert "Unconscious 50 rounds left" in app.standing("Ann")
    assert "Stunned 4 rounds left" in app.standing("Bors")


def test_an_effect_that_was_over_is_not_revived(ann_out_cold, at_round_500):
    app = ann_out_cold.offer_file(at_round_500.skip(10).export()).tap("Import")
    assert "Stunned" not in app.standing("Bors")


def test_an_import_that_waited_is_planned_again_if_the_table_has_moved_on(
    ann_out_cold, at_round_500
):
    app = ann_out_cold.offer_file(at_round_500.export()).tap("Close").skip(3)
    app.go("dam-fall").save_character("Bors").tap("Open").tap("Import")
    assert "worked out again" in app.text()
    assert "this one becomes Bors 2" in app.text()
    assert "Stunned 4 rounds left" in app.tap("Import").standing("Bors 2")


def test_two_characters_never_arrive_with_one_name_unannounced(fallen, at_round_500):
    assert "this one becomes Bors 2" in fallen.offer_file(at_round_500.export()).text()
    assert names(fallen.tap("Import")) == ["Ann", "Bors", "Bors 2"]


def test_keeping_mine_adds_only_what_is_new(fallen):
    backup = fallen.export()
    fallen.go("dam-fall").fill(height=53).tap("Fix this roll")
    fallen.open_member("Ann").tap("Edit Ann").tap("Delete").offer_file(backup)
    fallen.tap("Import, keep mine")
    assert (fallen.inputs("height"), names(fallen)) == (["53 ft"], ["Ann", "Bors"])


def test_a_house_rules_file_makes_two_phones_agree(app):
    app.go("rules").type("rules.ruling.lots", "keep_total")
    app.edit_table("materials").fill(**{"row.0": "jelly", "value.0": "0.5"}).tap("Save")
    theirs = other_phone().go("rules").type("rules.ruling.parts", "anywhere")
    app.offer_file(theirs.export("House rules only")).tap("Import")
    assert app.campaign_rows() == theirs.campaign_rows() != {}
    assert app.go("dam-fall").roll().result.rulings["lots"] == "equal"


def test_a_format_1_backup_opens_whole(app):
    app.offer_file(VERSION_1).tap("Import")
    assert len(app.go("log").fill(filter="all").lines()) == VERSION_1.count(b'["record/')


@pytest.mark.parametrize("data", [b"", b"\xff\xd8\xff", b"{}", VERSION_1[:999]], ids=len)
def test_a_file_that_is_no_backup_changes_nothing(fallen, data):
    before = fallen.campaign_rows()
    assert "Nothing was changed" in fallen.offer_file(data).text()
    assert fallen.campaign_rows() == before


def test_an_import_that_does_not_fit_changes_nothing(fallen):
    app = other_phone().offer_file(fallen.export())
    app.device.fill_storage()
    assert "Storage is full" in app.tap("Import").text()
    assert app.campaign_rows() == {}


class TestALongLog:
    @pytest.fixture
    def app(self):
        """Thirty entries from 2023, and one of today."""
        return Page("dam-fall", device_with(random_campaign(Random(1), 2, 30))).roll()

    @pytest.fixture
    def limits(self, monkeypatch):
        for module in ("root.notices", "components.dice.attempts", "components.dice.rolling"):
            monkeypatch.setattr(f"web.app.{module}.MOST_ENTRIES", 33)
        monkeypatch.setattr("web.app.root.notices.MANY_ENTRIES", 32)

    def find_old(self, app):
        return app.go("party").tap("Backup").fill(before="2025-01-01").tap("Find")

    def test_old_entries_can_be_exported_deleted_and_brought_back(self, app):
        before = app.log_rows()
        assert "30 entries" in self.find_old(app).text()
        old = app.tap("Export them").tap("Save the file").shell.files.saved
        assert len(self.find_old(app).tap("Delete them").go("log").lines()) == 1
        assert len(app.log_rows()) == 2
        assert app.offer_file(old).tap("Import").log_rows() == before

    def test_a_date_left_behind_does_not_thin_a_whole_backup(self, app):
        self.find_old(app).go("dam-fall").device.fill_storage()
        assert len(other_phone().offer_file(app.roll().export()).tap("Import").entries()) == 32

    @pytest.mark.usefixtures("limits")
    def test_a_group_that_the_log_has_no_room_for_is_refused_whole(self, app):
        assert "too full for a group" in app.roll().tap("Group").roll().text("toast")
        assert len(app.entries()) == 32

    @pytest.mark.usefixtures("limits")
    def test_it_warns_before_the_limit_and_never_calls_a_roll_past_it_saved(self, app):
        assert app.text("notices") == ""
        assert "has 32 entries" in app.roll().text("notices")
        assert app.tap("Later").text("notices") == ""
        assert "The log is full" in app.roll().text("notices")
        assert "Not saved" in app.roll().text("status")
        assert len(app.entries()) == 33
        self.find_old(app).tap("Delete them")
        assert "Saved in the log" in app.go("dam-fall").roll().text("status")
