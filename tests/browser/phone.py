"""A player with a phone, for the tests, the benchmarks and the screenshots."""

import json
import os
import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from pyrules.campaign.characters import make_character
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.codec import encode
from pyrules.games import catalogue
from tests.scenes import writes_of
from web.tooling.browsers import QUIET_FLAGS, chromium_path

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
LAUNCH = {"executable_path": chromium_path(), "args": QUIET_FLAGS}
expect.set_options(timeout=20_000)

# The page ignores a tap too soon after another on the same spot, so a player waits.
NOTE_TAPS = """addEventListener("click", ({ timeStamp, clientX, clientY }) => {
    window.tapped = [clientX, clientY];
    window.calm = new Promise((done) => setTimeout(done, timeStamp + 360 - performance.now()));
}, { capture: true })"""
CALM_IF_NEAR = """(control) => {
    control.scrollIntoViewIfNeeded?.(); // as the click will
    const { x, y, width, height } = control.getBoundingClientRect();
    const [across, down] = [x + width / 2, y + height / 2];
    const inReach = control.contains(document.elementFromPoint(across, down));
    const far = window.tapped && Math.hypot(across - tapped[0], down - tapped[1]) > 60;
    return inReach && far ? null : window.calm;
}"""
SETTLE = """async () => {
    const host = window.hardLanding?.host;
    let changes = 0;
    const watch = new MutationObserver(() => changes++);
    watch.observe(document, { subtree: true, childList: true, attributes: true });
    for (let quiet = 0; host && quiet < 3; ) {
        changes = 0;
        await host.painted();
        await host.store.get("[]");
        quiet = changes ? 0 : quiet + 1;
    }
    watch.disconnect();
}"""
# For a tap whose very instant matters. A script's own `click` would work on a hidden control too.
TAP_IN_SCRIPT = """window.tapNow = (control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
        throw new Error(`Nobody could tap ${control.outerHTML}`);
    control.click();
}"""
FIXED_DICE = """window.seed = 1;
crypto.getRandomValues = (bytes) => {
    bytes.forEach((_, place) => (bytes[place] = (seed = (seed * 48271) % 2147483647) >> 8));
    return bytes;
};"""


