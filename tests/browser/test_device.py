"""`shell.device`, on a page that refuses what Safari and Chrome refuse."""

import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.scenes import random_campaign

from .test_starting import IPHONE

STRICT_DEVICE = Path(__file__).with_name("strict_device.js")
BACKUP = "new File(['{}'], 'party.json', { type: 'application/json' })"
TAP_TARGET = """(script) => {
    const button = Object.assign(document.createElement("button"), { id: "tap-target" });
    button.style = "position: fixed; inset: 0; width: 100%; height: 100%; z-index: 999";
    button.onclick = () => {
        button.remove();
        const { device } = hardLanding;
        window.outcome = (async () => eval(script))().catch((error) => error.name);
    };
    document.body.append(button);
}"""


@pytest.fixture
def strict_phone(phone):
    phone.page.add_init_script(path=STRICT_DEVICE)
    return phone


@pytest.fixture
def page(strict_phone, server):
    """Python is kept from starting: it would only add its own calls, and the wait."""
    with server.holding(".wasm"):
        strict_phone.page.goto(strict_phone.url)
        yield strict_phone.page
        strict_phone.page.close()


def tap(page, script=""):
    """What the script comes to when it is run in a tap, or the name of its error."""
    page.evaluate(TAP_TARGET, script)
    page.locator("#tap-target").click()
    return page.evaluate("outcome")


def awake(page):
    """What Python was told, and how many locks are held."""
    return page.evaluate("[seen.reports.awake, seen.locks.filter((l) => !l.released).length]")


def test_a_wake_lock_refused_at_launch_is_asked_for_again_in_a_tap(page):
    page.evaluate("hardLanding.device.keepAwake(true)")
    assert awake(page) == [False, 0]
    for _ in range(2):
        tap(page)
        assert awake(page) == [True, 1]
    page.evaluate("seen.locks[0].release()")  # as a browser does on hiding the page
    assert awake(page) == [False, 0]
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert awake(page) == [True, 1]
    page.evaluate("hardLanding.device.keepAwake(false)")
    tap(page)
    assert awake(page) == [False, 0]


def test_a_wake_lock_that_comes_too_late_is_given_back(page):
    tap(page, "device.keepAwake(true); device.keepAwake(false)")
    assert (page.evaluate("seen.locks.length"), awake(page)) == (1, [False, 0])


def test_text_is_copied_whether_it_is_ready_or_comes_after_the_tap(page):
    late = "new Promise((resolve) => setTimeout(resolve, 50, 'Late'))"
    assert tap(page, f"{late}.then(device.copy)") == "NotAllowedError"
    for text, copied in (("'Ready'", "Ready"), (late, "Late")):
        assert tap(page, f"device.copy({text})") is None
        assert page.evaluate("seen.copied") == copied
    assert tap(page, "device.copy(Promise.reject(new RangeError()))") == "RangeError"


def test_a_backup_is_shared_as_a_file_that_chrome_accepts(page):
    assert tap(page, f"navigator.share({{ files: [{BACKUP}] }})") == "NotAllowedError"
    assert tap(page, f"device.canShareFile({BACKUP}) && device.shareFile({BACKUP})") is True
    assert tap(page, "device.share('A fall', 'link')") is True
    assert page.evaluate("seen.shared") == [["party.txt", "{}"], "link"]


def test_a_share_that_is_cancelled_or_fails_downloads_nothing(page):
    saved = []
    page.on("download", lambda download: saved.append(download.suggested_filename))
    for ending, outcome in (("AbortError", False), ("DataError", "DataError")):
        assert tap(page, f"sheetEndsIn = '{ending}'; device.shareFile({BACKUP})") == outcome
    with page.expect_download():
        tap(page, "device.download(new File([], 'asked-for.json'))")
    assert saved == ["asked-for.json"]


def test_an_offer_to_install_is_used_once(page):
    page.evaluate(
        """window.prompts = 0;
        const prompt = async () => prompts++;
        dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }))"""
    )
    assert page.evaluate("seen.reports.can_install")
    for _ in range(2):
        tap(page, "device.install()")
    assert page.evaluate("[prompts, seen.reports.can_install]") == [1, False]


def test_the_log_is_copied_though_its_entries_come_after_the_tap(strict_phone):
    def copied():
        expect(phone.toast).to_contain_text("Copied.")
        return phone.page.evaluate("seen.copied").count("Hero 00")

    phone = strict_phone.open("log")
    phone.stock(random_campaign(random.Random(1), 1, 30))
    phone.reload().tap("Copy this page")
    assert copied() == 20
    phone.tap("Older")
    expect(phone.page.locator(".log-entry")).to_have_count(10)
    phone.tap(phone.page.locator(".log-entry").nth(4))
    phone.tap("Copy from here")
    assert copied() == 25


def test_the_apps_own_buttons_share_and_keep_the_screen_awake(strict_phone):
    phone, link = strict_phone, "utaemia-strain?injury=sprain&roll.gives_way=51"
    phone.open(link).share("Send")
    phone.go("Rules")
    phone.tap("Backup")
    phone.tap("Export all")
    phone.page.evaluate("window.sheetEndsIn = 'AbortError'")
    phone.press(["Share it", "Close"])
    phone.page.evaluate("window.sheetEndsIn = null")
    expect(phone.page.locator("#notices")).to_contain_text("A backup is waiting")
    phone.press(["Open", "Share it"])
    shared_link, (file_name, _) = phone.settled().page.evaluate("seen.shared")
    assert (shared_link, file_name[-4:]) == (f"{phone.url}#{link}", ".txt")
    phone.tap("Close")
    phone.control("awake").check()
    refused = phone.reload().page.get_by_text("has not allowed it yet")
    expect(refused).to_be_visible()
    phone.go("Rules")
    expect(refused).to_be_hidden()
    assert awake(phone.page) == [True, 1]


def test_text_that_the_browser_will_not_copy_is_shown_instead(phone):
    phone.page.add_init_script("delete Navigator.prototype.clipboard")
    phone.open("5e-fall?height=10&roll.damage=4").share("Copy link")
    expect(phone.page.get_by_label("Text to copy")).to_contain_text("roll.damage=4")


@pytest.mark.parametrize(
    ("installed", "before_18_4", "offered"),
    [(True, True, False), (True, False, True), (False, True, True)],
)
def test_an_iphone_is_offered_only_what_works_there(
    new_phone, server, installed, before_18_4, offered
):
    phone = new_phone(user_agent=IPHONE)
    phone.page.add_init_script(path=STRICT_DEVICE)
    if installed:
        phone.page.add_init_script("navigator.standalone = true")
    if before_18_4:
        phone.page.add_init_script("delete Iterator.from")
    with server.holding(".wasm"):
        phone.page.goto(phone.url)
        reports = phone.page.evaluate("seen.reports")
        phone.page.close()
    assert (reports["can_stay_awake"], reports["apple_app"]) == (offered, installed)
