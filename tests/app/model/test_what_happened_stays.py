"""Any evening at the table, against a model of what the player asked for."""

from functools import cache

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import initialize, precondition, rule

from pyrules.games import catalogue

from ..simulated.page import Page
from ..simulated.tab import Device
from .party import LASTING
from .player import (
    A_GROUP,
    GAMES,
    HEIGHTS,
    PLACES,
    Player,
    in_game_with_clock,
    in_game_with_hit_points,
    one_of,
    play,
)
from .table import Seat


@cache
def from_another_phone(game):
    other = Page(game.fall, Device(seed=1)).save_character("Bors", **{game.number: 50})
    if game.has_clock:
        return other.skip(499).go(game.fall).roll().skip(2).export()
    return other.roll().export()


def outside_undo(before, after):
    """Neither an import nor a late save is a step of Undo."""


class Evening(Player):
    def __init__(self, game):
        super().__init__(game)
        self.backups = [from_another_phone(game)]

    def hit_points(self):
        return {key: each.get("hit points") for key, each in self.table.standing().items()}

    @initialize()
    def bors_falls(self):
        super().bors_falls()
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

    @rule(leaving_out=st.sampled_from(["Ann", "Bors", "nobody"]))
    def roll_for_a_group(self, leaving_out):
        seat = self.on_form()
        if not seat.is_group():
            self.tap_if_there("#group")
        if leaving_out in seat.picked():
            self.step(lambda: seat.pick(leaving_out))
        self.roll()

    @precondition(lambda self: self.game.rules[1:])
    @rule(place=PLACES)
    def roll_another_rule(self, place):
        self.asking = catalogue.find_rule(one_of(self.game.rules, place))
        self.roll()
        self.asking = catalogue.find_rule(self.game.fall)

    @in_game_with_hit_points
    @rule()
    def type_hit_points_and_roll(self):
        if (seat := self.on_form()).controls("hp"):
            self.has_typed_a_figure = True
            assert not self.step(lambda: seat.type("hp", 5))
        self.roll()

    @rule(height=HEIGHTS)
    def fix_the_height(self, height):
        seat = self.on_form()
        self.step(lambda: seat.type("height", height))
        self.fix()

    @rule(place=PLACES)
    def reroll_a_die(self, place):
        seat = self.on_form()
        if dice := [each for each in seat.buttons() if "card-die-" in each.get("id", "")]:
            named = seat.told_in("result")
            self.step(lambda: seat.press(one_of(dice, place)).tap("#reroll"), named)
            self.finish_dice(named)

    @rule(place=PLACES)
    def delete_in_the_log(self, place):
        if key := self.open_entry(place):
            self.step(lambda: self.seat.tap("Delete"), [key])

    @rule(place=PLACES)
    def change_a_ruling(self, place):
        seat = self.on("rules")
        if readings := [each for each in seat.controls() if ".ruling." in each.get("name")]:
            reading = one_of(readings, place)
            self.step(lambda: seat.type_in(reading, reading.value))

    @rule(
        place=PLACES, what=st.sampled_from(["wound", "wounds", "stun", "end", "number", "delete"])
    )
    def tend_to_someone(self, place, what):
        seat = self.on("party")
        if not (lines := seat.members()):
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
        self.step(seat.close_members)

    @in_game_with_hit_points
    @rule(place=PLACES, what=st.sampled_from(["hp", "temp_hp", "less", "full"]))
    def give_hit_points(self, place, what):
        seat, standing = self.on("party"), self.table.standing()
        counted = sorted(key for key, each in standing.items() if "hit points" in each)
        if not counted or seat.has_clashed:
            return
        key = one_of(counted, place)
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
        self.step(seat.close_members)

    @in_game_with_clock
    @rule(rounds=st.sampled_from([1, 1, 2, 3, 19, -1, -19]))
    def move_the_clock(self, rounds):
        self.step(lambda: self.seat.skip(rounds))

    @in_game_with_clock
    @rule(rounds=st.sampled_from([1, 19]))
    def roll_and_turn_the_clock_back(self, rounds):
        self.move_the_clock(rounds)
        self.roll()
        self.move_the_clock(-rounds)

    @rule(healing=st.booleans())
    def new_fight(self, healing):
        before = self.table.standing()
        self.tap_new_fight(healing)
        for key, after in {} if self.was_overruled() else self.table.standing().items():
            assert all(after[kind] for kind in LASTING if before[key][kind])
            assert not (healing and after["wounds"][0])
            if "hit points" in after:
                points, maximum, _ = before[key]["hit points"]
                assert after["hit points"][0] == (
                    maximum if healing and not after["dead"] else points
                )

    @rule()
    def look_at_the_party(self):
        self.on("party")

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
                self.tap_if_there(label, may_add=A_GROUP)
        self.table.reload()

    @rule()
    def use_the_other_tab(self):
        others = [tab for tab in self.device.tabs if tab is not self.seat]
        self.table.seat = others[0] if others else Seat(self.game.fall, self.device)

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


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_an_evening(game):
    play(Evening, game)
