"""An import does only what its plan says."""

from random import Random

import pytest

from ...simulated.page import Page
from ...simulated.tab import Device

LONG_AFTER = "2030-01-01"
NAMES = ("Ann", "Bors")


def find_old(app):
    return app.go("party").tap("Backup").fill(before=LONG_AFTER).tap("Find")


def old_entries(app):
    return find_old(app).tap("Export them").tap("Save the file").tap("Close").shell.files.saved


def copy_of(app, seed=1):
    other = Page(app.shell.frame["rule"], Device(seed))
    other.device.now = app.device.now + 60_000
    return other.offer_file(app.export()).tap("Import").go(app.shell.frame["rule"])


def hit_points(app, name):
    vitals = app.reload().go("party").runner.session.campaign.hit_points(app.id_of(name))
    return vitals.present


@pytest.fixture
def ann_out_cold(app):
    """40 damage in ten wounds of 4, and unconscious for 50 rounds."""
    return app.save_character("Ann", weight=250).fill(height=35).roll(2, "fail", 53, 10)


@pytest.fixture
def grog():
    """He had 43 hit points, and has fallen for 12."""
    return Page("5e-fall").save_character("Grog", max_hp=43).fill(height=30).roll(12)


def test_what_a_later_new_fight_ended_and_cleared_stays_so(ann_out_cold):
    app, before, old = ann_out_cold, ann_out_cold.log_rows(), old_entries(ann_out_cold)
    app.go("party").tap("New fight").tap("Clear wounds")
    plan = find_old(app).tap("Delete them").offer_file(old).text()
    assert "Ann" not in plan
    assert "clock, at round 1 of another fight, is not taken" in plan
    assert "unhurt" in app.tap("Import").standing("Ann")
    assert "Unconscious" not in app.standing("Ann")
    assert app.log_rows() == before


def test_without_a_new_fight_the_plan_says_what_comes_back(ann_out_cold):
    app, before, old = ann_out_cold, ann_out_cold.standing("Ann"), old_entries(ann_out_cold)
    plan = find_old(app).tap("Delete them").offer_file(old).text()
    assert "Ann gets 10 wounds (40 damage), Unconscious for 50 rounds" in plan
    assert app.tap("Import").standing("Ann") == before


@pytest.mark.parametrize(("choice", "wounds"), [("keep mine", 9), ("take the file's", 10)])
def test_the_plan_says_what_each_choice_does_to_the_party(fallen, choice, wounds):
    backup = fallen.export()
    plan = fallen.open_member("Bors").clear_wound().offer_file(backup).text()
    assert "if you keep yours" not in plan
    assert "if you take the file's: Bors goes from 9 wounds (36 damage)" in plan
    assert "to 10 wounds (40 damage)" in plan
    assert f"{wounds} wounds" in fallen.tap(f"Import, {choice}").standing("Bors")


@pytest.mark.parametrize("what", ["Export all", "Grog"])
def test_hit_points_travel_and_the_plan_names_whose_would_change(grog, what):
    other = copy_of(grog)
    find_old(other.pick("Grog").fill(height=10).roll(5)).tap("Delete them")
    assert hit_points(other, "Grog") == 26
    backup = other.export(what)
    assert "Grog goes from 31 hit points to 26 hit points." in grog.offer_file(backup).text()
    assert hit_points(grog.tap("Import"), "Grog") == 26
    assert hit_points(Page("5e-fall").offer_file(backup).tap("Import"), "Grog") == 26


def test_deleting_old_falls_and_bringing_them_back_changes_nobodys_hit_points(grog):
    old = old_entries(grog)
    assert hit_points(find_old(grog).tap("Delete them"), "Grog") == 31
    assert grog.entries() == []
    assert "On Party: Grog gets Prone." in grog.offer_file(old).text()
    assert hit_points(grog.tap("Import"), "Grog") == 31


