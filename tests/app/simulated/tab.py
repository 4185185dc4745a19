"""A phone, and a tab on it that runs the real app. A test does only what a finger could."""

import json
from random import Random

from pyrules.campaign.storage.items import pick_wordings, read_item
from pyrules.games import catalogue
from web.app.browser.opening import open_storage
from web.app.browser.starting import take_over
from web.app.root.page import draw_page

from .scheduler import Scheduler, Wait
from .shell import Shell
from .store import Rows, Store

HOME = "https://table.test/"
MOST_STEPS = 100_000


class Device:
    def __init__(self, seed=0):
        self.rows, self.tabs, self.dice = Rows(), [], Random(seed)
        self.now = 1_800_000_000_000
        self.trouble = ""  # what every transaction answers
        self.stalled = self.stalls_at_a_write = False
        self.last_rule, self.early_forms = "", {}

    def settle(self):
        for _ in range(MOST_STEPS):
            if not sum(tab.scheduler.step() for tab in self.tabs):
                return
        raise AssertionError("The page never comes to rest.")

    def stored(self, word):
        """The values of one kind, by name."""
        wordings = pick_wordings(self.rows.texts("wording/").items()) if word == "working" else {}
        return {
            key.partition("/")[2]: read_item(key, text, wordings).value
            for key, text in self.rows.texts(f"{word}/").items()
        }

    def stall(self, stalled=True):
        """Storage has been silent past the deadline, and stalls.js tells each tab."""
        self.stalled, self.stalls_at_a_write = stalled, False
        for tab in self.tabs:
            tab.hear_of_change("task")

    def answer_again(self):
        self.stall(False)
        self.settle()

    def fill_storage(self):
        self.rows.room = 0

    def free_storage(self):
        self.rows.room = None


class Session:
    """What a tab keeps over a reload."""

    def __init__(self, address):
        self.address, self.own, self.journal, self.old = address, {}, "", {}


