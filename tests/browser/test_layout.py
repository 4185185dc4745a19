"""Every screen fits, on every size of screen and of text."""

from pathlib import Path

import pytest

from .phone import PHONE
from .tour import TOURS, assert_no_faults

# Width, height and the size of text.
SCREENS = {
    "narrow": (320, 568, 16),
    "landscape": (640, 360, 16),
    "laptop": (1280, 720, 16),
    "200% text": (360, 640, 32),
}


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_everything_fits_and_is_large_enough_to_tap(phone, tour):
    page = phone.in_widest_font().page
    page.add_init_script(path=Path(__file__).with_name("misfits.js"))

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
