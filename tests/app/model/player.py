"""What every state machine here does: sit down at a game, roll, fix, correct and undo."""

from functools import partial
from typing import NamedTuple

from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from pyrules.games import catalogue

from .closed_form import NOBODY, disagreements, in_words, logged_inputs, read_form, saved_by
from .ledger import differences
from .table import Table

NAMES = st.sampled_from(["Ann", "Bors", "Pip"])
HEIGHTS = st.sampled_from(["8", "15", "29", "53"])
PLACES = st.integers(0, 5)
NAMES_IN_SIGHT = 8
A_GROUP = 9


class Game(NamedTuple):
    id: str
    number: str  # a character's own
    values: tuple  # of that, for Ann, Bors and anyone else
    has_clock: bool = False

    @property
    def fall(self):
        return f"{self.id}-fall"

    @property
    def rules(self):
        return [each.id for each in catalogue.rules_of(self.id)]

    @property
    def has_hit_points(self):
        return self.number == "max_hp"


GAMES = [
    Game("dam", "weight", (100, 250, 150), has_clock=True),
    Game("darkterra", "safe_fall", (0, 45, 70)),
    Game("utaemia", "dexterity", (30, 50, 70), has_clock=True),
    Game("5e", "max_hp", (9, 45, 24)),
    Game("pf2e", "max_hp", (9, 45, 24)),
]
in_game_with_clock = precondition(lambda self: self.game.has_clock)
in_game_with_hit_points = precondition(lambda self: self.game.has_hit_points)


def one_of(items, place):
    return items[place % len(items)]


def play(machine, game):
    # Shrinking a failure takes many minutes, so the evening is printed as it was played.
    examples = settings.default.max_examples // 10
    playing = settings(max_examples=examples, stateful_step_count=30, phases=[Phase.generate])
    sitting_down = partial(machine, game)
    if playing.derandomize:  # or else every game would have the same evenings
        sitting_down = seed(game.id)(sitting_down)
    run_state_machine_as_test(sitting_down, settings=playing)


