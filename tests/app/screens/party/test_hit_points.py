import pytest

from ...simulated.page import Page


def make_party(maximum=40, **numbers):
    return Page("pf2e-fall").save_character("Ann", max_hp=maximum, **numbers)


def hurt(app, damage):
    """In Pathfinder the damage is half the height."""
    return app.ask().fill(height=2 * damage).roll()


def set_figure(app, name, text):
    return app.open_member("Ann").type(name, text).press_enter(name)


def test_falls_add_up():
    assert "3 of 40" in hurt(hurt(make_party(), 15), 22).standing("Ann")


def test_falls_add_up_after_the_maximum_is_cut_below_the_figure():
    app = hurt(make_party(), 5).edit_character("Ann", max_hp=20)
    left = [hurt(app, damage).standing("Ann").split()[1] for damage in (5, 6, 7)]
    assert left == ["15", "9", "2"]


@pytest.mark.parametrize(
    ("figure", "maximum", "after"),
    [(40, 50, 50), (40, 20, 20), (22, 18, 18), (22, 30, 22), (22, 50, 22), (0, 50, 0)],
)
def test_a_new_maximum_keeps_someone_full_and_otherwise_only_cuts(figure, maximum, after):
    app = set_figure(make_party(), "hp", figure).edit_character("Ann", max_hp=maximum)
    assert app.standing("Ann").startswith(f"Ann {after} of {maximum}")
    assert ("Unconscious" in app.standing("Ann")) == (after == 0)


def test_a_figure_that_a_maximum_has_cut_does_not_come_back_with_it():
    app = set_figure(make_party(), "hp", 22).edit_character("Ann", max_hp=18)
    app.tap("One hit point less").edit_character("Ann", max_hp=40)
    assert "17 of 40" in app.standing("Ann")


def test_a_fix_starts_from_the_hit_points_that_they_had_though_an_earlier_entry_is_deleted():
    app = hurt(make_party(10), 9).open_member("Ann").tap("Back to full")
    hurt(app, 3).open_entry(1).tap("Delete").go("pf2e-fall").fix(height=8)
    assert "10 → 6 of 10" in app.verdict
    assert "6 of 10" in app.standing("Ann")


def test_a_die_cannot_be_changed_under_temporary_points_that_were_given_since():
    app = Page("5e-fall").save_character("Ann", max_hp=40).fill(height=30).roll(18)
    set_figure(app, "temp_hp", 5).go("5e-fall").open_die("damage")
    assert "cannot be fixed" in app.text("toast")
    app.tap("#roll-undo").set_die("damage", 8)
    assert ("40 → 32 of 40" in app.verdict, "32 of 40" in app.standing("Ann")) == (True, True)


def test_hit_points_typed_for_a_group_outlast_a_tap_on_a_name_and_are_fallen_from():
    app = make_party().save_character("Bors", max_hp=30).tap("Group").tap("Hit points")
    app.type_in(app.element(f"for-{app.id_of('Ann')}-hp"), "25").tap("Done").pick("Bors")
    assert app.pick("Bors").name_tag("Ann") == "Ann 25 of 40"
    assert hurt(app, 5).inputs("hp") == ["25", "30"]


@pytest.mark.parametrize(
    ("chip", "height", "ended"),
    [
        ("raging", 200, "Raging: over"),
        ("concentrating", 200, "Concentrating: over"),
        ("feather_fall", 30, "Feather Fall: over"),
    ],
)
def test_what_a_fall_ends_is_said_and_does_not_come_back_with_healing(chip, height, ended):
    app = Page("5e-fall").save_character("Ann", max_hp=200).fill(hp=5, height=height)
    assert ended in app.fill(**{chip: "yes"}).roll().verdict
    assert app.open_member("Ann").tap("Back to full").reload().ask().chips() == []
    assert "200 → 182" in app.fill(height=30).roll(18).verdict


def test_steps_stop_at_the_maximum():
    app = hurt(make_party(), 3).open_member("Ann")
    for _ in range(5):
        app.tap("One hit point more")
    assert "39 of 40" in app.tap("One hit point less").reload().standing("Ann")