class Phone:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.faults, self.database = [], f"hard-landing:{urlsplit(url).path}"
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("request", self._check_origin)
        page.add_init_script(NOTE_TAPS)
        page.add_init_script(TAP_IN_SCRIPT)
        page.set_default_timeout(20_000)
        self.result, self.dialog = page.locator("#result"), page.locator("#dialog")
        self.sentence = self.result.locator(".sentence")
        self.odds, self.toast = page.locator("#odds"), page.locator("#toast")

    def _check_origin(self, request):
        address = urlsplit(request.url)
        if address.scheme not in ("blob", "data") and address.netloc != urlsplit(self.url).netloc:
            self.faults.append(f"Asked another origin for {request.url}")

    def open(self, place=""):
        self.page.goto(self.url + (f"#{place}" if place else ""))
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached", timeout=90_000)
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def offline_ready(self):
        """Wait until the Rules screen says so, and come back."""
        if (game := self.page.locator("#welcome a").first).is_visible():
            self.tap(game)
        screen = self.page.locator("#tabs [aria-current]").inner_text()
        self.go("Rules")
        said = self.page.get_by_text("ready offline").filter(visible=True)
        expect(said.first).to_be_visible(timeout=90_000)
        self.go(screen)
        return self

    def settled(self):
        """Once the page has drawn and written what it was about to."""
        self.page.evaluate(SETTLE)
        return self

    def with_fixed_dice(self):
        """For one launch: a second would make the same ids again."""
        self.page.add_init_script(FIXED_DICE)
        return self

    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def clear_http_cache(self):
        self.devtools().send("Network.clearBrowserCache")

    def kill_browser(self):
        everything = self.page.context.browser.new_browser_cdp_session()
        processes = everything.send("SystemInfo.getProcessInfo")["processInfo"]
        os.kill(next(each["id"] for each in processes if each["type"] == "browser"), 9)

    def in_reach(self):
        """Nothing behind a dialog is."""
        return self.dialog if self.dialog.is_visible() else self.page

    def control(self, name):
        return self.in_reach().locator(f'[name="{name}"]:visible')

    def fill(self, **texts):
        for name, text in texts.items():
            self.control(name).fill(str(text))

    def button(self, name):
        return self.in_reach().get_by_role("button", name=name, exact=True).first

    def calm(self):
        """Once the next tap would not be taken for the second half of a double tap."""
        self.page.evaluate("window.calm")
        return self

    def tap(self, what):
        """A button's name, or a locator."""
        control = self.button(what) if isinstance(what, str | re.Pattern) else what
        control.evaluate(CALM_IF_NEAR)
        control.click()

    def tap_outside(self):
        self.calm().page.mouse.click(5, 5)
        expect(self.dialog).to_be_hidden()

    def unfold(self, text):
        folds = self.in_reach().locator("summary:visible, [aria-expanded]:visible")
        self.tap(folds.filter(has_text=re.compile(text)).first)

    def go(self, screen):
        self.tap(self.page.locator("#tabs").get_by_role("link", name=screen))
        expect(self.page.locator("#tabs [aria-current]")).to_have_text(screen)

    def ask(self):
        """Go to the form, if an answer shows."""
        if not self.dialog.is_visible() and self.button("New roll").is_visible():
            self.tap("New roll")
        return self

    def roll(self):
        self.ask().tap("Roll")

    def fix(self, **texts):
        self.tap("Fix this roll")
        self.fill(**texts)
        self.tap("Save")

    def press(self, keys):
        """On the page's own keypad."""
        for key in keys:
            self.tap(key)

    def enter(self, *dice):
        for die in dice:
            self.page.locator("#dialog-die").fill(str(die))
            self.page.keyboard.press("Enter")

    def own_dice(self, on=True):
        self.ask().calm().control("own_dice").set_checked(on)

    def roll_own(self, *dice):
        """The app rolls whatever is still needed after these."""
        self.own_dice()
        self.roll()
        self.enter(*dice)
        if self.page.locator("#roll-rest").count():
            self.tap("Roll the rest")

    def set_die(self, name, value):
        self.tap(self.page.locator(f'[id="card-die-{name}"]'))
        self.enter(value)

    def saved(self):
        expect(self.result).to_contain_text("Saved in the log.")

    def dice(self):
        """The faces of each roll in the card's working, by name."""
        return self.settled().page.evaluate(
            """Object.fromEntries([...document.querySelectorAll('[id^=card-die-]')].map((die) => [
                die.id.slice("card-die-".length),
                [...die.querySelectorAll('i')].map((face) => face.textContent).join(),
            ]))"""
        )

    def shows(self, stage):
        """Check which stage Roll is in, and that its form and its answer are not both there."""
        main = {"asking": "Roll", "answer": "New roll", "fixing": "Save"}[stage]
        expect(self.page.locator("#roll")).to_have_text(main)
        expect(self.page.locator("#form")).to_be_visible(visible=stage != "answer")
        expect(self.result).to_be_visible(visible=stage == "answer")
        return self

    def back(self):
        self.page.go_back()
        return self

    def discard(self):
        """Close a dialog that has been typed in."""
        self.tap("Close")
        self.tap("Discard")

    def more(self, **texts):
        """Inputs that have no control on the closed form."""
        self.ask().tap("More…")
        self.fill(**texts)
        self.tap("Done")

    def share(self, how):
        self.tap("Share")
        self.tap(re.compile(f"^{how}"))

    def surface(self, name):
        self.tap(self.control("material"))
        self.tap(re.compile(f"^{name} "))

    def new_character(self):
        if not self.ask().button("Add a character").count():
            self.tap("More…")
        self.tap("Add a character")

    def save_character(self, name, **texts):
        self.new_character()
        if self.control("weight").count() and not self.control("weight").input_value():
            self.fill(weight=250)
        self.fill(name=name, **texts)
        self.tap("Save")
        expect(self.dialog).to_be_hidden()

    def name(self, name):
        """Their button over the form."""
        return self.page.locator("#names button", has_text=name)

    def member(self, name):
        """Their line on Party."""
        return self.page.locator("#members .member button", has_text=name)

    def clipboard(self):
        expect(self.toast).to_contain_text("Copied.")
        return self.page.evaluate("navigator.clipboard.readText()")

    def choose_backup(self, contents):
        """`contents` is bytes or a path."""
        self.tap("Backup")
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": contents}
        with self.page.expect_file_chooser() as chooser:
            self.tap("Import a file")
        chooser.value.set_files(file if type(contents) is bytes else contents)

    def save_file(self):
        expect(self.dialog).to_contain_text("The backup is ready")
        with self.page.expect_download() as download:
            self.tap("Save the file")
        return download.value.path().read_bytes()

    def export(self, what):
        self.tap("Backup")
        self.tap(what)
        contents = self.save_file()
        self.tap("Close")
        return contents

    def in_storage(self, job, argument=None, store="rows"):
        """Run JavaScript on an object store, as a fault or another program might."""
        return self.page.evaluate(
            """([name, job, argument, store]) => new Promise((done, fail) => {
                const request = indexedDB.open(name);
                request.onerror = () => fail(request.error);
                request.onsuccess = () => {
                    const transaction = request.result.transaction(store, "readwrite");
                    const answer = eval(job)(transaction.objectStore(store), argument);
                    transaction.onabort = () => fail(transaction.error);
                    transaction.oncomplete = () => {
                        request.result.close();
                        done(answer?.result);
                    };
                };
            })""",
            [self.database, job, argument, store],
        )

    def stored(self, kind):
        job = "(store, kind) => store.getAll(IDBKeyRange.bound(kind + '/', kind + '/~'))"
        return [json.loads(row["text"]) for row in self.in_storage(job, kind)]

    def stock(self, writes):
        """Put `Write`s straight into an open page's storage, for the next launch to find."""
        job = """(store, writes) => JSON.parse(writes).forEach(
            ({ key, text, fields }) => store.put({ text, ...fields }, key))"""
        self.in_storage(job, encode(list(writes)))

    def seat(self, game, names, **values):
        """Characters, without the taps: they arrive as if another tab had saved them."""
        fields = catalogue.personal_fields(game)
        values = {field.name: field.example for field in fields if field.required} | values
        party = {
            keys.CHARACTER(f"{game}{place}"): make_character(name, game, values)
            for place, name in enumerate(names)
        }
        self.stock(writes_of(party))
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        return self.settled()
