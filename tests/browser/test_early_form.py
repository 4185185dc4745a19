"""The page before Python answers, and without it."""

from playwright.sync_api import expect

from pyrules.games import catalogue
from tests.campaign.sample import VERSION_1


def test_what_is_typed_early_is_kept_and_an_early_roll_is_honoured(phone, server):
    with server.holding(".wasm"):
        phone.page.goto(f"{phone.url}#dam-fall?height=8&weight=180")
        expect(phone.control("weight")).to_have_value("180")
        phone.fill(weight=100)
        phone.roll()
        expect(phone.page.locator("html")).not_to_have_attribute("data-ready", "")
    expect(phone.ready().result).to_contain_text("100 lb ÷ 10")
    assert len(phone.settled().stored("entry")) == 1


def test_an_early_roll_waits_if_the_form_turns_out_to_hold_more(phone, server):
    with server.holding(".wasm"):
        phone.page.goto(f"{phone.url}#dam-fall?height=8&weight=180&material=cobbles")
        phone.roll()
    expect(phone.ready().toast).to_contain_text("Nothing was rolled")
    expect(phone.control("material")).to_contain_text("cobbles")
    assert phone.settled().stored("entry") == []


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
        phone.page.goto(f"{phone.url}#dam-fall")
        phone.control("game").select_option("darkterra")
        expect(phone.control("safe_fall")).to_be_visible()
        phone.fill(height=0)
        phone.roll()
    expect(phone.ready().sentence).to_contain_text("too short a fall to hurt")


def test_early_taps_on_steppers_and_own_dice_are_honoured(phone, server):
    with server.holding(".wasm"):
        phone.page.goto(f"{phone.url}#dam-fall")
        phone.fill(height=40)
        for _ in range(2):
            phone.tap("More height")
        expect(phone.control("height")).to_have_value("50")
        phone.fill(height=53)
        phone.tap("Less height")
        expect(phone.control("height")).to_have_value("50")
        phone.own_dice()
        phone.roll()
    expect(phone.ready().dialog).to_contain_text("D10")
    phone.tap("Roll the rest")
    expect(phone.sentence).to_contain_text("Falls 50 ft")


def test_a_tap_on_another_screen_is_honoured(phone, server):
    with server.holding(".wasm"):
        phone.page.goto(f"{phone.url}#dam-fall")
        phone.roll()
        phone.tap(phone.page.get_by_role("link", name="Log"))
    expect(phone.ready().page.locator(".log-entry")).to_be_visible()


def test_a_first_visit_asks_which_game_before_python_and_remembers(new_phone, server):
    phone = new_phone(service_workers="block")
    question = phone.page.get_by_text("Which game are you playing?")
    with server.holding(".wasm"):
        phone.page.goto(phone.url)
        expect(question).to_be_visible()
        expect(phone.page.locator("#roll")).to_be_hidden()
        choices = phone.page.locator("#welcome a")
        expect(choices).to_have_count(len(catalogue.GAME_IDS))
        phone.tap(choices.filter(has_text="5e"))
        expect(phone.control("hp")).to_be_visible()
        phone.page.goto(phone.url)
        expect(phone.control("hp")).to_be_visible()
        expect(question).to_be_hidden()
        phone.roll()
    expect(phone.ready().result).to_contain_text("5e fall")


def test_the_question_stays_until_it_is_answered_and_a_link_skips_it(phone):
    question = phone.page.get_by_text("Which game are you playing?")
    phone.open().settled().reload().settled()
    expect(question).to_be_visible()
    phone.open("pf2e-fall?height=30")
    expect(question).to_be_hidden()
    expect(phone.control("height")).to_have_value("30")


def test_the_question_never_comes_back_to_someone_who_has_played_or_imported(phone):
    question = phone.page.get_by_text("Which game are you playing?")

    phone.open().tap(phone.page.locator('#welcome [href="#dam-fall"]'))
    phone.settled().page.goto(phone.url)  # with the form as it was
    expect(question).to_be_hidden()
    expect(phone.ready().settled().button("Roll")).to_be_visible()
    phone.go("Party")
    phone.choose_backup(VERSION_1)
    phone.tap("Import")
    expect(phone.toast).to_contain_text("imported")
    phone.page.evaluate("localStorage.clear()")  # the data alone must be enough
    expect(phone.open().name("Sir Bors")).to_be_visible()
    expect(question).to_be_hidden()


def test_each_game_reopens_on_its_last_rule(new_phone, server):
    phone = new_phone(service_workers="block")
    heading = phone.page.locator("#roll-screen h1")

    def switch_to(game, title):
        phone.control("game").select_option(game)
        expect(heading).to_have_text(title)

    phone.open("dam-charge").settled().open("utaemia-strain").settled()
    switch_to("dam", "D.A.M. charge")
    phone.settled().page.route("**/*.wasm", lambda route: route.continue_())  # no HTTP cache
    with server.holding(".wasm"):
        phone.page.goto(phone.url)
        expect(heading).to_have_text("D.A.M. charge")
        switch_to("utaemia", "Utaemia strain")
    phone.ready().settled()
    expect(heading).to_have_text("Utaemia strain")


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