def test_a_typed_figure_is_stored_only_once_it_is_whole_and_is_one_step_of_undo():
    app = hurt(make_party(), 15).open_member("Ann").key_in("hp", "18")
    assert app.status("Ann").figures == {"hp": 25}
    assert app.press_enter("hp").status("Ann").figures == {"hp": 18}
    assert "18 of 40, and 5 temporary" in set_figure(app, "temp_hp", "5").tap("Ann").text()
    assert "25 of 40" in app.tap("Undo").tap("Undo").text("members")


def test_a_typed_figure_is_stored_by_any_tap():
    assert make_party().open_member("Ann").type("hp", 18).name_tag("Ann") == "Ann 18 of 40"


@pytest.mark.parametrize("text", ["41", "", "lots"])
def test_a_refused_figure_stays_in_its_field_and_changes_nothing(text):
    app = set_figure(hurt(make_party(), 15), "hp", text)
    assert (app.value("hp"), app.control("hp").get("aria-invalid")) == (text, "true")
    assert "25 of 40" in app.standing("Ann")
    assert app.tap("One hit point more").value("hp") == "26"


def test_without_a_maximum_a_figure_can_still_be_given_and_falls_come_off_it():
    app = hurt(make_party(""), 15)
    assert "no figure yet" in app.standing("Ann")
    assert "7 left" in hurt(set_figure(app, "hp", "12"), 5).standing("Ann")


def test_someone_is_down_exactly_while_they_are_at_0():
    app = hurt(make_party(), 45).go("party").tap("New fight").tap("Keep hit points")
    assert "Unconscious" in app.reload().standing("Ann")
    assert "Unconscious" not in app.tap("One hit point more").standing("Ann")
    assert "Unconscious" in set_figure(app, "hp", "0").standing("Ann")
    assert "40 of 40" in app.tap("New fight").tap("Back to full").standing("Ann")


def test_the_dead_stay_dead_until_the_gm_gives_their_hit_points():
    app = hurt(hurt(make_party(), 100), 100).open_member("Ann")
    assert not app.buttons("Back to full")
    app.tap("New fight").tap("Back to full").reload()
    assert ("0 of 40" in app.standing("Ann"), "Dead" in app.standing("Ann")) == (True, True)
    assert app.tap("Is revived").fill(hp=41).tap("Revive").in_dialog
    standing = app.fill(hp=7).tap("Revive").reload().standing("Ann")
    assert ("7 of 40" in standing, "Dead" in standing) == (True, False)


def test_a_revived_monster_outlives_its_log():
    app = hurt(make_party(10, monster="yes"), 10).open_member("Ann")
    before = app.tap("Is revived").fill(hp=4).tap("Revive").standing("Ann")
    assert app.go("log").tap("Clear the log").tap("Clear it").entries() == []
    assert (app.reload().standing("Ann"), "4 of 10" in before) == (before, True)


def test_a_monster_cannot_be_revived_at_0_but_anyone_else_can():
    def revive_at_0(monster):
        app = hurt(make_party(10, monster=monster), 20).open_member("Ann")
        return app.tap("Is revived").fill(hp=0).tap("Revive")

    assert "A monster dies at 0" in revive_at_0("yes").text()
    assert "Unconscious" in revive_at_0("no").standing("Ann")


def test_a_monster_dies_at_0_however_it_gets_there():
    stepped = make_party(1, monster="yes").open_member("Ann").tap("One hit point less")
    typed = set_figure(make_party(monster="yes"), "hp", 0)
    edited = set_figure(make_party(), "hp", 0).edit_character("Ann", monster="yes")
    assert [each.status("Ann").dead for each in (stepped, typed, edited)] == [True] * 3


def test_back_to_full_keeps_temporary_points_and_can_be_undone():
    app = set_figure(hurt(make_party(), 15), "temp_hp", 4).tap("Back to full")
    assert (app.value("hp"), app.value("temp_hp")) == ("40", "4")
    assert "25 of 40" in app.tap("Undo").standing("Ann")


def test_a_later_fall_ends_hanging_even_if_it_is_harmless():
    app = make_party().tap("Grab an Edge").roll(20)
    assert "Hanging" in app.standing("Ann")
    assert "Hanging" not in hurt(app.ask().tap("Grab an Edge"), 1).standing("Ann")


def test_nothing_is_stored_or_carried_for_nobody():
    app = hurt(Page("pf2e-fall").fill(max_hp=40, hp=30), 15).ask()
    assert (app.value("hp"), app.device.stored("status")) == ("30", {})
