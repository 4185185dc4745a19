"""What only a browser can tell of the Party screen."""

from playwright.sync_api import expect

COUNT_LINES = """(element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size;
}"""


def test_a_figure_is_set_by_leaving_it_and_the_focus_goes_on(phone):
    phone.open("5e-fall").seat("5e", ["Pip"], max_hp="45").go("Party")
    phone.tap(phone.member("Pip"))
    phone.page.get_by_role("textbox", name="Hit points", exact=True).fill("18")
    phone.page.keyboard.press("Tab")
    expect(phone.button("One hit point more")).to_be_focused()
    phone.page.get_by_role("textbox", name="Temporary hit points").fill("5")
    phone.button("One hit point more").dblclick()
    phone.tap(phone.member("Pip"))
    expect(phone.member("Pip")).to_contain_text("20 of 45, and 5 temporary")


def test_a_badges_count_stays_on_one_line(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 640})
    phone.open("utaemia-fumble").seat("utaemia", ["Ula"]).go("Party")
    phone.page.add_style_tag(content="html { font-size: 200% }")
    phone.tap(phone.member("Ula"))
    phone.tap("Add a condition to Ula")
    phone.control("kind").select_option("penalty")
    phone.fill(lasts=54)
    phone.tap("Add")
    phone.tap(phone.member("Ula"))
    assert phone.member("Ula").get_by_text("54", exact=True).evaluate(COUNT_LINES) == 1
