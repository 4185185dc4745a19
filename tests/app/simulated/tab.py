"""A phone, and a tab on it that runs the real app. A test does only what a finger could."""

import json
from random import Random

from pyrules.campaign.storage.items import read_item, wordings_in
from pyrules.games import catalogue
from web.app.browser.starting import read_storage, take_over
from web.app.root.view import page as regions_of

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
        self.last_rule = "dam-fall"

    def settle(self):
        for _ in range(MOST_STEPS):
            if not sum(tab.scheduler.step() for tab in self.tabs):
                return
        raise AssertionError("The page never comes to rest.")

    def stored(self, word):
        """The values of one kind, by name."""
        wordings = wordings_in(self.rows.texts("wording/").items()) if word == "working" else {}
        return {
            key.partition("/")[2]: read_item(key, text, wordings).value
            for key, text in self.rows.texts(f"{word}/").items()
        }

    def fill_storage(self):
        self.rows.room = 0

    def free_storage(self):
        self.rows.room = None


class Session:
    """What a tab keeps over a reload."""

    def __init__(self, address):
        self.address, self.own, self.journal, self.old_journal = address, {}, "", ""


class Tab:
    settles = True  # after each thing that the player does
    checks = True  # each drawing against a fresh one

    def __init__(self, address="", device=None, early=(), old_journal=""):
        self.device, self.session = device or Device(), Session(address)
        self.session.old_journal = old_journal
        self.sent = set()  # the names of the messages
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
        stored = await read_storage(self.shell, session.old_journal)
        place = session.address.partition("?")[0]
        is_rule = place in [rule.id for rule in catalogue.rules_of(place.rpartition("-")[0])]
        rule = place if is_rule else self.device.last_rule
        so_far = {
            "home": HOME,
            "rule": rule,
            "address": session.address,
            "early": [[rule, message] for message in early],
            "tab": session.own,
            "journal": session.journal,
        }
        dice = self.device.dice
        self.runner = take_over(self.shell, self._start, dice, stored, json.dumps(so_far))
        session.old_journal = session.old_journal if stored.trouble else ""
        session.journal = self.runner.syncing.journal()

    def _start(self, job):
        """Odds are slow and most tests ignore them, so they wait for `odds`."""
        if job.__name__ == "_solve":
            self.scheduler.begin(job, "odds")
        else:
            self.scheduler.start(job)

    def _broadcast(self, keys):
        async def deliver(tab):
            await Wait("broadcast")
            tab.runner.receive(json.dumps(["ChangedElsewhere", keys]))

        for tab in self.device.tabs:
            if tab is not self and tab.runner:
                tab.scheduler.begin(deliver(tab))

    def _done(self):
        return self.settle() if self.settles else self

    def settle(self):
        self.device.settle()
        if self.checks and not self.runner.finishing:
            self.shell.document.check(regions_of(self.runner.state))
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
        journal = self.session.journal if killed else self.runner.syncing.journal()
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

    def send(self, *message):
        self.device.now += 50
        self.sent.add(message[0])
        self.runner.receive(json.dumps(message))
        return self._done()

    def go(self, address):
        self.session.address = address.rpartition("#")[2]
        return self.send("GoTo", self.session.address)

    def switch_game(self, game):
        return self.send("SwitchGame", "game", game)

    def tap_outside(self):
        return self.send("CloseDialog")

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
        if button.tag == "a":
            return self.go(button.get("href"))
        written = button.get("data-tap") or button.closest("data-submit").get("data-submit")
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
        return self.send(*json.loads(self.control(name).closest("data-submit").get("data-submit")))

    def choose_file(self, data):
        self.shell.files.chosen = data
        chooser = self.element(self.button("Import a file").get("data-opens"))
        return self.send(*json.loads(chooser.get("data-file")))
