"""Slips of the thumb."""

from playwright.sync_api import expect


def double_tap(phone, control):
    """The clicks are stamped 150 ms apart, however long a busy machine takes to send them."""
    phone.settled().calm()
    control.click(trial=True)
    box, devtools = control.bounding_box(), phone.devtools()
    start = phone.page.evaluate("Date.now() / 1000")
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    for count, (later, drift) in enumerate(((0, 0), (0.15, 4)), 1):
        for kind in ("mousePressed", "mouseReleased"):
            tap = {"type": kind, "button": "left", "clickCount": count, "timestamp": start + later}
            devtools.send("Input.dispatchMouseEvent", tap | spot | {"x": spot["x"] + drift})
    phone.settled()


def test_a_double_tap_on_roll_reroll_or_a_wound_acts_once(phone):
    phone.open("dam-fall").save_character("Bors", weight=250)
    double_tap(phone, phone.button("Roll"))
    assert len(phone.stored("entry")) == 1
    expect(phone.result).to_be_visible()  # the second tap fell on New roll

    phone.set_die("hits", 5)
    before = phone.dice()
    phone.tap(phone.page.locator("#card-die-stun"))
    double_tap(phone, phone.button("Reroll"))
    expect(phone.dialog).to_be_hidden()  # the second tap fell on whatever was behind it
    phone.tap("Undo")
    assert (phone.dice(), len(phone.stored("entry"))) == (before, 1)

    phone.go("Party")
    phone.tap(phone.member("Bors"))
    wounds = phone.page.locator("button.wound")
    expect(wounds).to_have_count(5)
    double_tap(phone, wounds.first)
    expect(wounds).to_have_count(4)


def test_a_double_tap_on_a_name_a_chip_or_back_acts_once(phone):
    phone.open("dam-fall").seat("dam", ["Ann", "Bors"])
    double_tap(phone, phone.name("Bors"))
    expect(phone.name("Bors")).to_have_attribute("aria-pressed", "true")
    double_tap(phone, phone.page.get_by_text("Own dice", exact=True))
    phone.roll()
    phone.enter(6, "pass")
    double_tap(phone, phone.button("Back"))
    expect(phone.page.locator("#dialog-die")).to_have_attribute("name", "roll.knockout_save")
    double_tap(phone, phone.button("7"))
    expect(phone.page.locator("#dialog-die")).to_have_value("77")
    phone.discard()
    double_tap(phone, phone.open("5e-fall").control("raging"))
    expect(phone.control("raging")).to_be_checked()


def test_a_double_tap_that_opens_a_dialog_does_nothing_in_it(phone):
    phone.open("dam-fall").roll_own(6, "pass", 12)
    dice = phone.dice()
    for name in ("stun", "part_1", "part_6", "part_12"):
        double_tap(phone, phone.page.locator(f"#card-die-{name}"))
        expect(phone.page.locator("#dialog-die")).to_have_value("")
        phone.tap("Close")
    assert phone.dice() == dice


def test_two_quick_taps_on_a_stepper_or_the_round_both_count(phone):
    double_tap(phone, phone.open("dam-fall?height=35").button("More height"))
    expect(phone.control("height")).to_have_value("45")
    double_tap(phone, phone.page.locator("#next"))
    expect(phone.page.locator("#next")).to_contain_text("3 ›")


def test_enter_that_is_held_down_rolls_once(new_phone):
    phone = new_phone(is_mobile=False, has_touch=False).open("dam-fall")
    phone.control("height").focus()
    for _ in range(6):
        phone.page.keyboard.down("Enter")
        phone.page.wait_for_timeout(150)
    phone.page.keyboard.up("Enter")
    assert len(phone.settled().stored("entry")) == 1
    phone.ask().control("height").focus()
    phone.calm().page.keyboard.press("Enter")
    assert len(phone.settled().stored("entry")) == 2


def test_half_entered_dice_survive_a_tap_outside(phone):
    phone.open("dam-fall").own_dice()
    phone.roll()
    phone.enter(6)
    phone.calm().page.mouse.click(5, 5)
    phone.tap("Keep editing")
    phone.tap("Roll the rest")
    assert phone.dice()["stun"] == "6"
