from random import Random

from tests.scenes import random_campaign

from ...simulated.page import Page
from ...stocked import device_with


def ids(app):
    return [line.get("id").removeprefix("entry-") for line in app.lines()]


def test_the_log_is_paged_newest_first_with_nothing_missed_or_repeated():
    app = Page("log", device_with(random_campaign(Random(1), 2, 45)))
    pages = [ids(app), ids(app.tap("Older")), ids(app.tap("Older"))]
    assert [key for each in pages for key in each] == [f"r{number}" for number in range(45)][::-1]
    assert not app.buttons("Older")
    assert ids(app.tap("Newer")) == pages[1]


def test_turning_a_page_shows_it_from_its_top():
    app = Page("log", device_with(random_campaign(Random(1), 1, 45)))
    assert app.tap("Older").shell.revealed == "log-filter"


def test_an_older_page_that_is_emptied_gives_way_to_the_newer_one():
    app = Page("log", device_with(random_campaign(Random(1), 1, 21)))
    newest = ids(app)
    assert ids(app.tap("Older").open_entry().tap("Delete")) == newest
    assert (app.buttons("Newer"), app.buttons("Older")) == ([], [])


def test_the_log_is_back_at_its_newest_page_when_the_player_returns():
    app = Page("log", device_with(random_campaign(Random(1), 1, 45)))
    newest = ids(app)
    assert ids(app.tap("Older").roll().go("log"))[1:] == newest[:-1]
    assert not app.buttons("Newer")


def test_no_older_page_shows_as_the_newest_while_that_is_being_read():
    app = Page("log", device_with(random_campaign(Random(1), 1, 45)))
    assert "Reading the log" in app.tap("Older").go("party").hold("transaction").go("log").text()


def test_deleting_an_entry_brings_the_next_onto_the_page():
    app = Page("log", device_with(random_campaign(Random(1), 1, 30)))
    for _ in range(4):
        app.open_entry().tap("Delete")
    assert ids(app) == [f"r{number}" for number in range(25, 5, -1)]


def test_the_log_filters_by_rule_and_by_character(fallen):
    fallen.pick("Ann").roll().tap("Charge").roll().go("log").reload()
    assert len(fallen.fill(filter="rule dam-charge").lines()) == 1
    assert len(fallen.fill(filter=f"character {fallen.id_of('Ann')}").lines()) == 2
    assert len(fallen.fill(filter="game").lines()) == 3


def test_the_log_opens_on_the_present_game_with_all_games_a_tap_away(fallen):
    fallen.open_member("Ann").tap("Add a condition to Ann").fill(lasts=2).tap("Add")
    fallen.go("5e-fall").roll().go("log").reload()
    assert len(fallen.lines()) == 1
    assert len(fallen.fill(filter="all").lines()) == 3
    assert len(fallen.switch_game("dam").reload().lines()) == 2


def test_an_empty_log_says_when_only_this_game_is_empty(fallen):
    assert "Nothing for 5e yet. Choose All games" in fallen.go("5e-fall").go("log").text()


def test_a_log_with_no_entry_in_any_game_points_to_no_other(app):
    assert "Nothing here yet" in app.go("log").text()


def test_the_log_is_headed_by_day_and_fight_and_says_how_far(fallen):
    fallen.roll().go("party").tap("New fight").tap("Keep wounds").roll()
    fallen.wait(24 * 3600).fill(height=8).roll().go("log")
    headings = [each.text for each in fallen.elements("log-lines") if each.tag == "h2"]
    assert [heading[-7:] for heading in headings] == ["fight 2", "fight 2", "fight 1"]
    assert len(set(headings)) == 3
    assert "8 ft" in fallen.lines()[0].text


def test_deleting_an_entry_changes_no_status_says_so_and_can_be_undone(fallen):
    before = fallen.log_rows()
    assert "Party stays as it is" in fallen.reload().open_entry().tap("Delete").text("toast")
    assert (fallen.log_rows(), "10 wounds" in fallen.standing("Bors")) == ({}, True)
    assert fallen.tap("Undo").log_rows() == before


def test_a_fix_does_not_bring_back_an_entry_that_was_deleted(fallen):
    fallen.open_entry().tap("Delete").go("dam-fall").set_die("hits", 4)
    assert (fallen.log_rows(), "4 wounds" in fallen.standing("Bors")) == ({}, True)


def test_an_entry_is_read_only(fallen):
    fallen.open_entry()
    assert ("Rounds stunned" in fallen.text(), fallen.controls()) == (True, [])
    assert not [each for each in fallen.buttons() if "-die-" in each.get("id", "")]


def test_trying_other_inputs_on_an_entry_leaves_the_log_and_party_alone(fallen):
    before = fallen.campaign_rows()
    assert "60 ft" in fallen.open_entry().tap("Try other inputs").fix(height=60).verdict
    assert fallen.campaign_rows() == before


def test_clearing_takes_one_games_entries_changes_no_status_and_cannot_be_undone(fallen):
    fallen.go("5e-fall").roll().switch_game("dam").go("log").tap("Clear the log")
    assert fallen.buttons("Back up first")
    assert [each.game for each in fallen.tap("Clear it").entries()] == ["5e"]
    assert (fallen.lines(), "10 wounds" in fallen.standing("Bors")) == ([], True)
    assert len(fallen.tap("Undo").tap("Redo").entries()) == 1


def test_a_full_log_stops_only_the_logging_and_says_so(fallen, monkeypatch):
    monkeypatch.setattr("web.app.session.app.MOST_ENTRIES", 1)
    assert "Not in the log" in fallen.roll(6, "pass", 4).text()
    fallen.open_member("Bors").tap("Add a condition").fill(kind="other", label="Wet").tap("Add")
    assert ("14 wounds" in fallen.text(), "Wet" in fallen.text()) == (True, True)
    assert (len(fallen.entries()), "log" in fallen.text("notices")) == (1, True)


def test_a_roll_with_the_clock_a_year_ahead_dates_no_later_entry(app):
    year = 365 * 24 * 3600
    app.roll().wait(year).roll().wait(-year).roll().roll().go("log")
    headings = [each.text for each in app.elements("log-lines") if each.tag == "h2"]
    assert [("2028" in each) for each in headings] == [True, False]
    assert sum(each.time > app.device.now for each in app.entries()) == 1


def test_an_entry_opens_as_it_was_whatever_changed_since(app):
    before = app.roll(6, "pass", 11).open_entry().text()
    app.go("rules").type("rules.ruling.lots", "keep_total")
    app.edit_table("body").fill(**{"value.0": "1", "value.1": "2-10"}).tap("Save")
    assert len(app.device.stored("table")) == 1
    assert app.reload().open_entry().text() == before


def test_a_page_or_all_since_an_entry_can_be_copied():
    app = Page("log", device_with(random_campaign(Random(1), 2, 60)))
    assert len(app.tap("Copy this page").shell.copied.splitlines()) == 20
    app.tap("Older").press(app.lines()[4]).tap("Copy from here")
    copied = app.shell.copied.splitlines()
    assert all(
        each.sentence in line for each, line in zip(app.entries()[-25:], copied, strict=True)
    )


def test_the_log_and_its_copy_use_a_characters_present_name(fallen):
    fallen.edit_character("Bors", name="Boris").go("log").tap("Copy this page")
    assert fallen.lines()[0].text.startswith("Boris ·")
    assert " Boris, " in fallen.shell.copied


def test_a_deleted_characters_entries_keep_the_name_that_they_had(fallen):
    fallen.open_member("Bors").tap("Edit Bors").tap("Delete").go("log")
    assert fallen.lines()[0].text.startswith("Bors ·")
