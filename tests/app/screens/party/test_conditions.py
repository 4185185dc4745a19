import pytest

from ...simulated.page import Page


def test_a_stun_counts_down_and_ends_with_a_reminder(app):
    app.save_character("Bors").roll(2, "pass")
    assert "Stunned 1 round left" in app.tap("#next").standing("Bors")
    assert (
        app.tap("Next round").text("toast") == "Bors · Stunned: over, Loses initiative this round."
    )
    assert "nitiative" not in app.tap("Next round").text()
    assert "Stunned 1 round left" in app.tap("Undo").tap("Undo").text()


def test_overlapping_stuns_show_once_and_lose_the_initiative_once_both_are_over(app):
    app.save_character("Bors").roll(1, "pass").roll(3, "pass").roll(2, "pass").reload()
    rounds = [app.standing("Bors")] + [app.tap("Next round").standing("Bors") for _ in range(4)]
    assert [text.count("Stunned") for text in rounds] == [1, 1, 1, 0, 0]
    assert [text.count("initiative") for text in rounds] == [0, 0, 0, 1, 0]


def test_initiative_is_lost_only_once_they_are_awake_too(app):
    app.save_character("Bors").roll(2, "fail", 13)  # less a tenth of Hitting: 10 rounds
    assert "initiative" not in app.skip(2).standing("Bors")
    assert "Loses initiative" in app.skip(8).reload().standing("Bors")


def test_ending_a_condition_ends_every_one_of_its_name(app):
    app.save_character("Bors")
    for rounds in range(3, 10):
        app.roll(rounds, "pass")
    app.reload().open_member("Bors").tap("Stunned").tap("End it now")
    assert "Stunned" not in app.reload().standing("Bors")


def test_the_gm_can_add_change_and_end_an_effect(fallen):
    fallen.open_member("Ann").tap("Add a condition to Ann").fill(
        kind="other", label="Soaked", lasts=3
    )
    assert "Soaked 3 rounds left" in fallen.tap("Add").standing("Ann")
    assert "Soaked 9 rounds left" in fallen.tap("Soaked").fill(lasts=9).tap("Change").text()
    assert "Soaked" not in fallen.tap("Soaked").tap("End it now").standing("Ann")


def test_wounds_can_be_cleared_one_by_one_or_all_together(fallen):
    assert "9 wounds" in fallen.open_member("Bors").clear_wound().standing("Bors")
    assert "wound" not in fallen.tap("Clear all").standing("Bors")
    assert "9 wounds" in fallen.tap("Undo").standing("Bors")


def test_a_wound_that_armour_stopped_is_no_wound(app):
    app.save_character("Bors", armour=50, impact_armour="yes").roll(6, "pass", 10)
    assert len(app.result.wounds) == 10
    assert "wound" not in app.standing("Bors")


def test_a_shut_line_counts_every_wound(app):
    assert "17 wounds" in app.save_character("Bors").roll(6, "pass", 17).reload().go("party").text()


def test_a_cleared_wound_stays_cleared_when_a_later_roll_is_fixed(fallen):
    fallen.open_member("Bors").clear_wound().clear_wound().roll(6, "pass", 4)
    assert "13 wounds" in fallen.set_die("hits", 5).standing("Bors")


def test_clearing_a_wound_ends_the_fixing_of_its_roll_which_would_reopen_it(fallen):
    fallen.open_member("Bors").clear_wound().go("dam-fall").tap("Fix this roll")
    assert "Bors's status has changed since" in fallen.text("toast")
    assert "9 wounds" in fallen.standing("Bors")


def test_a_conditions_dialog_holds_its_own_rounds_and_can_be_saved_as_it_is(fallen):
    box = fallen.open_member("Bors").tap("Stunned").control("lasts")
    assert (box.value, box.get("placeholder")) == ("6", None)
    assert "Stunned 6 rounds left" in fallen.tap("Change").text()


@pytest.mark.parametrize(("opener", "saving"), [("Stunned", "Change"), ("Add a condition", "Add")])
def test_blank_rounds_are_asked_for_in_plain_words(fallen, opener, saving):
    fallen.open_member("Bors").tap(opener).fill(lasts="").tap(saving)
    assert "Give a number, such as 3." in fallen.text()
    assert fallen.control("lasts").get("aria-invalid") == "true"


def test_of_two_conditions_with_one_name_the_longer_stays(fallen):
    def stun(rounds):
        fallen.open_member("Bors").tap("Add a condition").fill(kind="stunned", lasts=rounds)
        return fallen.tap("Add").standing("Bors")

    assert "Stunned 6 rounds left" in stun(2)
    assert "Stunned 9 rounds left" in stun(9)


def test_ending_a_stun_early_brings_the_lost_initiative_forward(fallen):
    assert "Loses initiative this round" in fallen.open_member("Bors").tap("End").standing("Bors")


def test_a_joint_is_tested_once_a_turn_with_its_owners_numbers():
    app = Page("utaemia-fumble").save_character("Ann", pain=77).roll("sprain", "fail", "left hand")
    assert len(app.open_member("Ann").tap("Uses it").entries()) == 1
    inputs = app.roll().result.inputs
    assert (inputs["injury"], inputs["pain"]) == ("sprain", "77")
    assert "Sprained left wrist: already tested this turn" in app.reload().roll().text()
    assert len(app.tap("The GM insists").tap("#next").roll().entries()) == 4


def test_a_lost_weapon_shows_until_it_is_picked_up():
    app = Page("utaemia-fumble").save_character("Ann").roll("throw_weapon", 1).skip(50)
    assert "eapon" in app.standing("Ann")
    assert "eapon" not in app.tap("Picks it up").standing("Ann")
