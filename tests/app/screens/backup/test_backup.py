import re

import pytest

from tests.campaign.sample import VERSION_1

from ...simulated.page import Page
from ...simulated.tab import Device


def other_phone():
    return Page("dam-fall", Device(seed=1))


def names(app):
    return sorted(each.name for each in app.device.stored("character").values())


@pytest.fixture
def at_round_500():
    """Bors has 4 rounds of his stun left."""
    return other_phone().save_character("Bors").skip(497).go("dam-fall").roll(6, "pass").skip(2)


@pytest.fixture
def fallen_elsewhere():
    """Bors has ten wounds, and is stunned for 6 rounds."""
    return other_phone().save_character("Bors").roll(6, "pass", 10)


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


def test_an_import_adds_what_is_not_here_and_keeps_the_entries_that_are(fallen):
    backup = fallen.export()
    fallen.go("dam-fall").fix(height=53)
    fallen.open_member("Ann").tap("Edit Ann").tap("Delete").offer_file(backup).tap("Import")
    assert (fallen.inputs("height"), names(fallen)) == (["53 ft"], ["Ann", "Bors"])


@pytest.mark.parametrize("what", ["Export all", "Bors"])
def test_someone_arrives_with_his_stun_and_wounds_though_a_new_fight_has_begun_here(
    app, fallen_elsewhere, what
):
    app.save_character("Cy").go("party").tap("New fight").tap("Clear wounds").skip(9)
    app.offer_file(fallen_elsewhere.export(what)).tap("Import")
    assert "10 wounds Stunned 6 rounds left" in app.standing("Bors")
    assert "Stunned 5 rounds left" in app.tap("Next round").standing("Bors")


def test_the_file_and_the_plan_say_who_it_is(app, fallen_elsewhere):
    assert "hard-landing-Bors-" in fallen_elsewhere.go("party").tap("Backup").tap("Bors").text()
    plan = app.offer_file(fallen_elsewhere.tap("Save the file").shell.files.saved).text()
    assert re.search(r"Bors \(D.A.M., 10 wounds.*Stunned", plan)


@pytest.mark.parametrize("reloading", [False, True])
def test_an_import_empties_undo_and_ends_fixing_as_its_plan_says(app, fallen_elsewhere, reloading):
    app.go("5e-fall").roll().go("dam-fall").save_character("Cy").roll()
    assert "empties Undo" in app.offer_file(fallen_elsewhere.export("Bors")).text()
    imported = app.tap("Import").campaign_rows()
    for rule in ("dam-fall", "5e-fall"):
        (app.reload() if reloading else app).go(rule).tap("Undo", "bar")
        assert app.campaign_rows() == imported
        assert "imported since" in app.tap("Fix this roll").text("toast")


def test_an_import_into_an_empty_game_shows_the_game_that_it_filled(fallen_elsewhere):
    app = Page("5e-fall").offer_file(fallen_elsewhere.export()).tap("Import")
    assert "Bors 10 wounds" in app.text("members")
    assert app.shell.frame["used"]  # so the page does not ask which game


class TestPlaces:
    def save(self, app, height):
        return app.fill(height=height).tap("Places").fill(name="The well").tap("Save")

    def pick(self, app):
        return app.ask().fill(height=1).tap("Places").tap("The well").value("height")

    def test_they_travel_in_a_whole_backup_and_in_no_part(self, fallen):
        self.save(fallen, 45)
        other = other_phone().offer_file(fallen.export())
        assert "The well, a place" in other.text()
        assert self.pick(other.tap("Import")) == "45"
        assert b"The well" not in fallen.export("Bors") + fallen.export("House rules only")

    @pytest.mark.parametrize(("side", "height"), [("mine", "60"), ("theirs", "45")])
    def test_one_that_differs_is_shown_from_both_sides(self, app, side, height):
        backup = self.save(app, 45).export()
        plan = self.save(app.ask(), 60).offer_file(backup).text()
        assert re.search("Keep mine.*60 ft.*Take the file's.*45 ft", plan)
        assert self.pick(app.type("side-0", side).tap("Import")) == height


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
