"""Every screen fits, on every size of screen and of text."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from .phone import PHONE
from .tour import LONG_NAME, TOURS, assert_no_faults, random_results_of_every_rule

# Width, height and the size of text.
SCREENS = {
    "narrow": (320, 568, 16),
    "landscape": (640, 360, 16),
    "laptop": (1280, 720, 16),
    "200% text": (360, 640, 32),
}
STATUS_BAR, HOME_INDICATOR = 47, 34  # an iPhone 14's
# Where the top of whatever shows along each line across the screen is. The page's own background
# and a dialog's cover what scrolls, and do not count.
SHOWING_AT = """(lines) => lines.flatMap((y) => [20, 100, 180, 260, 340].map((x) => {
    const shown = document.elementFromPoint(x, y);
    return shown.matches("html, body, dialog") ? null : shown.getBoundingClientRect().top;
}))"""
UNCOVERED = """(control) => {
    const { x, top, bottom, width } = control.getBoundingClientRect();
    const shown = [top + 2, bottom - 2].map((y) => document.elementFromPoint(x + width / 2, y));
    return shown.every((each) => each === control);
}"""


@pytest.fixture
def page(phone):
    phone.page.add_init_script(path=Path(__file__).with_name("misfits.js"))
    return phone.page


@pytest.mark.parametrize(
    "tour", [*TOURS, random_results_of_every_rule], ids=lambda tour: tour.__name__
)
def test_everything_can_be_seen_fits_and_is_large_enough_to_tap(phone, page, tour):
    def resize(width, height, text_size):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(
            "(size) => (document.documentElement.style.fontSize = size)", f"{text_size}px"
        )

    def misfits(_):
        faults = []
        for name, screen in SCREENS.items():
            resize(*screen)
            faults += [f"{name}: {each}" for each in page.evaluate(f"misfits({screen[0]})")]
        resize(*PHONE["viewport"].values(), 16)
        return faults

    assert_no_faults(tour, phone, misfits)


def test_the_tour_notices_each_kind_of_misfit(phone, page):
    assert phone.open("log").settled().page.evaluate("misfits(360)") == []
    narrow = "width: 50px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis"
    for html, fault in {
        "<input type=file style='display: none'>": "unseen",
        "<button style='opacity: 0'>Import</button>": "unseen",
        f"<p style='{narrow}'>Maximum hit points</p>": "cut short",
        "<p style='height: 1em; overflow: hidden'>One<br>Two</p>": "cut short",
        f"<select style='{narrow}'><option>Maximum hit points</select>": "cut short",
        "<p class=pill style='width: 50px'>Unconscious</p>": "broken word",
        "<hr style='width: 521px'>": "the page scrolls sideways",
    }.items():
        page.locator("#log-screen").evaluate("(screen, html) => (screen.innerHTML = html)", html)
        assert page.evaluate("misfits(360)")[0].startswith(fault)


def test_nothing_runs_under_the_status_bar_or_the_home_indicator(phone):
    page, height = phone.page, PHONE["viewport"]["height"]
    insets = {"top": STATUS_BAR, "bottom": HOME_INDICATOR}
    phone.devtools().send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    top, bottom = [2, STATUS_BAR - 2], [height - HOME_INDICATOR + 2, height - 2]

    def stays_clear(scroller, *controls, lines=top + bottom):
        for control in controls:
            expect(control).to_be_visible()
        seen = []
        for far in (40, 90):
            phone.settled()
            assert scroller.evaluate(f"(it) => (it.scrollTo(0, {far}), it.scrollTop)") == far
            seen.append(page.evaluate(SHOWING_AT, lines))
        assert seen[0] == seen[1]
        for box in (control.bounding_box() for control in controls):
            assert STATUS_BAR <= box["y"] <= height - HOME_INDICATOR - box["height"]

    phone.open("dam-fall").tap(phone.control("material"))
    stays_clear(phone.dialog, phone.button("Close"))
    phone.tap("Close")
    phone.roll()
    phone.go("Rules")
    stays_clear(page.locator("html"), phone.button("Undo"), page.locator("#tab-log"))
    phone.go("Log")
    phone.tap(page.locator(".log-entry"))
    stays_clear(phone.dialog, phone.button("Close"))
    phone.tap("Close")
    phone.go("Party")
    phone.tap("Add a character")
    phone.unfold("Armour by part")
    stays_clear(phone.dialog, phone.button("Close"), phone.button("Save"))
    page.goto(f"{phone.url}reference.html")
    stays_clear(page.locator("html"), lines=top)


def test_the_keypad_fits_a_small_phone_and_its_keys_stay_put(phone, page):
    phone.open("dam-fall?height=35&first_part=head").save_character(LONG_NAME)
    phone.own_dice()
    phone.roll()
    places = set()
    for die in (6, 101, 1, 10):  # 101 is refused
        places.add(phone.settled().button("5").bounding_box()["y"])
        phone.enter(die)
    expect(phone.dialog).to_contain_text("Roll again on")
    expect(phone.control("word")).to_be_in_viewport(ratio=1)
    assert phone.settled().dialog.evaluate("(it) => it.scrollHeight === it.clientHeight")
    assert places == {phone.button("5").bounding_box()["y"]}


def test_with_large_text_every_key_can_be_reached_along_with_what_it_types(phone, page):
    phone.open("dam-fall").own_dice()
    page.evaluate("document.documentElement.style.fontSize = '32px'")
    phone.roll()
    phone.press("10")
    for control in (phone.button("0"), page.locator("#dialog-die")):
        assert control.evaluate(UNCOVERED)


def test_a_fifth_name_is_no_wider_than_it_needs_to_be(phone):
    phone.open("5e-fall").seat("5e", ["Ann", "Bors", "Cyril", "Dag", "Eve"])
    first, fifth = (phone.name(name).bounding_box() for name in ("Ann", "Eve"))
    assert fifth["y"] > first["y"]
    assert fifth["width"] < 1.5 * first["width"]


def test_the_names_of_a_large_party_take_two_rows(phone):
    phone.open("dam-fall").seat("dam", [f"Al {place:02}" for place in range(20)])
    names = phone.page.locator("#names button").all()
    assert len({round(name.bounding_box()["y"]) for name in names}) == 2
