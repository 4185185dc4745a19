"""Any evening at the table, against a model of what the player asked for."""

from functools import cache

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from ..simulated.page import Page
from ..simulated.tab import Device
from .table import Seat, Table

NAMES = st.sampled_from(["Ann", "Bors", "Pip"])
HEIGHTS = st.sampled_from(["8", "15", "35", "53"])
PLACES = st.integers(0, 5)


@cache
def from_another_phone():
    other = Page("dam-fall", Device(seed=1)).save_character("Bors").skip(499).go("dam-fall")
    return other.roll(6, "pass").skip(2).export()


def outside_undo(before, after):
    """Neither an import nor a late save is a step of Undo."""


def one_of(items, place):
    return items[place % len(items)]


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.table = Table()
        self.step, self.device = self.table.step, self.table.device
        self.backups = [from_another_phone()]

    @property
    def seat(self):
        return self.table.seat

    def on(self, screen):
        self.step(lambda: self.seat.go(screen))
        return self.seat

    def tap_if_there(self, label, named=(), may_add=0):
        if self.seat.buttons(label):
            self.step(lambda: self.seat.tap(label), named, may_add)

    def finish_dice(self, named=(), may_add=0):
        self.tap_if_there("Roll the rest", named, may_add)

    @initialize()
    def bors_falls(self):
        self.step(lambda: self.seat.save_character("Ann", weight=100))
        self.step(lambda: self.seat.save_character("Bors", weight=250))
        self.step(lambda: self.seat.roll(3, "pass"), may_add=1)
        self.backups.append(self.seat.export())

    @rule(name=st.sampled_from(["height", "weight"]), text=HEIGHTS, gap=st.sampled_from([0.3, 91]))
    def type_key_by_key(self, name, text, gap):
        if (seat := self.on("dam-fall")).controls(name):
            for length in range(len(text) + 1):
                assert not self.step(lambda typed=text[:length]: seat.type(name, typed).wait(gap))

    @rule(label=st.sampled_from(["Ann", "Bors", "Group", "More height", "Less height"]))
    def tap_in_the_form(self, label):
        if (seat := self.on("dam-fall")).buttons(label, "asking"):
            assert not self.step(lambda: seat.tap(label, "asking"))

    @rule(on=st.sampled_from(["yes", "no"]))
    def switch_own_dice(self, on):
        seat = self.on("dam-fall")
        assert not self.step(lambda: seat.type("own_dice", on))

    @rule(seconds=st.sampled_from([6, 91, 7 * 24 * 3600]))
    def wait(self, seconds):
        assert not self.step(lambda: self.seat.wait(seconds))

    @rule(finishing=st.booleans())
    def roll(self, finishing):
        seat = self.on("dam-fall")
        height, earlier = seat.value("height"), seat.logged().keys()
        self.tap_if_there("#roll", may_add=9)
        self.tap_if_there("Drop them and roll", may_add=9)
        if finishing:
            self.finish_dice(may_add=9)
        for key in seat.logged().keys() - earlier:
            assert seat.result_of(key).inputs["height"] == f"{height} ft"

    @rule(height=HEIGHTS)
    def fix(self, height):
        seat = self.on("dam-fall")
        self.step(lambda: seat.type("height", height))
        named = seat.told_in("result")
        self.tap_if_there("Fix this roll", named)
        if not seat.has_said("First finish"):
            self.finish_dice(named)

    @rule(place=PLACES)
    def reroll_a_die(self, place):
        seat = self.on("dam-fall")
        if dice := [each for each in seat.buttons() if "card-die-" in each.get("id", "")]:
            named = seat.told_in("result")
            self.step(lambda: seat.press(one_of(dice, place)).tap("#reroll"), named)
            self.finish_dice(named)

    @rule(name=NAMES)
    def give_and_rework(self, name):
        named = self.on("dam-fall").told_in("result")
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

    @rule(reading=st.sampled_from(["equal", "keep_total"]))
    def change_a_ruling(self, reading):
        seat = self.on("rules")
        self.step(lambda: seat.type("rules.ruling.lots", reading))

    @rule(name=NAMES)
    def save_a_character(self, name):
        seat = self.on("dam-fall")
        self.step(lambda: seat.save_character(name, weight=150))

    @rule(place=PLACES, what=st.sampled_from(["wound", "wounds", "stun", "weight", "delete"]))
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
        elif what == "weight":
            self.step(lambda: seat.tap(f"#edit-{key}").fill(weight=300).tap("Save"))
        elif what == "delete":
            self.step(lambda: seat.tap(f"#edit-{key}").tap("Delete"))
        self.step(lambda: seat.tap_outside().send("Fold", f"member-{key}"))

    @rule(rounds=st.sampled_from([1, 1, 2, 3, 19, -1, -19]))
    def move_the_clock(self, rounds):
        self.step(lambda: self.seat.skip(rounds))

    @rule(rounds=st.sampled_from([1, 19]))
    def roll_and_turn_the_clock_back(self, rounds):
        self.move_the_clock(rounds)
        self.roll(finishing=True)
        self.move_the_clock(-rounds)

    @rule(clearing=st.booleans())
    def new_fight(self, clearing):
        self.on("party").tap("New fight")
        self.tap_if_there("Clear wounds" if clearing else "Keep wounds")

    @rule(screen=st.sampled_from(["dam-fall", "party"]), times=st.integers(1, 3))
    def undo(self, screen, times):
        self.on(screen)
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
        self.on("dam-fall").hold(moment)
        for label in taps.split():
            if label == "Undo" and not self.seat.in_dialog:
                self.table.undo()
            else:
                self.tap_if_there(label, may_add=9)
        self.table.reload()

    @rule()
    def use_the_other_tab(self):
        others = [tab for tab in self.device.tabs if tab is not self.seat]
        self.table.seat = others[0] if others else Seat("party", self.device)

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
            assert not (in_use and "clock/dam" in changes)
        self.step(lambda: seat.send("DropTransfer"))

    @invariant()
    def what_is_called_saved_is_stored(self):
        self.table.check_saved_is_stored()

    @invariant()
    def party_is_what_the_log_implies(self):
        self.table.check_party_is_what_the_log_implies()


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    max_examples=settings.default.max_examples // 4, stateful_step_count=30
)
