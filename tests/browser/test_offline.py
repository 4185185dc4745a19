"""Offline and updates."""

from collections import Counter

from playwright.sync_api import expect

from .every_rule import roll_every_rule_then_go_offline, wait_until
from .host import files_of, next_build

WIPE = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
STORED = """async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).length;
}"""
NO_INSTALL_UNDER_WAY = "navigator.serviceWorker.getRegistration().then((ours) => !ours?.installing)"
NOTE_READY_OFFLINE = """window.saidUnder = new Set();
new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
        const says = [...addedNodes].some((node) => /ready offline/i.test(node.textContent));
        if (says && target.checkVisibility?.()) saidUnder.add(target.closest(".screen")?.id);
    }
}).observe(document, { subtree: true, childList: true });"""
DISPLAY_FACES = "document.fonts.load('bold 1em Display').then((faces) => faces.length)"


def come_back_to(phone):
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def update_button(phone):
    return phone.page.get_by_role("button", name="Update", exact=True)


def take_the_update(phone):
    with phone.page.expect_navigation():
        update_button(phone).click()
    assert is_the_next_build(phone.ready())


def is_the_next_build(phone):
    return phone.page.locator("html[data-next]").count() == 1


def downloads(server):
    return Counter(path.rpartition("/")[2] for path, size in server.sent if size)


def install_fails_at(phone, server, file):
    wait_until(
        lambda _: downloads(server)[file] and phone.page.evaluate(NO_INSTALL_UNDER_WAY), file
    )
    phone.page.wait_for_timeout(300)  # for whatever the page would wrongly go on to say


def lose_the_signal(phone, server):
    phone.clear_http_cache()
    server.stop()


def test_after_one_visit_everything_works_with_no_server(start_browser, server):
    phone = start_browser().open().offline_ready()
    assert [downloads(server)[name] for name in ("pyodide.asm.wasm", "library.bin")] == [1, 1]
    assert phone.devtools().send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    lose_the_signal(phone, server)
    page = start_browser().page
    roll_every_rule_then_go_offline(server, page.goto, page.evaluate)
    assert page.evaluate(DISPLAY_FACES) == 1
    for address in ("reference.html", "licences.txt"):
        assert page.goto(server.url + address).ok


def test_the_address_without_its_slash_works_while_the_redirect_is_cached(start_browser, server):
    phone = start_browser().open().offline_ready()
    phone.page.wait_for_timeout(500)  # the redirect is fetched beside the check of the cache
    server.stop()
    phone.page.goto(server.url.removesuffix("/") + "#dam-fall?height=77")
    expect(phone.ready().page.locator("[name=height]")).to_have_value("77")


def test_ready_offline_is_said_under_rules_and_never_over_an_answer(phone):
    phone.page.add_init_script(NOTE_READY_OFFLINE)
    phone.open("dam-fall").roll()
    phone.offline_ready().shows("answer")
    assert phone.page.evaluate("[...saidUnder]") == ["rules-screen"]


def test_ready_offline_is_not_said_until_every_file_is_stored(phone, server):
    server.cut_off = "reference.html"
    install_fails_at(phone.open("rules"), server, "reference.html")
    expect(phone.page.get_by_text("ready offline")).to_be_hidden()
    expect(phone.page.get_by_text("still needs a connection")).to_be_visible()
    server.cut_off = None
    come_back_to(phone)
    phone.offline_ready()


def test_a_wiped_cache_is_repaired_before_ready_offline_is_said(phone, server):
    everything = len(files_of(*server.sites.values())) - 1  # the worker does not store itself
    phone.open("rules").offline_ready().page.evaluate(WIPE)
    phone.clear_http_cache()
    assert phone.reload().offline_ready().page.evaluate(STORED) == everything
    lose_the_signal(phone, server)
    phone.reload().offline_ready().page.evaluate(WIPE)
    come_back_to(phone)
    expect(phone.page.get_by_text("ready offline")).to_be_hidden()


def test_a_wipe_and_then_a_new_build_loads_at_once(phone, server, tmp_path):
    phone.open("rules").offline_ready().page.evaluate(WIPE)
    server.publish(next_build(tmp_path))
    assert is_the_next_build(phone.reload().offline_ready())
    expect(update_button(phone)).to_be_hidden()
    lose_the_signal(phone, server)
    assert is_the_next_build(phone.reload())


def test_an_update_is_offered_keeps_what_was_typed_and_fetches_only_changes(
    phone, server, tmp_path
):
    phone.open("dam-fall").offline_ready().page.locator("[name=height]").fill("77")
    phone.clear_http_cache()
    server.publish(next_build(tmp_path))
    come_back_to(phone)
    expect(update_button(phone)).to_be_visible()
    assert set(downloads(server)) == {"sw.js", "index.html", "app.bin"}
    assert not is_the_next_build(phone.reload())  # it is never forced
    server.stop()
    take_the_update(phone)
    expect(phone.page.locator("[name=height]")).to_have_value("77")


def test_after_later_a_newer_build_is_offered_in_sight_and_loses_no_roll(phone, server, tmp_path):
    phone.open("dam-fall").offline_ready().roll()
    server.publish(next_build(tmp_path / "put off", "put-off"))
    come_back_to(phone)
    phone.tap("Later")
    come_back_to(phone)
    expect(update_button(phone.offline_ready())).to_be_hidden()
    phone.page.evaluate("scrollTo(0, 9999)")
    expect(phone.sentence).not_to_be_in_viewport()
    server.publish(next_build(tmp_path / "newer"))
    come_back_to(phone)
    expect(update_button(phone)).to_be_in_viewport(ratio=1)
    with phone.ask().calm().page.expect_navigation():
        update_button(phone).evaluate("(update) => (tapNow(roll), tapNow(update))")
    assert is_the_next_build(phone.ready())
    assert len(phone.settled().stored("entry")) == 2


def test_old_and_new_files_never_mix_while_the_host_catches_up(phone, server, tmp_path):
    phone.open().offline_ready()
    index = next_build(tmp_path) / "index.html"
    new_page = index.read_bytes()
    index.write_bytes(files_of(*server.sites.values())["index.html"])
    server.publish(tmp_path)
    come_back_to(phone)
    install_fails_at(phone, server, "index.html")
    expect(update_button(phone)).to_be_hidden()
    index.write_bytes(new_page)  # the browser's own cache may keep the old one for ten minutes
    come_back_to(phone)
    take_the_update(phone)


def test_two_copies_on_one_origin_leave_each_other_alone(phone, new_phone, server, tmp_path):
    server.sites["/table/fork/"] = next_build(tmp_path)
    page = phone.open("dam-fall").offline_ready().page
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.locator("#result")).to_contain_text("Saved in the log")
    fork = new_phone(page.context, server.url.replace("hard-landing", "fork"))
    lose_the_signal(fork.open().offline_ready(), server)
    for copy, entries in ((phone, 1), (fork, 0)):
        copy.page.goto(f"{copy.url}index.html#rules")
        assert is_the_next_build(copy.ready().offline_ready()) == (copy is fork)
        copy.go("Log")
        expect(copy.page.locator(".log-entry")).to_have_count(entries)
