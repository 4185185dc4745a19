"""The page before Python answers, and without it."""

from playwright.sync_api import expect


def test_what_is_typed_early_is_kept_and_an_early_roll_is_honoured(phone, server):
    with server.holding(".wasm"):
        phone.page.goto(f"{phone.url}#dam-fall?height=8&weight=180&material=cobbles")
        expect(phone.control("weight")).to_have_value("180")
        phone.fill(weight=100)
        phone.roll()
        expect(phone.page.locator("html")).not_to_have_attribute("data-ready", "")
    expect(phone.ready().result).to_contain_text("cobbles: 10 × 2 = 20")
    assert len(phone.settled().stored("record")) == 1


def test_early_typing_beats_the_draft_and_keeps_the_caret(new_phone, server):
    phone = new_phone(service_workers="block").open("dam-throw")
    phone.fill(thrower_str=111, weight=77)
    phone.settled().page.route("**/*.wasm", lambda route: route.continue_())  # no HTTP cache
    with server.holding(".wasm"):
        phone.page.goto(phone.url)
        expect(phone.control("weight")).to_have_value("77")
        phone.fill(thrower_str=1)
    phone.ready().page.keyboard.type("50")
    expect(phone.control("thrower_str")).to_have_value("150")
    expect(phone.control("weight")).to_have_value("77")


def test_another_game_can_be_picked_early(phone, server):
    with server.holding(".wasm"):
        phone.page.goto(phone.url)
        phone.control("game").select_option("darkterra")
        expect(phone.control("safe_fall")).to_be_visible()
        phone.fill(height=0)
        phone.roll()
    expect(phone.ready().sentence).to_have_text("A safe landing: no damage.")


def read_the_reference(phone):
    phone.page.get_by_role("link", name="Read the rule reference").locator("visible=true").click()
    expect(phone.page.get_by_role("row", name="bedrock ×4.8")).to_be_attached()


def test_after_a_failure_the_reference_is_still_there(phone):
    phone.page.add_init_script("delete window.WebAssembly")
    phone.page.goto(phone.url)
    read_the_reference(phone)
    phone.faults.clear()


def test_without_javascript_the_reference_is_still_there(new_phone):
    phone = new_phone(java_script_enabled=False)
    phone.page.goto(phone.url)
    assert "needs JavaScript" in phone.page.locator("main").inner_text()
    read_the_reference(phone)
