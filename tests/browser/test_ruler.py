"""The ruler under a finger, a mouse and the keys."""

from playwright.sync_api import expect


def spot(phone, share):
    """On the ruler, that far along its scale."""
    box = phone.page.locator("#ruler-marks").bounding_box()
    return {"x": box["x"] + box["width"] * share, "y": box["y"] - 10}


def touch(phone, *moments):
    """Each moment is where the fingers are. They lift after the last."""
    devtools, fingers = phone.devtools(), 0
    for spots in (*moments, []):
        kind = "touchStart" if len(spots) > fingers else "touchMove" if spots else "touchEnd"
        points = [{**spot, "id": finger} for finger, spot in enumerate(spots)]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        fingers = len(spots)
        phone.settled()


def moved(spot, across, down):
    return {"x": spot["x"] + across, "y": spot["y"] + down}


def test_a_tap_or_a_drag_sets_the_height_and_a_scroll_or_a_pinch_does_not(new_phone):
    phone = new_phone(viewport={"width": 360, "height": 500})  # so that the form can scroll
    height = phone.open("5e-fall?height=30&hp=18").control("height")
    phone.page.touchscreen.tap(**spot(phone, 0.26))
    expect(height).to_have_value("50")
    expect(phone.odds).to_contain_text("50% to drop to 0")
    touch(phone, *([spot(phone, share)] for share in (0.25, 0.5, 0.74)))
    expect(height).to_have_value("150")

    start = spot(phone, 0.3)
    for aside in (0, 7):
        touch(phone, [start], *([moved(start, aside, -up)] for up in (0, 20, 50, 90)))
        phone.page.wait_for_function("scrollY > 0")
        expect(height).to_have_value("150")
        phone.page.wait_for_function(
            "(scrollTo(0, 0), new Promise(requestAnimationFrame)).then(() => !scrollY)"
        )
    slid = moved(start, 30, 0)
    touch(phone, [start], [slid], *([slid, moved(slid, apart, 0)] for apart in (40, 80, 120)))
    expect(height).to_have_value("150")


def test_its_keys_are_a_sliders_and_an_empty_height_is_not_0(new_phone):
    phone = new_phone(is_mobile=False, has_touch=False).open("dam-fall")
    ruler, height = phone.page.get_by_role("slider", name="Height"), phone.control("height")
    for control, said in ((ruler, "40 ft"), (height, "45 ft")):
        for key in ("ArrowUp", "ArrowUp", "ArrowDown"):
            control.press(key)
        expect(ruler).to_have_attribute("aria-valuetext", said)
    for key, value in (("ArrowLeft", "40"), ("ArrowRight", "45"), ("End", "80"), ("Home", "0")):
        ruler.press(key)
        expect(height).to_have_value(value)
    phone.page.mouse.click(**spot(phone, 0.75))
    expect(height).to_have_value("60")

    phone.page.evaluate(
        "addEventListener('keydown', (key) => (window.taken = key.defaultPrevented))"
    )
    ruler.press("Alt+ArrowRight")  # Alt+Left would leave the page
    assert (phone.page.evaluate("taken"), height.input_value()) == (False, "60")
    height.fill("")
    expect(ruler).to_have_attribute("aria-valuetext", "not set")


def test_it_sets_the_height_before_python_has_started_in_either_unit(phone, server):
    with server.holding(".wasm"):
        phone.page.goto(f"{phone.url}#5e-fall")
        phone.fill(height="")
        expect(phone.page.locator("#ruler")).to_have_attribute("aria-valuetext", "not set")
        phone.page.touchscreen.tap(**spot(phone, 0.5))
        expect(phone.control("height")).to_have_value("100")
        phone.control("height.unit").select_option("m")
        phone.page.touchscreen.tap(**spot(phone, 0.3))
        expect(phone.page.locator("#ruler")).to_have_attribute("aria-valuetext", "18 m")
        phone.roll()
    expect(phone.ready().sentence).to_contain_text("18 m")