class Player(RuleBasedStateMachine):
    """Every roll and every fix is held to what the closed form showed."""

    def __init__(self, game):
        super().__init__()
        self.game, self.table = game, Table(game.id, game.fall)
        self.step, self.device = self.table.step, self.table.device
        self.asking = catalogue.find_rule(game.fall)
        self.has_typed_a_figure = False

    @property
    def seat(self):
        return self.table.seat

    def on(self, screen):
        self.step(lambda: self.seat.go(screen))
        return self.seat

    def on_form(self):
        return self.on(self.asking.id)

    def form(self):
        return read_form(self.on_form(), self.asking)

    def was_overruled(self):
        return any(tab.has_clashed for tab in self.device.tabs)

    def tap_if_there(self, label, named=(), may_add=0):
        if self.seat.buttons(label):
            self.step(lambda: self.seat.tap(label), named, may_add)

    def finish_dice(self, named=(), may_add=0):
        self.tap_if_there("Roll the rest", named, may_add)

    def inputs_of(self, entry):
        return logged_inputs(self.seat.result_of(entry))

    @initialize()
    def bors_falls(self):
        number, (anns, his, _) = self.game.number, self.game.values
        self.step(lambda: self.seat.save_character("Ann", **{number: anns}))
        self.step(lambda: self.seat.save_character("Bors", **{number: his}))
        self.roll()

    @rule(finishing=st.booleans())
    def tap_roll(self, finishing):
        self.roll(finishing)

    def roll(self, finishing=True):
        """The entries that it logs, which must hold just what the closed form showed."""
        shown, seat = self.form(), self.seat
        earlier = seat.logged().keys()
        refused = None in shown.values()
        self.tap_if_there("#roll", may_add=A_GROUP)
        self.tap_if_there("Drop them and roll", may_add=A_GROUP)
        if finishing:
            self.finish_dice(may_add=A_GROUP)
        new = {key: entry for key, entry in seat.logged().items() if key not in earlier}
        logged = {entry.get("who", NOBODY): self.inputs_of(key) for key, entry in new.items()}
        if new or not (seat.is_asked_for_dice() or self.was_overruled()):
            assert logged == ({} if refused else shown)
        for key in new if self.game.has_hit_points and not self.was_overruled() else ():
            self._check_hit_points_follow(key)
        return list(new)

    def _check_hit_points_follow(self, key):
        """Unless it was rolled with a maximum that is not theirs."""
        result, owner = self.seat.result_of(key), self.seat.logged()[key].get("character")
        standing = self.table.standing().get(owner, {})
        points, maximum, _ = standing.get("hit points", (None, None, None))
        if "hp_left" in result.outcome and result.inputs.get("max_hp") == str(maximum):
            assert points == result.outcome["hp_left"]

    def fix(self):
        """Any entry that changes must come to hold what the form shows, as the offer said."""
        shown, seat = self.form(), self.seat
        offer, named = seat.text("result"), seat.told_in("result")
        before = {key: self.inputs_of(key) for key in named}
        self.tap_if_there("Fix this roll", named)
        if not seat.has_said("First finish"):
            self.finish_dice(named)
        for key in named & seat.logged().keys():
            if (after := self.inputs_of(key)) != before[key]:
                # A tracked foe's roll is still nobody's on the form.
                who = NOBODY if NOBODY in shown else seat.name_of(seat.logged()[key]["character"])
                assert shown[who]
                assert not disagreements(after, shown[who])
                self._check_fixed_hit_points(before[key], after, shown[who], who)
                changed = disagreements(before[key], after)
                assert all(f"{self.asking.field(name).label}: " in offer for name in changed)

    def _check_fixed_hit_points(self, before, after, shown, who):
        if who == NOBODY:
            assert after == shown
        elif "hp" in before and not (self.has_typed_a_figure and after == shown):
            assert int(after["hp"]) == min(int(before["hp"]), int(after.get("max_hp", 9999)))

    @rule(name=NAMES)
    def give_and_rework(self, name):
        seat = self.on_form()
        named, before = seat.told_in("result"), seat.logged()
        if not seat.can_give_to(name):
            return
        changes = self.step(lambda: seat.give_to(name), named, may_add=1)
        assert not any(old for key, (old, _) in changes.items() if key.startswith("working/"))
        given = differences(before, seat.logged()).keys() & seat.logged().keys()
        if seat.buttons(f"Rework for {name}"):
            self.tap_if_there(f"Rework for {name}", given)
            self.finish_dice(given)
            for key in () if seat.is_asked_for_dice() or self.was_overruled() else given:
                self._check_reworked(key)

    def _check_reworked(self, key):
        result, owner = self.seat.result_of(key), self.seat.logged()[key]["character"]
        rule = catalogue.find_rule(result.rule)
        personal = [field.name for field in rule.fields if field.belongs == "character"]
        rest = {
            name: it for name, it in result.inputs.items() if name.split(".")[0] not in personal
        }
        theirs = saved_by(rule, self.seat.characters()[owner])
        assert logged_inputs(result) == in_words(rule, rest | theirs)
        if self.game.has_hit_points and "already_dead" not in result.inputs:
            had = int(result.inputs["hp"]), int(result.inputs.get("temp_hp", 0))
            assert had == self.table.hit_points_before(key)

    @precondition(lambda self: len(self.seat.characters()) < NAMES_IN_SIGHT - 1)
    @rule()
    def track_a_foe(self):
        seat = self.on_form()
        if seat.can_track():
            self.step(seat.track, seat.told_in("result"), may_add=1, judge=seat.steps.did_at_once)

    @rule(place=PLACES, height=HEIGHTS)
    def correct_in_the_log(self, place, height):
        shown = self.form()
        if not (key := self.open_entry(place)):
            return
        before, seat = self.inputs_of(key), self.seat.tap("Correct")
        if "height" in before:
            self.step(lambda: seat.fill(height=height).tap("Save"), [key])
            self.finish_dice([key])
        if not self.was_overruled():
            after = self.inputs_of(key)
            assert differences(before, after).keys() <= {"height"}
            assert after == before or after["height"].split()[0] == height
            form = self.form()
            assert form.keys() == shown.keys()
            assert not any(disagreements(form[who], shown[who]) for who in form)

    def tap_new_fight(self, healing):
        seat = self.on("party").tap("New fight")
        heals = "Back to full" if self.game.has_hit_points else "Clear wounds"
        self.step(lambda: seat.tap(heals if healing else "Keep"))

    def open_entry(self, place):
        if lines := (seat := self.on("log")).lines():
            self.step(lambda: seat.press(one_of(lines, place)))
            return one_of(lines, place).get("id").removeprefix("entry-")
        return None

    @rule(name=NAMES)
    def save_a_character(self, name):
        seat = self.on_form()
        self.step(lambda: seat.save_character(name, **{self.game.number: self.game.values[2]}))

    @rule(on_party=st.booleans(), times=st.integers(1, 3))
    def undo(self, on_party, times):
        self.on("party" if on_party else self.asking.id)
        for _ in range(times):
            self.table.undo()

    @rule()
    def redo(self):
        if self.on("party").buttons("Redo"):
            self.table.redo()

    @rule()
    def reload(self):
        self.table.reload()

    @invariant()
    def what_is_called_saved_is_stored(self):
        self.table.check_saved_is_stored()

    @invariant()
    def party_is_what_the_log_implies(self):
        self.table.check_party_is_what_the_log_implies()