def test_the_dead_stay_dead_when_their_fall_is_deleted_by_date():
    app = Page("5e-fall").save_character("Pip", max_hp=5).fill(height=30).roll(18)
    assert "Dead" in find_old(app).tap("Delete them").reload().standing("Pip")


def test_keeping_mine_leaves_a_default_alone_and_the_plan_names_it(fallen):
    backup = Page("rules").type("rules.ruling.lots", "keep_total").export()
    before, plan = fallen.campaign_rows(), fallen.offer_file(backup).text()
    assert "Size of the lots (D.A.M.): “Equal lots” here, “Keep the total” in the file" in plan
    assert fallen.tap("Import, keep mine").campaign_rows() == before
    fallen.offer_file(backup).tap("Import, take the file's")
    assert fallen.device.stored("ruling") == {"dam/lots": "keep_total"}


def test_a_plan_is_made_again_if_someone_has_fallen_since(grog):
    backup = copy_of(grog).pick("Grog").fill(height=10).roll(5).export()
    grog.offer_file(backup).tap("Close").go("5e-fall").roll(3)
    assert "from 28 hit points to 23" in grog.tap("Open").tap("Import").text()
    assert hit_points(grog.tap("Import"), "Grog") == 23


def test_a_plan_with_conflicts_can_be_cancelled(fallen):
    backup = fallen.export()
    before = fallen.open_member("Bors").clear_wound().campaign_rows()
    assert fallen.offer_file(backup).tap("Cancel").text("notices") == ""
    assert (fallen.in_dialog, fallen.campaign_rows()) == (False, before)


def test_nothing_waits_after_closing_a_refusal_or_a_plan_with_nothing_to_do(fallen):
    for data in (b"{}", fallen.export()):
        assert fallen.offer_file(data).tap("Close").text("notices") == ""


def test_a_refusal_that_comes_after_its_dialog_was_closed_is_still_told(app):
    app.go("party").tap("Backup").hold("paint").choose_file(b"{}").tap("Close").release()
    assert "not a Hard Landing backup" in app.text("toast")


def test_nobody_is_shown_unhurt_on_the_way_in(fallen):
    other = Page("party", Device(seed=1)).offer_file(fallen.export("Bors"))
    other.settles = False
    other.tap("Import")
    while other.scheduler.step():
        assert "unhurt" not in other.text("party-screen")
    assert "10 wounds" in other.text("party-screen")


def play(app, rule, rng):
    for _ in range(rng.randint(0, 4)):
        name, deed = rng.choice(NAMES), rng.random()
        if deed < 0.5:
            app.go(rule)
            (app if app.picked() == [name] else app.pick(name)).fill(height=20).roll()
        elif deed < 0.7 and app.go("party").buttons("#skip"):
            app.skip(rng.randint(1, 4))
        elif deed < 0.9:
            app.go("party").tap("New fight").press(rng.choice(app.buttons(within="dialog")[-2:]))
        elif app.entries():
            find_old(app).tap("Delete them")
        app.wait(rng.randint(1, 100))
    return app


@pytest.mark.parametrize("seed", range(12))
def test_whatever_two_phones_did_the_plan_names_just_those_whom_party_then_shows_changed(seed):
    def party():
        return {name: home.reload().go("party").text(f"party-{home.id_of(name)}") for name in NAMES}

    rng, rule = Random(seed), ("dam-fall", "5e-fall")[seed % 2]
    home = Page(rule, Device(seed))
    for name in NAMES:
        home.save_character(name, **{"max_hp": 40} if seed % 2 else {})
    away = play(copy_of(play(home, rule, rng), seed=100 + seed), rule, rng)
    play(home, rule, rng)
    backup, before = away.export(), party()
    plan = home.offer_file(backup).text().partition("On Party")[2]
    home.tap("Import" if home.buttons("Import") else "Done")
    changed = [name for name, line in party().items() if line != before[name]]
    assert [name for name in NAMES if name in plan] == changed
