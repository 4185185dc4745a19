import pytest

from ...simulated.page import Page


def list_party(app):
    return sorted(
        (each.name, each.values["weight"]) for each in app.device.stored("character").values()
    )


def test_who_is_picked_belongs_to_the_game(fallen):
    fallen.pick("Ann").tap("Throw").roll()
    assert (fallen.entries()[-1].who, fallen.inputs("weight")[-1]) == ("Ann", "100 lb")


def test_editing_the_picked_character_reaches_the_form(fallen):
    fallen.fill(weight=260).edit_character("Bors", weight=300).ask()
    assert (fallen.text("numbers").startswith("Bors 300 lb"), fallen.chips()) == (True, [])
    assert fallen.roll().inputs("weight") == ["250 lb", "300 lb"]


def test_unpicking_takes_their_numbers_off_the_form(app):
    app.fill(weight=111, armour=3).save_character("Ann").pick("Ann")
    assert (app.picked(), app.value("weight"), app.chips()) == ([], "250", [])


def test_a_new_character_starts_from_the_forms_numbers_only_when_nobody_is_picked(app):
    assert app.fill(weight=111).new_character().value("weight") == "111"
    app.fill(name="Ann").tap("Save").fill(weight=90)
    assert app.new_character().value("weight") == ""


def test_a_number_typed_over_a_character_stays_until_they_are_unpicked(fallen):
    assert fallen.fill(weight=90, height=5).chips() == ["Weight 90 lb (saved: 250 lb)"]
    fallen.roll().pick("Bors").pick("Bors")
    assert (fallen.chips(), fallen.value("height")) == ([], "5")
    assert fallen.roll().inputs("weight") == ["250 lb", "90 lb", "250 lb"]


def test_a_new_character_starts_unhurt(app):
    assert "unhurt" in app.roll().save_character("Ann").go("party").text("members")


def test_a_character_can_be_edited_copied_deleted_and_brought_back(app):
    app.save_character("Bors").edit_character("Bors", weight=90)
    app.tap("Edit Bors").tap("Copy").tap("Edit Bors").tap("Delete")
    assert list_party(app) == [("Bors 2", "90 lb")]
    assert list_party(app.tap("Undo")) == [("Bors", "90 lb"), ("Bors 2", "90 lb")]


def test_a_copy_is_unhurt(fallen):
    assert "unhurt" in fallen.open_member("Bors").tap("Edit Bors").tap("Copy").standing("Bors 2")


def test_a_status_goes_with_its_character_and_comes_back_with_them(fallen):
    before = fallen.standing("Bors")
    assert fallen.tap("Edit Bors").tap("Delete").device.stored("status") == {}
    assert fallen.tap("Undo").standing("Bors") == before


def test_two_characters_cannot_share_a_name(fallen):
    assert "Bors is taken" in fallen.save_character(" bors ").text()
    assert len(list_party(fallen)) == 2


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
    fallen.edit_character("Bors", weight=300)
    values = second.tap("Save").device.stored("character")[fallen.id_of("Bors")].values
    assert values == {"weight": "300 lb", "armour": "2"}


def test_a_group_shares_the_scene_and_not_the_dice(fallen):
    fallen.ask().tap("Group").fill(height=20).surface("wooden floor")
    _, ann, bors = fallen.roll().results()
    assert (ann.outcome["damage"], bors.outcome["damage"]) == (20, 50)
    assert ann.rolls != bors.rolls


def test_a_groups_roll_is_not_named_for_a_distance_that_only_one_of_them_flew(fallen):
    fallen.ask().tap("Group")
    assert fallen.roll().ask().text("last-roll") == "Last roll: a group of 2, 35 ft"
    assert fallen.tap("Throw").roll().ask().text("last-roll").endswith("of 2, D.A.M. throw")


def test_of_many_names_the_picked_one_is_in_sight_and_the_rest_a_tap_away(app):
    for number in range(10):
        app.save_character(f"Hero {number}")
    assert (app.picked(), len(app.buttons(within="names"))) == (["Hero 9"], 8)
    assert app.tap("3 more").tap("Hero 8").picked() == ["Hero 8"]


def save_foe(app, name):
    return app.tap("Save as a character").fill(name=name, foe="yes").tap("Save")


def test_a_foe_is_dismissed_by_a_new_fight_unless_they_are_kept(app):
    save_foe(app.roll(6, "pass"), "Orc 1")
    save_foe(app.pick("Orc 1").roll(), "Orc 2")
    assert "Stunned 6 rounds left" in app.standing("Orc 1")
    assert "This dismisses Orc 2." in app.edit_character("Orc 1", foe="no").tap("New fight").text()
    assert [name for name, _ in list_party(app.tap("Keep wounds"))] == ["Orc 1"]


def test_a_foe_is_a_monster_and_so_dies_at_0():
    app = save_foe(Page("pf2e-fall").fill(max_hp=15, height=30).roll(), "Ogre")
    assert "Dead" in app.standing("Ogre")


def test_saving_a_faller_never_takes_a_roll_that_another_tab_has_made_since(fallen):
    fallen.pick("Bors").roll().tap("Save as a character").fill(name="Orc")
    before = fallen.another_tab().tap("Discard changes").pick("Ann").roll().campaign_rows()
    assert "no longer the last roll" in fallen.tap("Save").text()
    assert fallen.campaign_rows() == before
