"""The ruler under a finger, a mouse and the keys."""

import pytest
from playwright.sync_api import expect


def spot(phone, share):
    """On the ruler, that far along its scale."""
    box = phone.page.locator("#ruler-marks").bounding_box()
    return {"x": box["x"] + box["width"] * share, "y": box["y"] - 10}


def swipe(phone, *spots):
    devtools = phone.devtools()
    kinds = ["touchStart"] + ["touchMove"] * (len(spots) - 1)
    for kind, point in zip(kinds, spots, strict=True):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_tap_or_a_drag_sets_the_height_and_scrolling_past_does_not(phone):
    height = phone.open("5e-fall?height=30&hp=18").control("height")
    phone.page.touchscreen.tap(**spot(phone, 0.26))
    expect(height).to_have_value("50")
    expect(phone.odds).to_contain_text("50% to drop to 0")
    swipe(phone, *(spot(phone, share) for share in (0.25, 0.4, 0.6, 0.74)))
    expect(height).to_have_value("150")
    phone.roll()
    phone.settled().page.evaluate("scrollTo(0, 0)")
    start = spot(phone, 0.1)
    swipe(phone, *({**start, "y": start["y"] - up} for up in (0, 20, 50, 90)))
    phone.page.wait_for_function("scrollY > 0")
    expect(phone.settled().control("height")).to_have_value("150")


@pytest.mark.parametrize("focused", ["#ruler", "[name=height]"])
def test_up_and_down_step_it(new_phone, focused):
    phone = new_phone(is_mobile=False, has_touch=False).open("dam-fall")
    for key in ("ArrowUp", "ArrowUp", "ArrowDown"):
        phone.page.locator(focused).press(key)
    expect(phone.page.get_by_role("slider", name="Height")).to_have_attribute(
        "aria-valuetext", "40 ft"
    )
    phone.page.mouse.click(**spot(phone, 0.75))
    expect(phone.control("height")).to_have_value("60")


def test_it_sets_the_height_before_python_has_started_in_either_unit(phone, server):
    with server.holding(".wasm"):
        phone.page.goto(f"{phone.url}#5e-fall")
        phone.page.touchscreen.tap(**spot(phone, 0.5))
        expect(phone.control("height")).to_have_value("100")
        phone.control("height.unit").select_option("m")
        phone.page.touchscreen.tap(**spot(phone, 0.3))
        expect(phone.page.locator("#ruler")).to_have_attribute("aria-valuetext", "18 m")
        phone.roll()
    expect(phone.ready().sentence).to_contain_text("60 ft")
