"""Every screen fits, on every size of screen and of text."""

from pathlib import Path

import pytest

from .phone import PHONE
from .tour import TOURS, assert_no_faults, random_results_of_every_rule

# Width, height and the size of text.
SCREENS = {
    "narrow": (320, 568, 16),
    "landscape": (640, 360, 16),
    "laptop": (1280, 720, 16),
    "200% text": (360, 640, 32),
}


@pytest.fixture
def page(phone):
    phone.in_widest_font().page.add_init_script(path=Path(__file__).with_name("misfits.js"))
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
        "<p class=chip style='width: 50px'>Unconscious</p>": "broken word",
        "<hr style='width: 521px'>": "the page scrolls sideways",
    }.items():
        page.locator("#log-screen").evaluate("(screen, html) => (screen.innerHTML = html)", html)
        assert page.evaluate("misfits(360)")[0].startswith(fault)
