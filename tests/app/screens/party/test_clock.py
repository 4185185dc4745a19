import pytest

from pyrules.campaign.clock import Moment

from ...simulated.page import Page


def test_a_new_fight_ends_timed_effects_and_keeps_wounds(fallen):
    fallen.skip(2).tap("New fight").tap("Keep wounds")
    assert "Round 1 " in fallen.text("clock")
    assert "10 wounds" in fallen.standing("Bors")
    assert "Stunned" not in fallen.standing("Bors")
    assert "initiative" not in fallen.standing("Bors")


def test_a_new_fight_keeps_lasting_injuries():
    app = Page("utaemia-fumble").save_character("Ann").roll("sprain", "fail", "left hand")
    app.roll("throw_weapon", 1).go("party").tap("New fight").tap("Clear wounds")
    assert "Sprained left wrist" in app.reload().standing("Ann")
    assert "Weapon" not in app.standing("Ann")


def test_a_new_fight_is_one_step_of_undo(fallen):
    fallen.pick("Bors").roll().tap("Save as a character").fill(name="Orc", foe="yes").tap("Save")
    before = fallen.skip(2).campaign_rows()
    fallen.tap("New fight").tap("Clear wounds")
    assert "Orc" not in fallen.text("members")
    assert fallen.text("members").count("unhurt") == 2
    assert fallen.tap("Undo").campaign_rows() == before


def test_a_new_fight_takes_every_chip_off_the_form_and_undo_puts_them_back():
    app = Page("5e-fall").save_character("Ann").fill(raging="yes", height=50)
    app.go("party").tap("New fight").tap("Keep hit points").ask()
    assert (app.chips(), app.value("height")) == ([], "50")
    assert app.tap("#roll-undo").chips() == ["Raging"]


@pytest.mark.parametrize("rounds", ["-3", "0", "", "soon"])
def test_only_undo_turns_the_clock_back(fallen, rounds):
    fallen.skip(4).skip(rounds)
    assert fallen.control("rounds").get("aria-invalid") == "true"
    assert fallen.device.stored("clock") == {"dam": Moment(1, 5)}


def test_a_skip_says_what_ended_and_passes_over_a_lost_initiative(fallen):
    assert fallen.skip(7).text("toast").startswith("Bors · Stunned: over.")
    assert fallen.status("Bors").conditions == ()


def test_the_round_is_on_roll_only_in_a_game_where_something_counts_down(app):
    assert (
        app.save_character("Bors").roll(6, "pass").tap("#next").name_tag("Bors") == "Bors Stunned 5"
    )
    assert not app.switch_game("5e").save_character("Pip").roll().buttons("#next")


def test_each_game_has_its_own_clock(fallen):
    assert "Turn 1 " in fallen.skip(4).switch_game("utaemia").text("clock")
    assert "Stunned 2" in fallen.tap("Next turn").switch_game("dam").text("members")


def test_a_fall_still_hurts_after_a_clearing_though_the_phones_clock_was_set_back(fallen):
    fallen.go("party").tap("New fight").tap("Clear wounds").wait(-3600)
    assert "10 wounds" in fallen.roll(6, "pass", 10).standing("Bors")


@pytest.mark.parametrize("rule", ["darkterra-fall", "5e-fall", "pf2e-fall"])
def test_there_is_no_clock_where_nothing_counts_down(rule):
    app = Page(rule).save_character("Ann").go("party")
    assert (app.buttons("#next-round"), app.buttons("#skip")) == ([], [])
    if app.open_member("Ann").tap("Add a condition to Ann").controls("kind"):
        app.fill(kind="other")
    assert (len(app.controls("label")), app.controls("lasts")) == (1, [])


def test_a_strike_shows_by_name_until_the_gm_ends_it():
    app = Page("utaemia-fumble").save_character("Ann").roll("sudden_death", 3)
    app.go("party").tap("New fight").tap("Clear wounds")
    assert "Sudden Death strike" in app.reload().text("members")
    assert "unhurt" in app.open_member("Ann").tap("Is resolved").text("members")
