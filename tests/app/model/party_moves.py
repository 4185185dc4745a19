"""What the GM does between rolls. Each move is made twice: on the page, and in pencil."""

from dataclasses import replace

from .pencil import MOST_CHARACTERS, UNKNOWN, Pencil
from .rulebooks import list_ended_chips
from .sheet import Sheet


class PartyMoves(Pencil):
    # Characters

    def choose_someone(self, wanted=lambda sheet: True):
        names = [name for name, sheet in self.party.items() if wanted(sheet)]
        return self.rng.choice(names) if names else None

    def fill_editor(self, *, is_new=False):
        """Someone new is given every number, but only sometimes armour by part."""
        numbers = {
            name: self.rng.choice(choices)
            for name, choices in self.game.numbers.items()
            if (is_new and "." not in name) or self.rng.random() < 0.4
        }
        for name, number in numbers.items():
            if not self.screen.controls(name):
                self.screen.tap("Armour by part")
            self.screen.type(name, number)
        return numbers

    def add_character(self):
        if len(self.party) < MOST_CHARACTERS:
            name = next(self.names)
            self.screen.go("party").tap("Add a character").type("name", name)
            numbers = self.fill_editor(is_new=True)
            self.screen.tap("Save")
            with self.step():
                self.state["sheet", name] = Sheet(numbers, hp=numbers.get("max_hp"))
            self.adopt_form()  # a group that had shrunk to one is a group again

    def edit_character(self):
        if name := self.choose_someone():
            self.screen.open_line(name)
            self.screen.tap(f"Edit {name}")
            with self.step():
                self.write_on(name).edit(self.fill_editor())
            self.screen.tap("Save")

    def delete_character(self):
        if name := self.choose_someone():
            self.screen.open_line(name)
            self.screen.tap(f"Edit {name}").tap("Delete")
            with self.step():
                self.state["sheet", name] = None
            self.picked = [each for each in self.picked if each != name]

    # Their statuses

    def write_figure(self, name, figure, number):
        if (figure, number) == ("hp", 0) and self.party[name].hp:
            self.state["chip", name, "Raging"] = None
        self.write_on(name).set_figure(figure, number)

    def type_figure(self):
        """Type on Party or on the form, and leave the box in one of three ways."""
        if not (name := self.choose_someone(lambda sheet: sheet.maximum and not sheet.dead)):
            return
        name = self.choose_someone(lambda sheet: sheet.dying) or name  # they have most to change
        screen, sheet, rng = self.screen, self.party[name], self.rng
        if name not in self.picked or rng.random() < 0.3:
            boxes = screen.elements(screen.open_line(name))
        elif screen.ask().is_group:
            key = screen.button(name, "names").get("id").removeprefix("pick-")
            boxes = [screen.tap("Hit points", "health").element(f"for-{key}-hp")]
        else:
            boxes = screen.elements("form")
        ranges = {"hp": (0, 0, 1, sheet.maximum // 2, sheet.maximum), "temp_hp": (0, 3, 12)}
        ranges |= {"failed_saves": (0, 1, 2), "dying": (0, 0, 1, 2), "wounded": (0, 1, 2)}
        box = rng.choice([each for each in boxes if each.get("name") in ranges])
        number = rng.choice(ranges[box.get("name")])
        for length in range(len(str(number)) + 1):
            screen.type_in(box, str(number)[:length])
        with self.step():
            self.write_figure(name, box.get("name"), number)
        if screen.in_dialog:
            screen.tap("Done")
        elif rng.random() < 0.2:
            self.reload()
        elif rng.random() < 0.5:
            screen.press_enter(box.get("name"))
        else:
            screen.go("party")

    def step_hit_points(self):
        if name := self.choose_someone(lambda sheet: sheet.maximum and not sheet.dead):
            sheet, step = self.party[name], self.rng.choice((-1, 1))
            within = self.screen.open_line(name)
            self.screen.tap(f"One hit point {'more' if step > 0 else 'less'}", within)
            with self.step():
                self.write_figure(name, "hp", min(max(sheet.hp + step, 0), sheet.maximum))

    def heal(self):
        if name := self.choose_someone(lambda it: it.wounds or (it.maximum and not it.dead)):
            label = "Clear all" if self.party[name].wounds else "Back to full"
            self.screen.tap(label, self.screen.open_line(name))
            with self.step():
                self.write_on(name).heal()

    def clear_wound(self):
        if name := self.choose_someone(lambda sheet: sheet.wounds):
            wounds = self.screen.list_wounds(self.screen.open_line(name))
            place = -self.rng.randint(1, len(wounds))
            self.screen.press(wounds[place])
            with self.step():
                del self.write_on(name).wounds[place]

    def add_condition(self):
        if not (name := self.choose_someone()):
            return
        screen, (kind, label, lasts) = self.screen, self.rng.choice(self.game.conditions)
        screen.open_line(name)
        screen.tap(f"Add a condition to {name}")
        for control, text in {"kind": kind, "label": label, "answer": "neck"}.items():
            if screen.controls(control):
                screen.type(control, text)
        if isinstance(lasts, int):
            screen.type("lasts", lasts)
        screen.tap("Add")
        with self.step(is_logged=True):
            sheet = self.write_on(name)
            sheet.die() if kind == "dead" else sheet.suffer(label, lasts)

    def change_condition(self):
        """Give a condition other rounds, or end it. The end of being dead asks for hit points."""
        if not (name := self.choose_someone(lambda sheet: sheet.conditions or sheet.dead)):
            return
        screen, conditions = self.screen, self.screen.read_conditions(self.screen.open_line(name))
        label = self.rng.choice([it for it, (_, buttons) in conditions.items() if buttons])
        left, buttons = conditions[label]
        with self.step():
            sheet = self.write_on(name)
            if label == "Dead":
                sheet.dead, sheet.hp = False, self.rng.randint(sheet.is_monster, 3)
                screen.press(buttons[-1]).type("hp", sheet.hp).tap("Revive")
            elif left and self.rng.random() < 0.5:
                sheet.conditions[label] = self.rng.randint(1, 4)
                screen.press(buttons[0]).type("lasts", sheet.conditions[label]).tap("Change")
            else:
                sheet.end(label)
                screen.press(buttons[-1])

    def move_clock(self):
        if not self.game.has_clock:
            return
        rounds = self.rng.choice((1, 1, 1, 2, 5, 40))
        self.screen.skip(rounds) if rounds > 1 else self.screen.ask().tap("#next")
        with self.step():
            fight, now = self.state["clock"]
            self.state["clock"] = fight, now + rounds
            for sheet in map(self.write_on, self.party):
                for _ in range(rounds):
                    sheet.pass_round()

    def start_fight(self):
        is_healing = self.rng.random() < 0.5
        self.screen.go("party").tap("New fight")
        self.screen.press(self.screen.buttons()[-1 if is_healing else -2])
        with self.step():
            self.state |= {key: None for key in self.state if key[0] == "chip"}
            self.state["clock"] = self.state["clock"][0] + 1, 1
            for name in self.party:
                sheet = self.write_on(name)
                sheet.end_fight()
                if sheet.foe:
                    self.state["sheet", name] = None
                elif is_healing:
                    sheet.heal()
        self.picked = [each for each in self.picked if each in self.party]

    # Undo, reloads and backups

    def undo(self):
        self.screen.go("party").tap("#party-undo")
        if self.done:
            self.undone.append(self.done.pop())
            self.replay_step(self.undone[-1], 0)

    def redo(self):
        assert bool(self.screen.go("party").buttons("#party-redo")) == bool(self.undone)
        if self.undone:
            self.screen.tap("#party-redo")
            self.done.append(self.undone.pop())
            self.replay_step(self.done[-1], 1)

    def reload(self):
        """Undo then holds the last roll, if that can still be fixed."""
        self.screen.reload()
        self.done, self.undone = [], []
        if self.can_fix:
            changes = {"last": (None, self.state["last"])}
            for name, each in self.state["last"].fallers.items():
                if name:
                    changes["sheet", name] = each.before, each.after
                    for chip in each.form["chips"] & list_ended_chips(each.after):
                        changes["chip", name, chip] = UNKNOWN, UNKNOWN
            self.done = [(0, changes)]

    def delete_entry(self):
        if lines := self.screen.go("log").lines():
            with self.step(is_logged=True):
                self.screen.press(self.rng.choice(lines)).tap("Delete")

    def export_backup(self):
        if self.party:
            self.backup = self.screen.export(), self.party
            while self.screen.in_dialog:
                self.screen.tap("#close")

    def import_backup(self):
        """Whoever is missing comes back, and for whoever differs the GM takes one side whole."""
        if not self.backup:
            self.export_backup()
            return
        screen, (data, party) = self.screen, self.backup
        screen.offer_file(data)
        sides = {it.children[0].text: it for it in screen.elements() if it.tag == "fieldset"}
        taken = {name: it for name, it in party.items() if name not in self.party}
        for name in party.keys() - taken.keys():
            assert name in sides or party[name] == self.party[name], (name, sides)
        for name, choice in sides.items():
            if self.rng.random() < 0.6:
                taken[name] = party[name]
                screen.type_in(next(it for it in choice.walk() if it.tag == "input"), "theirs")
        if screen.buttons("Done"):
            assert not taken
            screen.tap("Done")
        else:
            screen.tap("Import")
            self.state |= {("sheet", name): sheet for name, sheet in taken.items()}
            last, self.done, self.undone = self.state["last"], [], []
            self.state["last"] = last and replace(last, is_spent=True)
        while screen.in_dialog:
            screen.tap("#close")
        self.adopt_form()
