"""An import does only what its plan says."""

import re
from random import Random

import pytest

from ...simulated.page import Page
from ...simulated.tab import Device

NAMES = ("Ann", "Bors")


def clear_log(app):
    return app.go("log").tap("Clear the log").tap("Clear it")


def copy_of(app, seed=1):
    other = Page(app.shell.frame["rule"], Device(seed))
    other.device.now = app.device.now + 60_000
    return other.offer_file(app.export()).tap("Import").go(app.shell.frame["rule"])


def hit_points(app, name):
    return int(app.reload().go("party").text(f"party-{app.id_of(name)}").split()[1])


@pytest.fixture
def ann_out_cold(app):
    """40 damage in ten wounds of 4, and unconscious for 50 rounds."""
    return app.save_character("Ann", weight=250).fill(height=35).roll(2, "fail", 53, 10)


@pytest.fixture
def grog():
    """He had 43 hit points, and has fallen for 12."""
    return Page("5e-fall").save_character("Grog", max_hp=43).fill(height=30).roll(12)


def test_entries_that_come_back_change_no_status_and_no_clock(ann_out_cold):
    app, before, old = ann_out_cold, ann_out_cold.log_rows(), ann_out_cold.skip(2).export()
    app.go("party").tap("New fight").tap("Clear wounds")
    assert "keeps the D.A.M. clock at round 1 of fight 2" in clear_log(app).offer_file(old).text()
    assert "unhurt" in app.tap("Import").standing("Ann")
    assert "Unconscious" not in app.standing("Ann")
    assert app.log_rows() == before


@pytest.mark.parametrize(
    ("side", "standing", "weight"),
    [("mine", "9 wounds Stunned 5", "300 lb"), ("theirs", "10 wounds Stunned 6", "250 lb")],
)
def test_someone_who_differs_is_shown_from_both_sides_and_one_is_taken_whole(
    fallen, side, standing, weight
):
    backup = fallen.export()
    fallen.open_member("Bors").clear_wound().tap("Next round")
    plan = fallen.tap("Edit Bors").fill(weight=300).tap("Save").offer_file(backup).text()
    assert re.search("Bors Keep mine 9 wounds.*300 lb Take the file's 10 wounds.*250 lb", plan)
    assert standing in fallen.type("side-0", side).tap("Import").standing("Bors")
    assert fallen.device.stored("character")[fallen.id_of("Bors")].values["weight"] == weight


def test_each_difference_has_its_own_choice(grog):
    backup = grog.save_character("Ann", max_hp=20).export()
    for name in ("Ann", "Grog"):
        grog.open_member(name).tap(f"#minus-{grog.id_of(name)}")
    grog.offer_file(backup).tap("Take all the file's").type("side-0", "mine").tap("Import")
    assert (hit_points(grog, "Ann"), hit_points(grog, "Grog")) in ((19, 31), (20, 30))


@pytest.mark.parametrize("what", ["Export all", "Grog"])
def test_hit_points_travel_without_the_log(grog, what):
    backup = clear_log(copy_of(grog).pick("Grog").fill(height=10).roll(5)).export(what)
    assert re.search("mine 31 hit points.*file's 26 hit points", grog.offer_file(backup).text())
    assert hit_points(grog.type("side-0", "theirs").tap("Import"), "Grog") == 26
    assert hit_points(Page("5e-fall").offer_file(backup).tap("Import"), "Grog") == 26


def test_keeping_mine_leaves_a_default_alone_and_the_plan_names_it(fallen):
    backup = Page("rules").type("rules.ruling.lots", "keep_total").export()
    before, plan = fallen.campaign_rows(), fallen.offer_file(backup).text()
    assert re.search("D.A.M.. Keep mine All equal Take the file's Keep the total", plan)
    assert fallen.tap("Import").campaign_rows() == before
    fallen.offer_file(backup).type("side-0", "theirs").tap("Import")
    assert fallen.device.stored("ruling") == {"dam/lots": "keep_total"}


def test_a_plan_is_made_again_if_someone_has_fallen_since(grog):
    backup = copy_of(grog).pick("Grog").fill(height=10).roll(5).export()
    grog.offer_file(backup).tap("Close").go("5e-fall").roll(3)
    plan = grog.tap("Open").type("side-0", "theirs").tap("Import").text()
    assert re.search("worked out again.*mine 28 hit points.*file's 26 hit points", plan)
    assert hit_points(grog.tap("Import"), "Grog") == 28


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


def play(app, rng):
    for _ in range(rng.randint(0, 4)):
        name, deed = rng.choice(NAMES), rng.random()
        if deed < 0.5:
            app.ask()
            (app if app.picked() == [name] else app.pick(name)).fill(height=20).roll()
        elif deed < 0.7 and app.go("party").buttons("#skip"):
            app.skip(rng.randint(1, 4))
        elif deed < 0.9:
            app.go("party").tap("New fight").press(rng.choice(app.buttons(within="dialog")[-2:]))
        elif app.entries():
            clear_log(app)
        app.wait(rng.randint(1, 100))
    return app


@pytest.mark.parametrize("seed", range(12))
def test_whatever_two_phones_did_the_plan_names_just_those_who_differ(seed):
    def party(app):
        return {name: app.reload().standing(name) for name in NAMES}

    rng, rule = Random(seed), ("dam-fall", "5e-fall")[seed % 2]
    home = Page(rule, Device(seed))
    for name in NAMES:
        home.save_character(name, **{"max_hp": 40} if seed % 2 else {})
    away = play(copy_of(play(home, rng), seed=100 + seed), rng)
    play(home, rng)
    backup, before, theirs = away.export(), party(home), party(away)
    sides = home.offer_file(backup).text().partition("Choose a side")[2]
    assert [it for it in NAMES if it in sides] == [it for it in NAMES if before[it] != theirs[it]]
    for place in range(len(home.controls()) // 2):
        home.type(f"side-{place}", "theirs")
    assert party(home.tap("Import" if home.buttons("Import") else "Done")) == theirs
