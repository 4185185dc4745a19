"""The GM's own account of the table, and how the page is held to it after every step."""

from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from ..simulated.tab import Device
from . import checks
from .games import GAMES
from .screen import CHIPS, Screen
from .sheet import Sheet

NOBODY = ""
MOST_UNDOS, MOST_CHARACTERS = 40, 4
UNKNOWN = "whatever the form shows next"


@dataclass(frozen=True)
class Faller:
    form: dict
    dice: dict
    chips: dict  # as they were before the roll
    before: Sheet
    after: Sheet


@dataclass(frozen=True)
class LastRoll:
    rule: str
    clock: tuple
    fallers: dict
    is_spent: bool = False  # by an import


class Pencil:
    """The pencil's state is one flat dict, so that a step of Undo is the keys that changed."""

    def __init__(self, game, seed):
        self.game, self.rng = GAMES[game], Random(f"{game} {seed}")
        self.screen = Screen(self.game.rules[0], Device(seed))
        self.state = {"clock": (1, 1), "last": None}
        self.done, self.undone, self.backup = [], [], None
        self.names = (f"{name}{number}" for number in count(1) for name in ("Ann", "Bors", "Cy"))
        self.ticks, self.touched, self.history = count(1), {}, []
        self.adopt_form()

    @property
    def party(self):
        return {key[1]: it for key, it in self.state.items() if key[0] == "sheet" and it}

    def find_sheet(self, name):
        return self.party[name] if name else Sheet({})

    def list_chips(self, name):
        return {chip: self.state.get(("chip", name, chip)) for chip in CHIPS}

    @contextmanager
    def step(self, is_logged=False):
        """Note what changes as one step of Undo. One that changes nothing is no step."""
        before = dict(self.state)
        yield
        changes = {key: (before.get(key), it) for key, it in self.state.items()}
        changes = {key: pair for key, pair in changes.items() if pair[0] != pair[1]}
        if changes or is_logged:
            self.done, self.undone = [*self.done, (next(self.ticks), changes)][-MOST_UNDOS:], []

    def write_on(self, name):
        sheet = self.state["sheet", name] = self.party[name].copy()
        return sheet

    def replay_step(self, step, side):
        """Undo leaves alone a chip that has been tapped since, which the pencil does not follow."""
        tick, changes = step
        for key, sides in changes.items():
            is_clear = self.touched.get(key, 0) < tick and self.state.get(key) == sides[1 - side]
            self.state[key] = sides[side] if key[0] != "chip" or is_clear else UNKNOWN
        self.adopt_form()

    def adopt_form(self):
        """Take who is picked, and the height, from the page."""
        screen = self.screen.ask()
        self.picked = screen.list_picked()
        self.height = screen.value("height") if screen.controls("height") else None

    @property
    def can_fix(self):
        last = self.state["last"]
        return bool(
            last
            and not last.is_spent
            and last.clock == self.state["clock"]
            and all(
                name in self.party and replace(self.party[name], foe=it.after.foe) == it.after
                for name, it in last.fallers.items()
                if name
            )
        )

    def take_back_roll(self):
        for name, each in self.state["last"].fallers.items():
            self.state |= {("chip", name, chip): on for chip, on in each.chips.items()}
            if name:
                self.state["sheet", name] = each.before

    # After every step

    def check(self):
        screen, party = self.screen, self.party
        assert not screen.in_dialog, screen.text()
        assert screen.list_members().keys() == party.keys()
        for name in party:
            screen.press(self.check_line(name))
            self.check_line(name)
        if self.game.has_clock:
            assert screen.text("skip").split()[1] == str(self.state["clock"][1])
        self.check_form()

    def check_line(self, name):
        """Check someone's line of Party, whether it is open or shut, and return it."""
        line = self.screen.list_members()[name]
        if line.get("aria-expanded") == "true":
            checks.check_open_line(self.screen, self.screen.open_line(name), self.party[name])
        else:
            checks.check_shut_line(line, self.party[name])
        return line

    def check_form(self):
        screen = self.screen.ask()
        names = screen.read_names()
        assert names.keys() == self.party.keys()
        for name, marks in names.items():
            checks.check_name(marks, self.party[name])
        assert sorted(screen.list_picked()) == sorted(self.picked)
        if screen.controls("height"):
            assert screen.value("height") == (self.height or screen.value("height"))
        for name in self.picked or ([] if screen.is_group else [NOBODY]):
            shown = screen.read_chips(name)
            for chip, on in self.list_chips(name).items():
                if on == UNKNOWN:
                    self.state["chip", name, chip] = (chip in shown) or None
                else:
                    assert (chip in shown) == bool(on), (name, chip, screen.chips())
        if self.picked and not screen.is_group:
            sheet = self.party[self.picked[0]]
            # Wounded cannot change a monster's fall, so only Party has to show it.
            rolled = replace(sheet, wounded=0) if sheet.is_monster else sheet
            checks.check_boxes(screen.read_figures("form"), rolled)
            assert not sheet.maximum or ("Dead" in screen.text("health")) == sheet.dead