class Tab:
    settles = True  # after each thing that the player does
    checks = True  # each drawing against a fresh one

    def __init__(self, address="", device=None, early=(), old_tab=None):
        self.device, self.session = device or Device(), Session(address)
        self.session.old = old_tab or {}
        self.sent = set()  # the names of the actions
        self._launch(early)

    def _launch(self, early=()):
        device, session = self.device, self.session
        self.scheduler = Scheduler(lambda: device.now)
        self.scheduler.held.add("odds")
        self.shell = Shell(device, session, Store(device, session.own, self._broadcast))
        self.runner = None
        device.tabs.append(self)
        self.scheduler.start(self._main(early))
        while not self.runner:
            assert self.scheduler.step()
        self._done()

    async def _main(self, early):
        session = self.session
        opened = await open_storage(self.shell, session.old)
        place = session.address.partition("?")[0]
        is_rule = place in [rule.id for rule in catalogue.rules_of(place.rpartition("-")[0])]
        chosen = place if is_rule else self.device.last_rule
        rule = chosen or "dam-fall"
        so_far = {
            "home": HOME,
            "rule": rule,
            "chosen": bool(chosen),
            "address": session.address,
            "early": [[rule, call] for call in early],
            "tab": session.own,
            "journal": session.journal,
        }
        dice = self.device.dice
        self.runner = take_over(self.shell, self._start, dice, opened, json.dumps(so_far))
        session.old = session.old if opened.trouble else {}
        session.journal = self.runner.syncing.write_journal()

    def _start(self, job):
        """Odds are slow and most tests ignore them, so they wait for `odds`."""
        if job.__name__ == "solve_in_slices":
            self.scheduler.begin(job, "odds")
        else:
            self.scheduler.start(job)

    def hear_of_change(self, reason):
        async def deliver():
            await Wait(reason)
            self.runner.receive(json.dumps(["report_change"]))

        if self.runner:
            self.scheduler.begin(deliver())

    def _broadcast(self):
        for tab in self.device.tabs:
            if tab is not self:
                tab.hear_of_change("broadcast")

    def _done(self):
        return self.settle() if self.settles else self

    def settle(self):
        self.device.settle()
        if self.checks and not self.runner.finishing:
            self.shell.document.check(draw_page(self.runner.app))
        return self

    def hold(self, *reasons):
        """Such as `transaction`, `answer` or `broadcast`."""
        self.scheduler.held.update(reasons)
        return self

    def release(self):
        self.scheduler.held &= {"odds"}
        return self._done()

    def close(self, *, killed=False):
        """A tab that is killed has no chance to write its journal."""
        if not killed:
            self.runner.receive(json.dumps(["store_figures"]))
        journal = self.session.journal if killed else self.runner.syncing.write_journal()
        self.scheduler.kill()
        self.session.journal = journal
        self.device.tabs.remove(self)

    def reload(self, *early, killed=False):
        self.close(killed=killed)
        self._launch(early)
        return self

    def another_tab(self, address=None):
        return type(self)(self.session.address if address is None else address, self.device)

    def wait(self, seconds):
        self.device.now += round(seconds * 1000)
        return self._done()

    def send(self, *call):
        self.device.now += 50
        self.sent.add(call[0])
        self.runner.receive(json.dumps(call))
        return self._done()

    def go(self, address):
        return self.send("go_to", address.rpartition("#")[2])

    def back(self):
        """Use the phone's Back, which must have somewhere on this screen to go."""
        assert self.shell.frame["depth"]
        return self.send("go_back")

    def switch_game(self, game):
        return self.send("switch_game", "game", game)

    def tap_outside(self):
        return self.send("close_dialog")

    def odds(self):
        self.scheduler.held.remove("odds")
        return self.settle().hold("odds")

    @property
    def in_dialog(self):
        return bool(self.shell.frame["dialog"])

    def _roots(self):
        screen = f"{self.shell.frame['screen']}-screen"
        ids = ["dialog"] if self.in_dialog else [screen, "notices", "toast"]
        return [self.shell.document.roots[id] for id in ids]

    def elements(self, within=""):
        """Those that can be reached: a dialog covers everything else."""
        roots = [self.element(within)] if within else self._roots()
        return [each for root in roots for each in root.walk(in_sight=True)]

    def element(self, id):
        roots = [*self._roots(), *self.shell.document.roots.values()]
        found = next((each for root in roots for each in root.walk() if each.get("id") == id), None)
        assert found, f"There is no #{id}."
        return found

    def text(self, within=""):
        roots = [self.element(within)] if within else self._roots()
        return " ".join(root.text for root in roots)

    def buttons(self, label=None, within=""):
        """By `#id`, or else by name, or else by how the name starts."""
        every = [
            each
            for each in self.elements(within)
            if each.tag == "button" or each.get("data-tap") or each.get("href", "")[:1] == "#"
        ]
        if label is None:
            return every
        names = [(each.get("aria-label") or each.text, each) for each in every]
        exact = [each for name, each in names if label in (name, f"#{each.get('id')}")]
        return exact or [each for name, each in names if name.startswith(f"{label} ")]

    def button(self, label, within=""):
        found = self.buttons(label, within)
        assert found, f"There is no {label!r} to tap in: {self.text(within)}"
        return found[0]

    def tap(self, label, within=""):
        return self.press(self.button(label, within))

    def press(self, button):
        if button.tag == "a" and not button.get("data-tap"):
            return self.go(button.get("href"))
        form = self.element(button.get("form")) if button.get("form") else button
        written = button.get("data-tap") or form.closest("data-submit").get("data-submit")
        return self.send(*json.loads(written))

    def controls(self, name=None):
        every = [each for each in self.elements() if each.tag in ("input", "select", "textarea")]
        return [each for each in every if name in (None, each.get("name"))]

    def control(self, name):
        found = self.controls(name)
        assert found, f"There is no control {name!r} in: {self.text()}"
        return found[0]

    def value(self, name):
        every = [self.control(name), *self.controls(name)]
        return next((each for each in every if "checked" in each.attributes), every[0]).value

    def type(self, name, text):
        control, text = self.control(name), str(text)
        if control.tag == "select":
            assert text in [each.get("value", "") for each in control.walk()], text
        elif control.get("type") == "radio":
            assert text in [each.value for each in self.controls(name)], text
        return self.type_in(control, text)

    def type_in(self, control, text):
        kind, _, _, *rest = json.loads(control.closest("data-input").get("data-input"))
        return self.send(kind, control.get("name"), text, *rest)

    def press_enter(self, name):
        control = self.control(name)
        written = control.get("data-leave") or control.closest("data-submit").get("data-submit")
        return self.send(*json.loads(written))

    def choose_file(self, data):
        self.shell.files.chosen = data
        chooser = self.element(self.button("Import a file").get("data-opens"))
        return self.send(*json.loads(chooser.get("data-file")))
