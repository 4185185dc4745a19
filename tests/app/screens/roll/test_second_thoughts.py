"""The table changes its mind after a fall, and the result, the name and the form must agree."""

import pytest

from ...simulated.page import Page


@pytest.fixture
def grog():
    app = Page("5e-fall").save_character("Grog", max_hp=43).save_character("Pip", max_hp=18)
    return app.pick("Grog").fill(height=40)


@pytest.fixture
def kyra():
    app = Page("pf2e-fall").save_character("Val", max_hp=60).save_character("Kyra", max_hp=20)
    return app.fill(height=60)


def left(app):
    return app.result.outcome["hp_left"]


def test_forgotten_temporary_hit_points_do_not_count_the_fall_twice(grog):
    grog.roll(20).fill(temp_hp=5).tap("Fix this roll")
    assert (left(grog), grog.value("hp")) == (28, "28")


def test_a_typed_figure_keeps_the_temporary_points_that_the_fall_used_up(grog):
    grog.fill(temp_hp=5).roll(20).fill(hp=30).tap("Fix this roll")
    assert (left(grog), grog.value("hp")) == (15, "15")


def test_a_mistyped_maximum_can_be_fixed():
    app = Page("5e-fall").save_character("Grog", max_hp=14).fill(height=40).roll(20)
    app.open_member("Grog").tap("Edit Grog").fill(max_hp=43).tap("Save").go("5e-fall")
    assert (left(app.tap("Fix this roll")), app.value("hp")) == (23, "23")


def test_a_fix_for_the_new_owner_starts_from_their_hit_points(grog):
    grog.pick("Pip").roll(10).give_to("Grog").pick("Grog").tap("Fix this roll")
    assert (left(grog), grog.value("hp")) == (33, "33")
    assert "Rework" not in grog.text()


def test_rework_takes_their_numbers_as_they_are_now_and_outlives_a_reload(grog):
    grog.roll(20).give_to("Pip").set_die("damage", 21)
    grog.open_member("Pip").tap("Edit Pip").fill(max_hp=30).tap("Save").go("5e-fall").reload()
    assert left(grog.tap("Rework for Pip")) == 9


def test_a_revival_stays_with_whoever_was_revived(grog):
    grog.pick("Pip").fill(height=200).roll(100).open_member("Pip")
    grog.tap("Is revived").fill(hp=1).tap("Revive").go("5e-fall")
    assert "Dead" in grog.give_to("Grog").tap("Rework for Grog").standing("Grog")


@pytest.mark.parametrize(
    ("typed", "after_two"), [({"max_hp": 30}, 6), ({"max_hp": 53, "hp": 50}, 26)]
)
def test_hit_points_follow_a_maximum_that_is_changed_on_the_form(grog, typed, after_two):
    assert left(grog.fill(**typed).roll(12).roll(12)) == after_two


def test_hit_points_follow_a_maximum_that_was_never_saved():
    app = Page("5e-fall").save_character("Ann").fill(height=40, max_hp=35)
    assert "15" in app.roll(20).text("who")
    assert left(app.roll(10)) == 5


def test_a_lower_maximum_does_not_take_the_falls_off_again(grog):
    grog.fill(hp=40).roll(10).open_member("Grog").tap("Edit Grog").fill(max_hp=30).tap("Save")
    assert grog.go("5e-fall").value("hp") == "30"


def test_a_figure_given_on_party_takes_the_place_of_a_typed_one(grog):
    grog.roll(5).fill(hp=10).open_member("Grog").tap("Back to full").go("5e-fall")
    assert left(grog.roll(20)) == 23


def test_a_new_fight_offers_no_fix_of_the_last_ones_fall(grog):
    grog.fill(raging="yes").roll(20).fill(hp=10).go("party").tap("New fight").tap("Back to full")
    assert "Fix this roll" not in grog.go("5e-fall").text()
    assert grog.value("hp") == "43"


def test_a_monster_at_0_is_dead_however_it_got_there():
    app = Page("5e-fall").save_character("Wolf", max_hp=1, monster="yes").open_member("Wolf")
    assert "Dead" in app.tap("One hit point less").standing("Wolf")


def test_a_fall_counts_for_someone_who_is_saved_after_it():
    app = Page("5e-fall").fill(height=40, hp=20, max_hp=30).roll(10)
    assert app.save_character("Ann").give_to("Ann").value("hp") == "10"
    assert "Rework" not in app.text()


def test_undoing_a_new_character_gives_the_form_its_numbers_back():
    app = Page("5e-fall").fill(hp=20, max_hp=30).save_character("Ann").tap("Undo")
    assert (app.value("hp"), app.value("max_hp")) == ("20", "30")


def test_a_tracked_foe_follows_the_fix_of_its_roll(app):
    app.roll().track().fill(weight=150).tap("Fix this roll").pick("Orc 1").roll()
    assert app.inputs("weight") == ["150 lb", "150 lb"]


def test_the_edge_can_be_set_for_someone_whom_the_fall_knocked_out(kyra):
    kyra.roll().tap("Grab an Edge").fill(edge=20, dc=28, bonus=9).tap("Fix this roll")
    assert [kyra.inputs(name) for name in ("edge", "dc", "bonus")] == [["20 ft"], ["28"], ["9"]]


def test_the_rest_of_a_fall_keeps_changed_numbers_and_is_undone_with_its_form(kyra):
    kyra.fill(height=100, weakness=5).tap("Grab an Edge").fill(edge=70).roll("success")
    assert kyra.tap("Fall the last 30 ft").result.outcome["damage"] == 15 + 5
    assert kyra.tap("Undo").value("height") == "100"
    assert "Fix this roll" not in kyra.text()


def test_the_rest_of_a_fall_can_be_rolled_from_the_log(kyra):
    kyra.fill(height=100).tap("Grab an Edge").fill(edge=70).roll("success").pick("Val").roll()
    kyra.open_entry(1).tap("Fall the last 30 ft")
    assert (kyra.entries()[-1].who, kyra.inputs("height")[-1]) == ("Kyra", "30 ft")
    assert "30 ft" in kyra.text("verdict")
