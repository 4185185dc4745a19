"""How many taps the common moments of a fight take, on a small phone with four characters."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from pyrules.games import catalogue

from .results import longest_told

FOUR = ("Bors", "Eirik", "Gwendolyn", "Pip")
IS_UNDER_THE_THUMB = """(control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const [centre, middle] = [width / 2, height / 2];
    const spots = [[2, middle], [width - 2, middle], [centre, 2], [centre, height - 2]];
    return spots.every(([right, down]) =>
        control.contains(document.elementFromPoint(x + right, y + down)));
}"""


@pytest.fixture
def phone(phone):
    return phone.with_fixed_dice()


def in_sight(phone, name):
    phone.settled()
    control = phone.button(name) if isinstance(name, str | re.Pattern) else name
    assert control.evaluate(IS_UNDER_THE_THUMB), f"{name} needs a scroll."
    return control.bounding_box()


def thumb(phone, *names):
    """One tap each, where the button is now: unlike `Phone.tap`, this never scrolls."""
    for name in names:
        box = in_sight(phone.calm(), name)
        phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.settled()


def test_another_character_height_and_surface_take_six_taps_and_no_scroll(phone):
    phone.open("dam-fall?height=120&material=door+with+glass+window").seat("dam", FOUR)
    phone.tap(phone.name("Bors"))
    phone.roll_own(10, 99, 100, 20, "right hand")  # the longest that it tells
    phone.own_dice(on=False)
    phone.tap(re.compile("^Last roll"))
    thumb(phone, "New roll", phone.name("Eirik"), "Less height", phone.control("material"))
    phone.tap(re.compile("^cobbles"))
    thumb(phone, "Roll")
    expect(phone.result.locator("h2").first).to_contain_text("Eirik")
    expect(phone.sentence).to_contain_text(re.compile("115 ft.*cobbles"))
    in_sight(phone, phone.sentence)


def test_next_turn_a_sprain_and_someone_elses_fumble_take_seven_taps_and_no_scroll(phone):
    phone.open("utaemia-fumble").seat("utaemia", FOUR)
    phone.tap("Bors")
    phone.roll_own(92, 99, 70)
    phone.ask().tap("Gwendolyn")
    phone.roll_own(88, 1, 99, 20, 99, 100)
    phone.own_dice(on=False)
    thumb(phone, re.compile("Next turn$"), re.compile("^Bors uses the"), "Roll")
    expect(phone.result.locator("h2").first).to_contain_text(re.compile("^Bors · .*sprain", re.I))
    thumb(
        phone, "New roll", phone.page.get_by_role("link", name="Fumble"), phone.name("Pip"), "Roll"
    )
    expect(phone.result.locator("h2").first).to_contain_text("Pip")
    expect(phone.page.locator("#next")).to_contain_text("2 ›")


def test_an_unnamed_orcs_knockout_is_kept_in_two_taps_and_a_new_fight_takes_three(phone):
    phone.open("dam-fall?height=120&weight=250&material=door+with+glass+window")
    phone.seat("dam", FOUR).roll_own(10, 99, 100, 20, "right hand")
    phone.press(["Save as a character", "Save"])
    expect(phone.ask().page.locator("#names")).to_contain_text("Out 97")

    phone.own_dice(on=False)
    phone.tap("Group")
    phone.roll()
    thumb(phone, phone.page.locator("#tab-party"), "New fight", "Clear wounds")
    for name in FOUR:
        expect(phone.member(name)).to_have_text(f"{name} unhurt")


def test_the_header_the_bar_and_the_longest_sentence_are_in_sight_together(phone):
    for rule in catalogue.rules().values():
        result, game = longest_told(rule), rule.game.id
        phone.open(f"{rule.id}?{urlencode(result.inputs)}").seat(game, FOUR)
        phone.roll_own(*(roll.total for roll in result.rolls.values()))
        expect(phone.sentence).to_have_text(result.sentence)
        for control in (phone.control("game"), "New roll", phone.sentence):
            in_sight(phone, control)


def test_six_hurt_characters_fit_on_party(phone):
    names = (*FOUR, "Dagonet", "Morwenna")
    phone.open("dam-fall?height=80").seat("dam", names, hitting="0")
    phone.tap("Group")
    phone.roll()
    phone.go("Party")
    for name in names:
        expect(phone.member(name)).to_contain_text(re.compile("wound.*Unconscious"))
        in_sight(phone, phone.member(name))


def test_eight_names_show_at_most_with_the_picked_one_among_them(phone):
    chips = phone.open("dam-fall").page.locator("#names button")
    for count in (8, 20):
        names = [f"Al {place:02}" for place in range(count)]
        phone.seat("dam", names)
        if count > 8:
            phone.tap(chips.last)
        phone.tap(names[-1])
        expect(phone.name(names[-1])).to_have_attribute("aria-pressed", "true")
        in_sight(phone, phone.name(names[-1]))
        expect(chips).to_have_count(8)
