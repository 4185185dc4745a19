import pytest

from ...simulated.page import Page


def party(app):
    return sorted(
        (each.name, each.values["weight"]) for each in app.device.stored("character").values()
    )


def test_who_is_picked_belongs_to_the_game(fallen):
    fallen.pick("Ann").tap("Throw").roll()
    assert (fallen.entries()[-1].who, fallen.inputs("weight")[-1]) == ("Ann", "100 lb")


def test_editing_the_picked_character_reaches_the_form(fallen):
    fallen.fill(weight=260).open_member("Bors").tap("Edit Bors").fill(weight=300).tap("Save")
    assert (fallen.go("dam-fall").text("numbers"), fallen.chips()) == ("Bors 300 lb", [])
    assert fallen.roll().inputs("weight") == ["250 lb", "300 lb"]


def test_unpicking_takes_their_numbers_off_the_form(app):
    app.fill(weight=111, armour=3).save_character("Ann").pick("Ann")
    assert (app.picked(), app.value("weight"), app.chips()) == ([], "250", [])


def test_a_number_typed_over_a_character_stays_until_they_are_unpicked(fallen):
    assert fallen.fill(weight=90, height=5).chips() == ["Weight 90 lb (saved: 250 lb)"]
    fallen.roll().pick("Bors").pick("Bors")
    assert (fallen.text("numbers"), fallen.value("height")) == ("Bors 250 lb", "5")


def test_a_new_character_starts_unhurt(app):
    assert "unhurt" in app.roll().save_character("Ann").go("party").text("members")


def test_a_character_can_be_edited_copied_deleted_and_brought_back(app):
    app.save_character("Bors").open_member("Bors").tap("Edit Bors").fill(weight=90).tap("Save")
    app.tap("Edit Bors").tap("Copy").tap("Edit Bors").tap("Delete")
    assert party(app) == [("Bors 2", "90 lb")]
    assert party(app.tap("Undo")) == [("Bors", "90 lb"), ("Bors 2", "90 lb")]


def test_two_characters_cannot_share_a_name(fallen):
    assert "Bors is taken" in fallen.save_character(" bors ").text()
    assert len(party(fallen)) == 2


def test_an_unsaved_character_survives_a_reload_until_it_is_discarded(app):
    app.go("party").tap("Add a character").fill(name="Pip", weight=60).reload()
    assert (app.value("name"), app.value("weight")) == ("Pip", "60")
    assert app.tap("Discard changes").tap("Add a character").value("name") == ""


@pytest.mark.parametrize("game", ["dam", "darkterra"])
def test_nothing_of_an_abandoned_character_comes_back(app, game):
    app.new_character().fill(name="Pip", armour=3).tap_outside().tap("Discard")
    app.switch_game(game).reload().new_character()
    assert (app.value("name"), app.value("armour")) == ("", "")


def test_two_tabs_that_edit_one_character_keep_both_changes(fallen):
    second = fallen.another_tab().open_member("Bors").tap("Edit Bors").fill(armour=2)
    fallen.open_member("Bors").tap("Edit Bors").fill(weight=300).tap("Save")
    values = second.tap("Save").device.stored("character")[fallen.id_of("Bors")].values
    assert values == {"weight": "300 lb", "armour": "2"}


def test_a_group_shares_the_scene_and_not_the_dice(fallen):
    _, ann, bors = fallen.tap("Group").fill(height=20).surface("cobbles").roll().results()
    assert (ann.outcome["damage"], bors.outcome["damage"]) == (20, 50)
    assert ann.rolls != bors.rolls


def test_of_many_names_the_picked_one_is_in_sight_and_the_rest_a_tap_away(app):
    for number in range(10):
        app.save_character(f"Hero {number}")
    assert (app.picked(), len(app.buttons(within="names"))) == (["Hero 9"], 8)
    assert app.tap("3 more").tap("Hero 8").picked() == ["Hero 8"]
    assert app.roll().give_to("Hero 7").entries()[0].who == "Hero 7"


def test_an_unnamed_result_is_tracked_in_one_tap_and_can_be_kept():
    app = Page("dam-fall").roll(6, "pass").tap("Track as Orc 1").roll().tap("Track as Orc 2")
    assert "Stunned 6 rounds left" in app.standing("Orc 1")
    app.tap("Edit Orc 1").fill(stays="yes").tap("Save").tap("New fight").tap("Keep wounds")
    assert [name for name, _ in party(app)] == ["Orc 1"]
