"""Typing, the focus, and the ways out of a dialog."""

import pytest
from playwright.sync_api import expect

FOCUS_IS_IN_DIALOG = "dialog.contains(document.activeElement)"


@pytest.fixture
def phone(new_phone):
    return new_phone(is_mobile=False, has_touch=False)


def tab_to(phone, selector):
    for _ in range(120):
        if phone.page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
            return phone.page.keyboard
        phone.page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard never reaches {selector}.")


def type_in_the_middle(phone, control, start, middle, end):
    """The page has all the time it wants to redraw between keys."""
    control.fill(start + end)
    for _ in end:
        phone.page.keyboard.press("ArrowLeft")
    for key in middle:
        phone.page.keyboard.type(key)
        phone.settled()
    expect(control).to_be_focused()
    expect(control).to_have_value(start + middle + end)
    assert control.evaluate("(control) => control.selectionStart") == len(start + middle)


def test_typing_key_by_key_keeps_the_caret_and_the_focus(phone):
    phone.open("dam-fall")
    type_in_the_middle(phone, phone.control("height"), "1", "0.5 ", "m")
    type_in_the_middle(phone, phone.control("weight"), "", "1x", "0")
    phone.tap(phone.control("material"))
    type_in_the_middle(phone, phone.control("search"), "i", "ron d", "oor")
    phone.tap("Close")
    phone.tap("Add a character")
    type_in_the_middle(phone, phone.control("name"), "S", "ir B", "ors")
    phone.discard()
    phone.fill(weight=100)
    phone.roll()
    phone.tap(phone.page.locator("#card-die-hits"))
    type_in_the_middle(phone, phone.page.locator("#dialog-die"), "", "1 +", "2")
    phone.discard()
    phone.go("Rules")
    type_in_the_middle(phone, phone.control("search"), "lo", "gical", " parts")
    phone.tap("Edit")
    type_in_the_middle(phone, phone.dialog.locator("textarea").first, "he", "ad, ne", "ck")


def test_a_fall_by_keyboard_alone_is_announced_once(phone):
    phone.open("dam-fall").page.evaluate(
        """window.said = []; new MutationObserver(() => said.push(announcer.textContent))
            .observe(announcer, { childList: true })"""
    )
    tab_to(phone, "[name=height]").type("70")
    phone.page.keyboard.press("Enter")
    assert phone.settled().page.evaluate("said") == [phone.sentence.inner_text()]
    tab_to(phone, "#card-die-stun").press("Enter")
    tab_to(phone, "#dialog-die").type("7")
    phone.page.keyboard.press("Enter")
    expect(phone.result.locator(".badges")).to_contain_text("Stunned 7")
    expect(phone.page.locator("#card-die-stun")).to_be_focused()
    tab_to(phone, "#tab-log").press("Enter")
    tab_to(phone.settled(), ".log-entry").press("Enter")
    expect(phone.dialog).to_contain_text("Working")
    phone.page.keyboard.press("Escape")
    expect(phone.page.locator(".log-entry")).to_be_focused()


def test_a_dialog_holds_the_focus_until_escape_gives_it_back(phone):
    phone.open("dam-fall").tap("Add a character")
    phone.settled()
    for key in ("Tab", "Shift+Tab"):
        for _ in range(25):
            phone.page.keyboard.press(key)
            assert phone.page.evaluate(FOCUS_IS_IN_DIALOG)
    phone.page.keyboard.press("Escape")
    expect(phone.dialog).to_be_hidden()
    expect(phone.button("Add a character")).to_be_focused()
