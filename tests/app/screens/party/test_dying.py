"""Pathfinder's dying and wounded, and 5e's failed death saves."""

import pytest

from ...simulated.page import Page


@pytest.fixture
def dying():
    """A fall has just left Ann at dying 1."""
    return Page("pf2e-fall").save_character("Ann", max_hp=10).fill(height=20).roll()


@pytest.fixture
def down():
    """A fall has just left Ann at 0 in 5e."""
    return Page("5e-fall").save_character("Ann", max_hp=12).fill(height=20).roll(12)


def read_line(app):
    """Return what Ann's shut line says."""
    return app.reload().go("party").text("members").removeprefix("Ann ").replace(" Prone", "")


def set_figure(app, name, text):
    return app.open_member("Ann").type(name, text).press_enter(name)


def list_boxes(app):
    return [each.get("name") for each in app.open_member("Ann").controls()]


def test_each_fall_at_0_raises_dying_until_it_kills(dying):
    lines = [read_line(dying)] + [read_line(dying.roll()) for _ in range(3)]
    assert lines == [*(f"0 of 10 Unconscious Dying {n}" for n in (1, 2, 3)), "0 of 10 Dead"]


def test_diehard_dies_at_5(dying):
    dying.edit_character("Ann", dies_at=5).roll().roll().roll()
    assert read_line(dying) == "0 of 10 Unconscious Dying 4"
    assert read_line(dying.roll()) == "0 of 10 Dead"


def test_someone_who_is_made_stable_is_wounded_and_so_falls_to_dying_2(dying):
    assert set_figure(dying, "dying", 0).value("wounded") == "1"
    assert read_line(dying.roll()) == "0 of 10 Unconscious Dying 2 Wounded 1"


def test_healing_ends_dying_and_leaves_them_wounded(dying):
    assert read_line(dying.open_member("Ann").tap("One hit point more")) == "1 of 10 Wounded 1"
    assert read_line(dying.roll()) == "0 of 10 Unconscious Dying 2 Wounded 1"


def test_wounded_stops_at_4(dying):
    assert read_line(set_figure(set_figure(dying, "wounded", 4), "hp", 5)) == "5 of 10 Wounded 4"


def test_the_gm_can_take_back_a_wounded_that_a_hero_point_avoided(dying):
    assert read_line(set_figure(set_figure(dying, "hp", 5), "wounded", 0)) == "5 of 10"


def test_back_to_full_clears_wounded_and_a_new_fight_alone_does_not(dying):
    set_figure(dying, "hp", 5).tap("New fight").tap("Keep hit points")
    assert read_line(dying) == "5 of 10 Wounded 1"
    assert read_line(dying.open_member("Ann").tap("Back to full")) == "10 of 10"


def test_someone_put_at_0_by_hand_has_an_unknown_dying_and_is_not_wounded_by_waking():
    app = set_figure(Page("pf2e-fall").save_character("Ann", max_hp=10), "hp", 0)
    assert (app.value("dying"), app.control("dying").get("placeholder")) == ("", "?")
    assert "Dying +1" in app.ask().fill(height=10).roll().verdict
    assert read_line(set_figure(app, "hp", 3)) == "3 of 10"


def test_a_typed_dying_kills_nobody(dying):
    assert read_line(set_figure(dying, "dying", 4)) == "0 of 10 Unconscious Dying 4"


def test_dying_typed_on_the_form_is_stored_and_shows_on_their_name(dying):
    assert dying.ask().type("dying", 3).press_enter("dying").name_tag("Ann") == "Ann Out, Dying 3"
    assert read_line(dying) == "0 of 10 Unconscious Dying 3"


def test_the_third_failed_death_save_kills(down):
    assert read_line(down) == "0 of 12 Unconscious"
    assert "1 " in read_line(down.roll(2)).removeprefix("0 of 12 Unconscious")
    assert down.roll(2).open_member("Ann").value("failed_saves") == "2"
    assert read_line(down.roll(2)) == "0 of 12 Dead"


def test_a_save_that_was_failed_at_the_table_counts(down):
    assert read_line(set_figure(down, "failed_saves", 2).roll(2)) == "0 of 12 Dead"


def test_hit_points_put_failed_saves_back_to_0(down):
    set_figure(down, "failed_saves", 2).tap("One hit point more").tap("One hit point less")
    assert down.value("failed_saves") == "0"


def test_at_0_the_whole_damage_counts_towards_instant_death(down):
    assert read_line(set_figure(down, "temp_hp", 3).roll(12)) == "0 of 12 Dead"


def test_these_figures_have_a_box_only_when_they_matter(dying, down):
    assert list_boxes(dying) == ["hp", "temp_hp", "dying", "wounded"]
    assert list_boxes(dying.tap("One hit point more")) == ["hp", "temp_hp", "wounded"]
    assert list_boxes(dying.tap("Back to full")) == ["hp", "temp_hp"]
    assert list_boxes(down) == ["hp", "temp_hp", "failed_saves"]
    assert list_boxes(down.tap("One hit point more")) == ["hp", "temp_hp"]


def test_a_figure_that_shows_can_be_changed_even_once_it_has_stopped_mattering(dying):
    set_figure(dying, "hp", 5).edit_character("Ann", monster="yes")
    assert read_line(dying) == "5 of 10 Wounded 1"
    assert read_line(set_figure(dying, "wounded", 0)) == "5 of 10"
