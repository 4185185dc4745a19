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
    fallen.roll().go("party").tap("New fight").tap("Keep wounds").go("dam-fall").roll()
    fallen.wait(24 * 3600).fill(height=8).roll().go("log")
    headings = [each.text for each in fallen.elements("log-lines") if each.tag == "h2"]
    assert [heading[-7:] for heading in headings] == ["fight 2", "fight 2", "fight 1"]
    assert len(set(headings)) == 3
    assert "8 ft" in fallen.lines()[0].text


def test_deleting_an_entry_takes_its_wounds_and_can_be_undone(fallen):
    before = fallen.log_rows()
    assert "wound" not in fallen.reload().open_entry().tap("Delete").standing("Bors")
    assert fallen.log_rows() == {}
    assert fallen.tap("Undo").log_rows() == before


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
