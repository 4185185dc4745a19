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
    """By the result, and then by the form."""
    return app.result.outcome["hp_left"], int(app.ask().value("hp"))


def test_in_a_fix_its_people_stand_as_before_it_and_others_as_they_do_now(grog):
    grog.pick("Pip").roll(10).pick("Grog").fill(temp_hp=5).roll(20).tap("Fix this roll")
    assert (grog.name_tag("Grog"), grog.name_tag("Pip")) == ("Grog 43, 5 temp", "Pip 8 of 18")


def test_a_forgotten_rage_halves_the_same_fall_and_goes_on(grog):
    assert left(grog.roll(20).fix(raging="yes")) == (33, 33)
    assert grog.chips() == ["Raging"]


def test_forgotten_temporary_hit_points_do_not_count_the_fall_twice(grog):
    assert left(grog.roll(20).fix(temp_hp=5)) == (28, 28)


def test_a_typed_figure_keeps_the_temporary_points_that_the_fall_used_up(grog):
    assert left(grog.fill(temp_hp=5).roll(20).fix(hp=30)) == (15, 15)


def test_a_figure_typed_in_a_fix_is_stored_only_by_save_and_is_the_next_fixs_start(grog):
    grog.roll(20).tap("Fix this roll").key_in("hp", "30").press_enter("hp").reload()
    assert grog.status("Grog").figures == {"hp": 23}
    assert left(grog.tap("Save").set_die("damage", 5)) == (25, 25)
    assert grog.tap("Undo").tap("Undo").status("Grog").figures == {"hp": 23}


def test_a_blank_figure_blocks_a_fix(grog):
    assert grog.roll(20).fix(hp="").control("hp").get("aria-invalid") == "true"
    assert grog.status("Grog").figures == {"hp": 23}


def test_a_fix_for_someone_else_starts_from_their_hit_points(grog):
    grog.roll(4).pick("Pip").roll(10).tap("Fix this roll").pick("Grog").tap("Save")
    assert (left(grog), grog.name_tag("Pip")) == ((29, 29), "Pip 18")


def test_a_fix_can_take_a_death_back(grog):
    assert grog.pick("Pip").fill(height=200).roll(" ".join("5" * 20)).status("Pip").dead
    assert left(grog.fix(height=20)) == (8, 8)


def test_deleting_a_mistaken_fall_does_not_change_what_the_next_one_started_from(grog):
    grog.roll(24).fill(hp=43).roll(20).open_entry(1).tap("Delete").go("5e-fall")
    assert left(grog.set_die("damage", 21)) == (22, 22)


def test_a_lower_maximum_does_not_take_the_falls_off_again(grog):
    assert grog.fill(hp=40).roll(10).edit_character("Grog", max_hp=30).ask().value("hp") == "30"


def test_a_figure_given_on_party_takes_the_place_of_a_typed_one(grog):
    grog.roll(5).fill(hp=10).open_member("Grog").tap("Back to full")
    assert left(grog.roll(20)) == (23, 23)


def test_undoing_a_new_character_gives_the_form_its_numbers_back():
    app = Page("5e-fall").fill(hp=20, max_hp=30).save_character("Ann").tap("Undo")
    assert (app.value("hp"), app.value("max_hp")) == ("20", "30")


def test_someone_can_be_added_in_a_fix_and_given_the_roll(grog):
    grog.roll(20).tap("Fix this roll").save_character("Ann", max_hp=30).tap("Save")
    assert (left(grog), grog.name_tag("Grog")) == ((10, 10), "Grog 43")


def test_a_fix_in_another_unit_leaves_other_peoples_lengths_as_long_as_they_were(grog):
    grog.roll(20).pick("Pip").type("height.unit", "m").fill(feet_off=3).tap("#open-last-roll")
    assert grog.set_die("damage", 9).pick("Pip").chips() == ["10 ft off"]


def test_the_edge_can_be_set_for_someone_whom_the_fall_knocked_out(kyra):
    kyra.roll().tap("Fix this roll").tap("Grab an Edge").fill(edge=20, dc=28, bonus=9).tap("Save")
    assert [kyra.inputs(name) for name in ("edge", "dc", "bonus")] == [["20 ft"], ["28"], ["9"]]
