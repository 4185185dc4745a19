"""The tabs on one phone, with every step that a player takes held to the ledger."""

import json

from pyrules.campaign.storage.items import read_item, wordings_in

from ..simulated.page import Page
from . import party
from .ledger import Steps, check_only_named_entries_changed, differences

KINDS = ("character/", "health/", "clock/", "fight/", "ruling/", "table/", "entry/", "working/")
OF_A_LINK = ("the link", "the change")  # steps of Undo that store none of those


class Seat(Page):
    checks = False  # the random walk compares the drawings

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.steps, self.has_clashed = Steps(), False

    def go(self, address):
        """Whatever is typed in an open dialog is given up first."""
        if self.in_dialog and not self.buttons("Keep editing"):
            self.tap_outside()
        if self.in_dialog and self.buttons("Keep editing"):
            self.tap("Discard")
        return super().go(address)

    def unwritten(self):
        return {write.key: write.text for write in self.runner.syncing.unwritten()}

    def view(self):
        rows = self.campaign_rows() | self.unwritten()
        return {key: text for key, text in rows.items() if text and key.startswith(KINDS)}

    def logged(self):
        return self._all("entry/")

    def characters(self):
        return self._all("character/")

    def _all(self, kind):
        rows = [(key, text) for key, text in self.view().items() if key.startswith(kind)]
        return {key.removeprefix(kind): json.loads(text) for key, text in rows}

    def picked(self):
        return super().picked() if self.characters() else []

    def name_of(self, character):
        return self.characters()[character]["name"]

    def is_group(self):
        return any(each.get("aria-pressed") == "true" for each in self.buttons("#group"))

    def is_asked_for_dice(self):
        return bool(self.buttons("#carry-on", "result"))

    def members(self):
        return [each for each in self.buttons() if each.get("id", "").startswith("member-")]

    def close_members(self):
        for line in self.go("party").members():
            if line.get("aria-expanded") == "true":
                self.press(line)

    def can_give_to(self, name):
        if not self.buttons("Give to…"):
            return False
        offered = bool(self.tap("Give to…").buttons(name))
        self.tap("#close")
        return offered

    def can_track(self):
        return bool(self.buttons("Track as"))

    def told_in(self, region):
        """The entries that a tap there could be said to name."""
        text = self.text(region)
        return {key for key, entry in self.logged().items() if entry["sentence"] in text}

    def owned_by(self, character):
        return {key for key, entry in self.logged().items() if entry.get("character") == character}

    def result_of(self, entry):
        wordings = wordings_in((self.device.rows.texts("wording/") | self.unwritten()).items())
        key = f"working/{entry}"
        return read_item(key, self.view()[key], wordings).value.result

    def sending(self, message):
        return [
            each for each in self.buttons() if each.get("data-tap", "").startswith(f'["{message}"')
        ]

    def has_said(self, words):
        return any(words in line for line in self.shell.announced)


