import random

import pytest
from playwright.sync_api import expect

TYPED = (
    *map(str, (1, 2, 3, 4, 5, 7, 9, 12, 20, 22, 35, 45, 61, 88, 93, 97, 100, 250)),
    *("", "", "0", "-4", "10,5 m", "113 kg", "2d6+1", "bedrock", "31-99", "3 6", "fail", "nan"),
    *("Bors", "Zoë 龍", "<img src=x>", "9" * 500, "#dam-throw?weight=50"),
)
# Gives what it used, and whether the focus is still somewhere.
STEP = """async ([choice, text, chance]) => {
    const inside = document.querySelector("dialog[open]") ?? document;
    const kinds = "button, summary, select, nav a, textarea, input";
    const offered = [...inside.querySelectorAll(kinds)].filter(
        (each) => each.checkVisibility() && !each.matches("[data-opens]"));  // needs a real tap
    const control = offered[Math.floor(choice * offered.length)];
    const { options, outerHTML } = control;
    control.focus();
    if (!control.matches("select, textarea, input:not([type])")) control.click();
    else {
        control.value = options?.[Math.floor(chance * options.length)].value ?? text;
        control.dispatchEvent(new Event("input", { bubbles: true }));
        if (chance < 0.4 && control.isConnected) control.form?.requestSubmit();
    }
    await hardLanding.host.painted();
    await hardLanding.host.painted();
    return [outerHTML, document.activeElement !== document.body];
}"""
REPEATED_IDS = """[...document.querySelectorAll("[id]")]
    .filter((each) => document.getElementById(each.id) !== each).map((each) => each.id)"""


@pytest.mark.parametrize("start", ["dam-fall", "utaemia-fumble", "5e-fall"])
def test_a_random_walk_raises_no_error_and_never_loses_the_focus(phone, start):
    rng, page = random.Random(start), phone.with_fixed_dice().open(start).page
    phone.save_character("Bors")
    for _ in range(150):
        used, focused = page.evaluate(STEP, [rng.random(), rng.choice(TYPED), rng.random()])
        assert (focused, phone.faults, page.evaluate(REPEATED_IDS)) == (True, [], []), used
    expect(page.locator("img")).to_have_count(0)
