"""What the GM does on Roll. Each move is made twice: on the page, and in pencil."""

from math import prod
from random import Random

from . import checks
from .party_moves import PartyMoves
from .pencil import MOST_CHARACTERS, NOBODY, Faller, LastRoll
from .rulebooks import RULES, list_ended_chips
from .sheet import Sheet

SWITCHES = {"Feather Fall": "feather_fall", "Raging": "raging", "Gentle Landing": "gentle_landing"}


class RollMoves(PartyMoves):
    # The form

    def pick_someone(self):
        if name := self.choose_someone():
            others = [it for it in self.picked if it != name] if self.screen.ask().is_group else []
            self.picked = others if name in self.picked else [*others, name]
            self.screen.pick(name)

    def toggle_group(self):
        if self.screen.ask().buttons("#group"):
            regulars = [name for name, sheet in self.party.items() if not sheet.foe]
            self.picked = [] if self.screen.is_group else regulars
            self.screen.tap("#group")

    def change_scene(self):
        screen, rng = self.screen.ask(), self.rng
        if screen.controls("height"):
            self.height = str(rng.choice(self.game.heights))
            screen.type("height", self.height)
        if screen.buttons("#form-material") and rng.random() < 0.3:
            screen.tap("#form-material").tap(rng.choice(("hay", "wooden floor", "grass")))
        if self.game.chips and rng.random() < 0.3:
            screen.fill(spikes=rng.choice(("", "", "1D6")))

    def change_weight(self):
        """It shows as changed, and is rolled with, but is never saved."""
        screen = self.screen.ask()
        if "weight" in self.game.numbers and self.picked and not screen.is_group:
            [name] = self.picked
            assert screen.fill(weight=77).read_form(name, self.party[name])["weight"] == 77

    def tap_chip(self):
        screen = self.screen.ask()
        if not self.game.chips or (screen.is_group and not self.picked):
            return
        chip, name = self.rng.choice(self.game.chips), self.rng.choice(self.picked or [NOBODY])
        on = chip not in screen.read_chips(name)
        if screen.is_group:
            if self.party[name].dead:
                return
            pills = screen.buttons(within="chips")
            screen.press(next(each for each in pills if each.text.startswith(chip)))
            switch = next(each for each in screen.controls() if each.parent.text == name)
            screen.type_in(switch, "yes" if on else "no").tap("Done")
        elif chip in SWITCHES:
            screen.type(SWITCHES[chip], "yes" if on else "no")
        else:
            screen.tap(chip)
        self.state["chip", name, chip] = on or None
        self.touched["chip", name, chip] = next(self.ticks)

    def switch_own_dice(self):
        screen = self.screen.ask()
        screen.type("own_dice", "no" if screen.value("own_dice") == "yes" else "yes")

    def change_form(self, most, seed=None):
        """The same seed makes the same changes."""
        self.rng = Random(seed or self.rng.random())
        changes = (self.pick_someone, self.change_scene, self.tap_chip) * 3
        for _ in range(self.rng.randint(0, most)):
            self.rng.choice((*changes, self.toggle_group, self.change_weight))()
        if self.screen.ask().is_group and not self.picked:
            self.pick_someone()
        if self.screen.controls("edge"):
            edges = [each for each in (0, 20, 50) if each <= int(self.screen.value("height"))]
            self.screen.type("edge", self.rng.choice(edges))

    # Rolling

    def read_forms(self):
        self.check_form()
        people = self.picked or [NOBODY]
        return {name: self.screen.read_form(name, self.find_sheet(name)) for name in sorted(people)}

    def enter_dice(self, given=None):
        """Answer the keypad with the `given` dice, or at random. Return the totals it took."""
        screen, typed = self.screen, {}
        while screen.in_dialog:
            box = screen.element("dialog-die")
            die = box.get("name").removeprefix("roll.")
            title = screen.element("dialog-title").children[0]
            who = title.text if title.tag == "small" else NOBODY
            if given:
                screen.enter(" ".join(map(str, given[who].dice[die][1])))
            elif self.rng.random() < 0.1 and not box.get("aria-invalid"):
                screen.tap("Roll the rest")
            else:
                least, most = screen.read_range()
                # The foot of the fumble chart has all that leaves a mark.
                screen.enter(total := self.rng.randint(76 if die == "chart" else least, most))
                typed[who, die, most] = total
        return typed

    def work_out(self, forms, typed):
        """Work out the answer that shows from its dice alone, and write it on the sheets."""
        screen, rule, fallers = self.screen, self.screen.shell.frame["rule"], {}
        assert screen.stage == "answer", screen.text()
        for name, form in forms.items():
            if len(forms) > 1:
                screen.tap(name, "group-lines")
            dice, used, before = screen.read_dice(), set(), self.find_sheet(name)

            def read_die(die, dice=dice, used=used):
                used.add(die)
                return sum(dice[die][1])

            after, chips = before.copy(), self.list_chips(name)
            damage = RULES[rule](after, form, read_die)
            assert used == dice.keys()
            for die, (thrown, faces) in dice.items():
                # A pool that has grown asks only for its new dice, so its range tells them apart.
                most = prod(int(each or 1) for each in thrown.upper().split("D"))
                assert typed.get((name, die, most), sum(faces)) == sum(faces), die
            ended = form["chips"] & list_ended_chips(after) if name and not before.dead else set()
            checks.check_answer(screen, before, after, damage, ended)
            self.state |= {("chip", name, chip): None for chip in ended}
            if name:
                self.state["sheet", name] = after
            fallers[name] = Faller(form, dice, chips, before, after)
            if len(forms) > 1:
                screen.back()
        self.state["last"] = LastRoll(rule, self.state["clock"], fallers)

    def press_roll(self, given=None):
        forms = self.read_forms()
        self.screen.tap("#roll")
        if any(it.get("injury") in self.find_sheet(name).tested for name, it in forms.items()):
            self.screen.tap("The GM insists")
        typed = self.enter_dice(given)
        with self.step(is_logged=True):
            self.work_out(forms, typed)

    def roll(self):
        self.screen.ask().go(self.rng.choice(self.game.rules))
        self.change_form(3)
        self.press_roll()

    def use_joint(self):
        def list_joints(sheet):
            return [it for it in sheet.conditions if it.startswith(("Sprained", "Damaged"))]

        if name := self.choose_someone(list_joints):
            joint = self.rng.choice(list_joints(self.party[name]))
            self.screen.press(self.screen.read_conditions(self.screen.open_line(name))[joint][1][0])
            self.picked = [name]
            assert self.read_forms()[name]["injury"] == joint
            self.press_roll()

    # Fixing

    def open_fixable_answer(self):
        """Open the last roll, which can be fixed exactly when the pencil says so."""
        screen = self.screen.ask()
        assert bool(screen.buttons("#open-last-roll")) == bool(self.state["last"])
        if not self.state["last"]:
            return False
        screen.tap("#open-last-roll")
        if not self.can_fix:
            assert "cannot be fixed" in screen.tap("Fix this roll").text("toast")
            assert screen.stage == "answer"
        return self.can_fix

    def check_dice_stayed(self, earlier, but=""):
        now = self.state["last"].fallers
        for name, each in now.items():
            was = (
                next(iter(earlier.values())) if len(now) == len(earlier) == 1 else earlier.get(name)
            )
            for die in was.dice.keys() & each.dice.keys() if was else ():
                # Which parts can be hit depends on those before them.
                is_free = die == but or (die.startswith("part_") and but)
                if was.dice[die][0] == each.dice[die][0] and not is_free:
                    assert each.dice[die] == was.dice[die], die

    def fix_roll(self, seed=None):
        if not self.open_fixable_answer():
            return False
        screen, earlier, last = self.screen, dict(self.state), self.state["last"]
        form = self.picked, self.height
        screen.tap("Fix this roll")
        self.take_back_roll()
        self.adopt_form()
        assert self.read_forms() == {name: it.form for name, it in last.fallers.items()}
        if last.rule != "utaemia-strain":
            self.change_form(3, seed)
        changed = self.state
        if seed is None and self.rng.random() < 0.2:
            self.state = earlier
            self.reload()
            self.state = changed
        forms = self.read_forms()
        if self.rng.random() < 0.15:
            screen.tap("Cancel")
            self.state, (self.picked, self.height) = earlier, form
            if screen.in_dialog:
                screen.tap("Discard")
            return False
        self.state = earlier
        screen.tap("#roll")
        typed = self.enter_dice()
        with self.step(is_logged=True):
            self.state = changed
            self.work_out(forms, typed)
        self.check_dice_stayed(last.fallers)
        return True

    def change_die(self):
        if not self.open_fixable_answer():
            return
        screen, fallers = self.screen, self.state["last"].fallers
        name = self.rng.choice(list(fallers))
        if not (dice := [it for it in fallers[name].dice if not it.startswith("part_")]):
            return
        if len(fallers) > 1:
            screen.tap(name, "group-lines")
        screen.tap(f"#card-die-{(die := self.rng.choice(dice))}")
        least, most = screen.read_range()
        screen.enter(total := self.rng.randint(least, most))
        typed = {(name, die, most): total} | self.enter_dice()
        if len(fallers) > 1:
            screen.back()
        with self.step(is_logged=True):
            self.take_back_roll()
            self.work_out({who: it.form for who, it in fallers.items()}, typed)
        self.check_dice_stayed(fallers, but=die)
        self.adopt_form()

    def save_faller(self):
        """Roll for nobody, and save them as a character, which fixes the roll to be theirs."""
        if len(self.party) >= MOST_CHARACTERS:
            return
        screen, name = self.screen.ask().go(self.game.rules[0]), next(self.names)
        if screen.is_group:
            self.toggle_group()
        for each in self.picked:
            screen.pick(each)
        self.picked = []
        if screen.controls("edge"):
            screen.type("edge", 0)
        self.press_roll()
        fallers, is_foe = self.state["last"].fallers, self.rng.random() < 0.6
        screen.tap("Save as a character").type("name", name).type("foe", "yes" if is_foe else "no")
        numbers = self.fill_editor(is_new=True)
        sheet = Sheet(numbers, is_foe, numbers.get("max_hp"))
        if screen.tap("Save").in_dialog:  # they are added, whether or not the dice are then given
            with self.step():
                self.state["sheet", name] = sheet
        typed, form = self.enter_dice(), fallers[NOBODY].form | {"weight": numbers.get("weight")}
        with self.step(is_logged=True):
            self.state["sheet", name] = sheet
            for chip, on in self.list_chips(NOBODY).items():
                self.state |= {("chip", name, chip): on, ("chip", NOBODY, chip): None}
            self.work_out({name: form}, typed)
        self.check_dice_stayed(fallers)
        self.picked = [name]

    def compare_fix_with_roll(self):
        """A fix leaves exactly what Undo and a roll with the same dice would."""
        self.roll()
        screen, seed = self.screen, self.rng.random()
        rolled = {name: it.form for name, it in self.state["last"].fallers.items()}
        if not self.fix_roll(seed):
            return
        fallers, fixed = self.state["last"].fallers, screen.read_everything()
        self.undo()
        self.undo()
        assert self.read_forms() == rolled
        self.change_form(3, seed)
        own_dice = screen.value("own_dice")
        screen.type("own_dice", "yes")
        self.press_roll(given=fallers)
        screen.ask().type("own_dice", own_dice)
        assert screen.read_everything() == fixed