class Table:
    def __init__(self, game, rule):
        self.game, self.seat = game, Seat(rule)
        self.device = self.seat.device
        self.has_imported = False
        self.promised = set()  # keys that a tab has shown as changed, and not yet stored

    def step(self, action, named=(), may_add=0, judge=None):
        """`judge` takes the view before and after, in place of noting a step of Undo."""
        seat, stored = self.seat, self.seat.campaign_rows()
        for tab in self.device.tabs:
            tab.shell.announced.clear()
        before = seat.view()
        action()
        changes = differences(before, after := seat.view())
        landed = differences(stored, seat.campaign_rows())
        if clashed := [tab for tab in self.device.tabs if tab.has_said("Another tab")]:
            assert self.device.tabs[1:] or self.has_imported, "It clashed with itself."
            # What was never saved may be given up, since the player is told. Undo starts again.
            changes = {key: each for key, each in changes.items() if key not in self.promised}
            for tab in clashed:
                tab.reload().steps, tab.has_clashed = Steps(), True
        check_only_named_entries_changed(changes, set(named), may_add)
        if not clashed:
            assert landed.keys() <= changes.keys() | self.promised
            judge(before, after) if judge else seat.steps.did(changes)
        self.promised = {key for tab in self.device.tabs for key in tab.unwritten()}
        return changes

    def undo(self):
        seat = self.seat
        self._go_back("Undo", seat.steps.done, seat.steps.check_undo, "Took back")

    def redo(self):
        seat = self.seat
        self._go_back("Redo", seat.steps.undone, seat.steps.check_redo, "Put back")

    def _go_back(self, button, steps, check, words):
        def judge(before, after):
            if any(self.seat.has_said(f"{words} {what}.") for what in OF_A_LINK):
                assert after == before
            else:
                check(before, after, self.seat.has_said(words))

        named = [key.partition("/")[2] for step in steps[-1:] for key in step]
        self.step(lambda: self.seat.tap(button), named, judge=judge)

    def reload(self):
        before = self.seat.view()
        self.step(self.seat.reload)
        assert self.seat.view() == before or (self.seat.has_clashed and self.device.rows.room == 0)
        self.seat.steps = Steps()

    def check_saved_is_stored(self):
        for seat in self.device.tabs:
            warned = "Storage is full" in seat.text("notices")
            assert warned or not seat.unwritten()
            if seat.shell.frame["screen"] == "roll" and "Saved in the log" in seat.text("result"):
                told = [each.text for each in seat.elements("result") if _is_sentence(each)]
                assert told
                assert set(told) <= {entry.sentence for entry in seat.entries()}

    def standing(self, seat=None):
        """What the stored log implies, by character."""
        seat = seat or self.seat
        rows = {key: text for key, text in seat.view().items() if not key.startswith("working/")}
        now, found = json.loads(rows.get(f"clock/{self.game}", "[1, 1]")), {}
        for key in [key[10:] for key in rows if key.startswith("character/")]:
            health = json.loads(rows.get(f"health/{key}", "{}"))
            maximum = int(json.loads(rows[f"character/{key}"]).get("values", {}).get("max_hp", 0))
            found[key] = party.implied(_falls(seat, key, health), health, maximum, *now)
        return found

    def hit_points_before(self, entry):
        """Of its owner, who has a maximum: those that were left, and the temporary ones."""
        seat = self.seat
        owner, time = (seat.logged()[entry][name] for name in ("character", "time"))
        health = json.loads(seat.view().get(f"health/{owner}", "{}"))
        figures = [
            {"time": 0},
            *(each for each in health.get("given", ()) if each["time"] < time),
        ]
        falls = [each for each in _falls(seat, owner, health) if each.time < time]
        maximum = int(seat.characters()[owner]["values"]["max_hp"])
        return party.hit_points(falls, {"given": figures}, maximum)

    def check_party_is_what_the_log_implies(self):
        for seat in self.device.tabs:
            if seat.shell.frame["screen"] == "party" and not seat.unwritten():
                wanted = self.standing(seat)
                assert len(seat.members()) == len(wanted) or seat.in_dialog
                assert {key: party.shown(seat.text(f"party-{key}")) for key in wanted} == wanted


def _is_sentence(element):
    return element.get("class") in ("sentence", "told")


def _falls(seat, character, health):
    """From each whole result, and not from the summary of it that Party reads."""
    falls = []
    for key, entry in sorted(seat.logged().items(), key=lambda each: (each[1]["time"], each[0])):
        if entry.get("character") == character:
            outcome = seat.result_of(key).outcome
            lasts = {each["kind"]: each.get("lasts", 0) for each in outcome["effects"]}
            hurt = {place for place, wound in enumerate(outcome["wounds"]) if wound["after"]}
            if entry.get("reopened", entry["time"]) <= health.get("cleared", 0):
                hurt = set()
            by_hand = entry.get("by_hand", {})
            falls.append(
                party.Fall(
                    entry["time"],
                    *entry.get("moved_to", entry["at"]),
                    lasts=lasts | by_hand,
                    ended={kind for kind, rounds in by_hand.items() if not rounds},
                    wounds=len(hurt - set(entry.get("cleared", ()))),
                    damage=outcome.get("damage", 0),
                )
            )
    return falls
