"""Whatever is in the catalogue has the whole page, with no code of its own there."""

import pytest

from pyrules.games import catalogue
from tests.made_up import MADE_UP, guide_rules, install

from .simulated.page import Page

RULES = [*catalogue.rules(), *MADE_UP]


@pytest.fixture(params=RULES)
def rule(request, monkeypatch):
    if request.param in MADE_UP:
        install(monkeypatch, *MADE_UP[request.param]())
    return catalogue.find_rule(request.param)


def test_it_opens_on_an_example_that_rolls_and_is_logged(rule):
    app = Page(rule.id).roll()
    sentence = app.result.sentence
    assert sentence in app.text("result")
    assert "Saved in the log" in app.reload().text("result")
    assert sentence in app.go("log").lines()[0].text
    assert "Working" in app.open_entry().text()


def test_it_has_odds_and_charts(rule):
    app = Page(rule.id).tap("#fold-odds").odds()
    assert "Working out" not in app.text("odds")
    assert any(each.tag == "svg" for each in app.elements("odds"))
    assert any(each.get("id") == "ruler" for each in app.elements()) == bool(rule.curve)
    for slider in [each for each in app.controls() if each.get("type") == "range"]:
        ends = [
            app.type(slider.get("name"), slider.get(end, 0)).text("odds") for end in ("min", "max")
        ]
        assert ends[0] != ends[1]


def test_it_takes_own_dice(rule):
    app, given = Page(rule.id).type("own_dice", "yes").tap("Roll"), {}
    while app.in_dialog:
        name = app.die_control()
        given[name.removeprefix("roll.")] = least = app.control(name).get("placeholder").split()[0]
        app.enter(least)
    assert {name: str(roll.total) for name, roll in app.result.rolls.items()} == given


def test_its_link_opens_the_same_result_under_the_same_name(rule):
    app = Page(rule.id).save_character("Ann").roll().tap("Share").tap("Copy link")
    other = Page(app.shell.copied.partition("#")[2])
    assert other.verdict.startswith("Ann ·")
    assert other.text("card-working") == app.text("card-working")
    assert other.entries() == []


def test_it_rolls_for_a_group_whose_roll_can_be_fixed(rule):
    app = Page(rule.id).save_character("Ann").save_character("Bors").tap("Group").roll()
    assert [entry.who for entry in app.entries()] == ["Ann", "Bors"]
    assert "\n\nBors: " in app.tap("Copy text").shell.copied
    assert "Working" in app.tap("Bors", "result").text("result")
    before = app.results()
    app.tap("Fix this roll").pick("Ann").tap("Save")
    assert ([entry.who for entry in app.entries()], app.results()) == (["Bors"], before[1:])


def test_its_reference_is_there_and_can_be_searched(rule):
    app = Page(rule.id).go("rules")
    assert rule.explanation[0] in app.tap(rule.title).text()
    assert rule.summary in app.tap(rule.title).fill(search=rule.summary.upper()).text()
    assert "Nothing in" in app.fill(search="zzyzx").text()


def test_a_new_game_has_its_odds_its_dice_and_its_party(monkeypatch):
    install(monkeypatch, *guide_rules())
    app = Page("ice-slip").save_character("Ann", balance=25)
    assert "75% to be winded" in app.odds().text("odds")
    assert "Slips for 10 damage, and is winded for 3 beats." in app.roll(26, 3, 5).text("result")
    assert "2 wounds Winded 3 beats left" in app.reload().standing("Ann")
    assert "Winded 2 beats left" in app.tap("Next beat").standing("Ann")
    assert not Page("party").offer_file(app.export()).tap("Import").in_dialog
