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
    phone.tap("Correct")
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
