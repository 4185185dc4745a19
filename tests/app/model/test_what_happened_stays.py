"""Any evening at the table, against a model of what the player asked for."""

from functools import cache
from typing import NamedTuple

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from ..simulated.page import Page
from ..simulated.tab import Device
from .party import LASTING
from .table import Seat, Table

NAMES = st.sampled_from(["Ann", "Bors", "Pip"])
HEIGHTS = st.sampled_from(["8", "15", "29", "53"])
PLACES = st.integers(0, 5)


class Game(NamedTuple):
    id: str
    rules: tuple  # the first is a fall
    number: str  # a character's own
    values: tuple  # of that, for Ann, Bors and anyone else
    unit: str = "ft"
    has_clock: bool = False

    @property
    def has_hit_points(self):
        return self.number == "max_hp"


GAMES = [
    Game("dam", ("dam-fall",), "weight", (100, 250, 150), has_clock=True),
    Game("darkterra", ("darkterra-fall",), "safe_fall", (10, 45, 70), unit="m"),
    Game("utaemia", ("utaemia-fall", "utaemia-fumble"), "dexterity", (30, 50, 70), has_clock=True),
    Game("5e", ("5e-fall",), "max_hp", (9, 45, 24)),
    Game("pf2e", ("pf2e-fall",), "max_hp", (9, 45, 24)),
]
in_game_with_clock = precondition(lambda self: self.game.has_clock)
in_game_with_hit_points = precondition(lambda self: self.game.has_hit_points)


@cache
def from_another_phone(game):
    other = Page(game.rules[0], Device(seed=1)).save_character("Bors", **{game.number: 50})
    if game.has_clock:
        return other.skip(499).go(game.rules[0]).roll().skip(2).export()
    return other.roll().export()


def outside_undo(before, after):
    """Neither an import nor a late save is a step of Undo."""


def one_of(items, place):
    return items[place % len(items)]


class Evening(RuleBasedStateMachine):
    def __init__(self, game):
        super().__init__()
        self.game, self.table = game, Table(game.id, game.rules[0])
        self.step, self.device = self.table.step, self.table.device
        self.backups = [from_another_phone(game)]

    @property
    def seat(self):
        return self.table.seat

    def on(self, screen):
        self.step(lambda: self.seat.go(screen))
        return self.seat

    def on_form(self):
        return self.on(self.game.rules[0])

    def hit_points(self):
        return {key: each.get("hit points") for key, each in self.table.standing().items()}

    def was_overruled(self):
        return any(tab.has_clashed for tab in self.device.tabs)

    def tap_if_there(self, label, named=(), may_add=0):
        if self.seat.buttons(label):
            self.step(lambda: self.seat.tap(label), named, may_add)

    def finish_dice(self, named=(), may_add=0):
        self.tap_if_there("Roll the rest", named, may_add)

    @initialize()
    def bors_falls(self):
        number, (anns, his, _) = self.game.number, self.game.values
        self.step(lambda: self.seat.save_character("Ann", **{number: anns}))
        self.step(lambda: self.seat.save_character("Bors", **{number: his}))
        self.step(self.seat.roll, may_add=1)
        self.backups.append(self.seat.export())

    @rule(name=st.sampled_from(["height", "weight"]), text=HEIGHTS, gap=st.sampled_from([0.3, 91]))
    def type_key_by_key(self, name, text, gap):
        if (seat := self.on_form()).controls(name):
            for length in range(len(text) + 1):
                assert not self.step(lambda typed=text[:length]: seat.type(name, typed).wait(gap))

    @rule(label=st.sampled_from(["Ann", "Bors", "Group", "More height", "Less height"]))
    def tap_in_the_form(self, label):
        if (seat := self.on_form()).buttons(label, "asking"):
            assert not self.step(lambda: seat.tap(label, "asking"))

    @rule(on=st.sampled_from(["yes", "no"]))
    def switch_own_dice(self, on):
        seat = self.on_form()
        assert not self.step(lambda: seat.type("own_dice", on))

    @rule(seconds=st.sampled_from([6, 91, 7 * 24 * 3600]))
    def wait(self, seconds):
        assert not self.step(lambda: self.seat.wait(seconds))

    @rule(finishing=st.booleans())
    def roll(self, finishing):
        seat = self.on_form()
        height, earlier = seat.value("height"), seat.logged().keys()
        self.tap_if_there("#roll", may_add=9)
        self.tap_if_there("Drop them and roll", may_add=9)
        if finishing:
            self.finish_dice(may_add=9)
        for key in seat.logged().keys() - earlier:
            assert seat.result_of(key).inputs["height"] == f"{height} {self.game.unit}"

    @rule(leaving_out=st.sampled_from(["Ann", "Bors", "nobody"]))
    def roll_for_a_group(self, leaving_out):
        seat = self.on_form()
        if seat.buttons("#group") and seat.button("#group").get("aria-pressed") == "false":
            self.tap_if_there("#group")
        if leaving_out in seat.picked():
            self.step(lambda: seat.pick(leaving_out))
        self.roll(finishing=True)

    @precondition(lambda self: self.game.rules[1:])
    @rule()
    def roll_the_other_rule(self):
        self.on(self.game.rules[1])
        self.tap_if_there("#roll", may_add=9)
        self.finish_dice(may_add=9)

    @in_game_with_hit_points
    @rule(typed=st.sampled_from([None, "5"]))
    def fall_with_the_hit_points_that_they_have(self, typed):
        seat = self.on_form()
        if len(seat.picked()) != 1 or not seat.controls("hp") or seat.buttons("#carry-on"):
            return
        if typed:
            assert not self.step(lambda: seat.type("hp", typed))
        before, earlier = self.table.standing(), seat.logged().keys()
        self.roll(finishing=True)
        for key in seat.logged().keys() - earlier:
            owner, result = seat.logged()[key]["character"], seat.result_of(key)
            if not before[owner]["dead"] and not self.was_overruled():
                assert not typed or result.inputs["hp"] == typed
                assert self.hit_points()[owner][0] == result.outcome["hp_left"]

    @rule(height=HEIGHTS)
    def fix(self, height):
        seat = self.on_form()
        self.step(lambda: seat.type("height", height))
        named = seat.told_in("result")
        self.tap_if_there("Fix this roll", named)
        if not seat.has_said("First finish"):
            self.finish_dice(named)

    @rule(place=PLACES)
    def reroll_a_die(self, place):
        seat = self.on_form()
        if dice := [each for each in seat.buttons() if "card-die-" in each.get("id", "")]:
            named = seat.told_in("result")
            self.step(lambda: seat.press(one_of(dice, place)).tap("#reroll"), named)
            self.finish_dice(named)

    @rule(name=NAMES)
    def give_and_rework(self, name):
        named = self.on_form().told_in("result")
        self.tap_if_there(f"Give to {name}", named)
        self.tap_if_there(f"Rework for {name}", named)
        self.finish_dice(named)

    @rule(place=PLACES, height=st.none() | HEIGHTS)
    def correct_or_delete_in_the_log(self, place, height):
        if lines := (seat := self.on("log")).lines():
            key = (line := one_of(lines, place)).get("id").removeprefix("entry-")
            self.step(lambda: seat.press(line))
            if height is None:
                self.step(lambda: seat.tap("Delete"), [key])
            else:
                self.step(lambda: seat.tap("Correct").fill(height=height).tap("Save"), [key])
                self.finish_dice([key])

    @rule(place=PLACES)
    def change_a_ruling(self, place):
        seat = self.on("rules")
        if readings := [each for each in seat.controls() if ".ruling." in each.get("name")]:
            reading = one_of(readings, place)
            self.step(lambda: seat.type_in(reading, reading.value))

    @rule(name=NAMES)
    def save_a_character(self, name):
        seat = self.on_form()
        self.step(lambda: seat.save_character(name, **{self.game.number: self.game.values[2]}))

    @rule(
        place=PLACES, what=st.sampled_from(["wound", "wounds", "stun", "end", "number", "delete"])
    )
    def tend_to_someone(self, place, what):
        seat = self.on("party")
        if not (lines := [each for each in seat.buttons() if "member-" in each.get("id", "")]):
            return
        key = (line := one_of(lines, place)).get("id").removeprefix("member-")
        self.step(lambda: seat.press(line))
        theirs = seat.owned_by(key)
        if what == "wound" and seat.wounds():
            assert len(self.step(seat.clear_wound, theirs)) <= 1
        elif what == "wounds":
            self.tap_if_there("Clear all", theirs)
        elif what == "stun" and seat.buttons("Stunned"):
            self.step(lambda: seat.tap("Stunned").fill(lasts=place).tap("Change"), theirs)
        elif what == "end" and (endings := seat.sending("SetRoundsLeft")):
            self.step(lambda: seat.press(one_of(endings, place)), theirs)
        elif what == "number":
            self.step(lambda: seat.tap(f"#edit-{key}").fill(**{self.game.number: 30}).tap("Save"))
        elif what == "delete":
            self.step(lambda: seat.tap(f"#edit-{key}").tap("Delete"))
        self.step(lambda: seat.tap_outside().send("Fold", f"member-{key}"))

    @in_game_with_hit_points
    @rule(place=PLACES, what=st.sampled_from(["hp", "temp_hp", "less", "full"]))
    def give_hit_points(self, place, what):
        seat, standing = self.on("party"), self.table.standing()
        if not standing or seat.has_clashed:
            return
        key = one_of(sorted(standing), place)
        points, maximum, temporary = standing[key]["hit points"]
        self.tap_if_there(f"#member-{key}")
        if standing[key]["dead"]:
            points = 3
            self.step(lambda: seat.tap("Is revived").fill(hp=3).tap("Revive"), seat.owned_by(key))
        elif what == "less":
            points = max(points - 1, 0)
            self.tap_if_there("One hit point less")
        elif what == "full":
            points = maximum
            self.tap_if_there("Back to full")
        else:
            points, temporary = (place, temporary) if what == "hp" else (points, place)
            self.step(lambda: seat.type(f"{what}.{key}", place).press_enter(f"{what}.{key}"))
        assert self.hit_points()[key] == (points, maximum, temporary) or self.was_overruled()
        self.step(lambda: seat.tap_outside().send("Fold", f"member-{key}"))

    @in_game_with_clock
    @rule(rounds=st.sampled_from([1, 1, 2, 3, 19, -1, -19]))
    def move_the_clock(self, rounds):
        self.step(lambda: self.seat.skip(rounds))

    @in_game_with_clock
    @rule(rounds=st.sampled_from([1, 19]))
    def roll_and_turn_the_clock_back(self, rounds):
        self.move_the_clock(rounds)
        self.roll(finishing=True)
        self.move_the_clock(-rounds)

    @rule(healing=st.booleans())
    def new_fight(self, healing):
        seat, before = self.on("party").tap("New fight"), self.table.standing()
        self.step(lambda: seat.press(seat.sending("NewFight")[healing]))
        for key, after in {} if self.was_overruled() else self.table.standing().items():
            assert all(after[kind] for kind in LASTING if before[key][kind])
            assert not (healing and after["wounds"][0])
            if self.game.has_hit_points:
                points, maximum, _ = before[key]["hit points"]
                assert after["hit points"][0] == (
                    maximum if healing and not after["dead"] else points
                )

    @rule(on_party=st.booleans(), times=st.integers(1, 3))
    def undo(self, on_party, times):
        self.on("party" if on_party else self.game.rules[0])
        for _ in range(times):
            self.table.undo()

    @rule()
    def redo(self):
        if self.on("party").buttons("Redo"):
            self.table.redo()

    @rule()
    def look_at_the_party(self):
        self.on("party")

    @rule()
    def reload(self):
        self.table.reload()

    @rule(
        moment=st.sampled_from(["paint", "transaction", "answer"]),
        taps=st.sampled_from(["#roll", "#roll Undo", "#next #next", "#next #roll Undo Undo"]),
    )
    def reload_with_writes_in_flight(self, moment, taps):
        self.on_form().hold(moment)
        for label in taps.split():
            if label == "Undo" and not self.seat.in_dialog:
                self.table.undo()
            else:
                self.tap_if_there(label, may_add=9)
        self.table.reload()

    @rule()
    def use_the_other_tab(self):
        others = [tab for tab in self.device.tabs if tab is not self.seat]
        self.table.seat = others[0] if others else Seat(self.game.rules[0], self.device)

    @rule()
    def fill_storage(self):
        self.device.fill_storage()

    @rule()
    def make_room(self):
        self.device.free_storage()
        for seat in list(self.device.tabs):
            if seat.unwritten():
                self.table.seat = seat
                pending = [key.partition("/")[2] for key in self.table.promised]
                self.step(
                    lambda seat=seat: seat.send("ChangedElsewhere"), pending, judge=outside_undo
                )
        assert not any(seat.unwritten() for seat in self.device.tabs)

    @rule()
    def export(self):
        assert not self.step(lambda: self.backups.append(self.seat.export()))

    @rule(place=PLACES, theirs=st.booleans())
    def import_a_backup(self, place, theirs):
        seat, data = self.seat, one_of(self.backups, place)
        assert not self.step(lambda: seat.offer_file(data))
        in_use = bool(seat.entries())
        named = [key for key in seat.logged() if theirs and key.encode() in data]
        choice = "Import, take the file's" if theirs else "Import, keep mine"
        if buttons := seat.buttons(choice) or seat.buttons("Import"):
            self.table.has_imported = True
            changes = self.step(lambda: seat.press(buttons[0]), named, 999, judge=outside_undo)
            assert not (in_use and f"clock/{self.game.id}" in changes)
        self.step(lambda: seat.send("DropTransfer"))

    @invariant()
    def what_is_called_saved_is_stored(self):
        self.table.check_saved_is_stored()

    @invariant()
    def party_is_what_the_log_implies(self):
        self.table.check_party_is_what_the_log_implies()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_an_evening(game):
    # Shrinking a failure takes many minutes, so the evening is printed as it was played.
    examples = settings.default.max_examples // 10
    playing = settings(max_examples=examples, stateful_step_count=30, phases=[Phase.generate])
    run_state_machine_as_test(lambda: Evening(game), settings=playing)
