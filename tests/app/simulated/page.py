"""Things that a player does in several taps, and what a test asks about the outcome."""

from functools import wraps

from pyrules.campaign.status import UNHURT

from .tab import Tab


def _name_on(chip):
    return next(each.text for each in chip.walk() if each.tag == "bdi")


def _is_on(pill):
    if pill.tag == "label":
        return pill.children[0].value == "yes"
    return pill.get("aria-pressed") != "false"


def _checked_once(steps):
    """Checking the drawing takes as long as the page does, so several taps share one check."""

    @wraps(steps)
    def take(page, /, *args, **texts):
        checks, page.checks = page.checks, False
        try:
            steps(page, *args, **texts)
        finally:
            page.checks = checks
        return page.settle() if page.settles else page

    return take


class Page(Tab):
    @_checked_once
    def fill(self, **texts):
        """Under More, for any that has no control on the closed form."""
        if not self.in_dialog and self.shell.frame["screen"] == "roll":
            self.ask()
        for name, text in texts.items():
            if self.controls(name) or self.in_dialog:
                self.type(name, text)
            else:
                self.tap("#more").type(name, text).tap("Done")
        return self

    @property
    def stage(self):
        """Tell which stage Roll is in, from its main button."""
        return {"Roll": "asking", "New roll": "answer", "Save": "fixing"}[self.text("roll")]

    def ask(self):
        """Go to the form, if an answer or another screen shows."""
        if self.shell.frame["screen"] != "roll":
            self.go(self.shell.frame["rule"])
        return self.tap("New roll") if self.stage == "answer" and not self.in_dialog else self

    @_checked_once
    def fix(self, **texts):
        return self.tap("Fix this roll").fill(**texts).tap("#roll")

    @property
    def verdict(self):
        return self.text("card-verdict")

    def share(self, how):
        """Gives what is then on the clipboard."""
        return self.tap("Share").tap(how).shell.copied

    def surface(self, name):
        return self.tap("#form-material").tap(name)

    def chips(self):
        """Those that are on."""
        pills = [each for each in self.elements("chips") if "pill" in each.get("class", "")]
        return [each.text.removesuffix(" . Clear it") for each in pills if _is_on(each)]

    @_checked_once
    def key_in(self, name, text, seconds=0.3):
        """Over what is there, a key at a time."""
        for length in range(len(text) + 1):
            self.type(name, text[:length]).wait(seconds)
        return self

    def die_control(self):
        return self.element("dialog-die").get("name")

    def enter(self, *dice):
        for die in dice:
            name = self.die_control()
            self.type(name, die).press_enter(name)
        return self

    @_checked_once
    def roll(self, *dice):
        """With the player's own dice, if any are given. The app rolls the rest."""
        self.ask()
        if not dice:
            return self.tap("#roll")
        self.type("own_dice", "yes").tap("#roll").enter(*dice)
        if self.in_dialog:
            self.tap("Roll the rest")
        return self.send("set_own_dice", "own_dice", "no")  # the answer's bar has no such switch

    def open_die(self, name):
        return self.tap(f"#card-die-{name}")

    @_checked_once
    def set_die(self, name, value):
        return self.open_die(name).enter(value)

    @_checked_once
    def save_character(self, name, **texts):
        """From the form, which leaves them picked."""
        self.new_character()
        if self.controls("weight") and not self.value("weight"):
            self.fill(weight=250)
        return self.fill(name=name, **texts).tap("Save")

    def new_character(self):
        self.ask()
        return (self if self.buttons("Add a character") else self.tap("#more")).tap(
            "Add a character"
        )

    def id_of(self, name):
        [key] = [key for key, each in self.device.stored("character").items() if each.name == name]
        return key

    def status(self, name):
        """As it is stored."""
        return self.device.stored("status").get(self.id_of(name), UNHURT)

    def name_tag(self, name):
        """What their button on the form says."""
        return self.ask().text(f"pick-{self.id_of(name)}")

    @_checked_once
    def edit_character(self, who, /, **texts):
        return self.open_member(who).tap(f"Edit {who}").fill(**texts).tap("Save")

    def pick(self, name):
        return self.ask().tap(name, "names")

    def picked(self):
        chips = self.buttons(within="names")
        return [_name_on(each) for each in chips if each.get("aria-pressed") == "true"]

    def open_member(self, name):
        line = self.go("party").button(f"#member-{self.id_of(name)}")
        return self if line.get("aria-expanded") == "true" else self.press(line)

    def standing(self, name):
        """What Party says of them, opened."""
        key = self.id_of(name)
        return self.open_member(name).text(f"party-{key}") + " " + self.text(f"party-{key}-open")

    def wounds(self):
        return [each for each in self.buttons() if each.get("class") == "wound"]

    def clear_wound(self, place=0):
        return self.press(self.wounds()[place])

    @_checked_once
    def skip(self, rounds):
        return self.go("party").tap("#skip").fill(rounds=rounds).tap("Skip ahead")

    def lines(self):
        return [each for each in self.elements() if "log-entry" in each.get("class", "").split()]

    def open_entry(self, place=0):
        return self.press(self.go("log").lines()[place])

    def edit_table(self, name):
        if not self.go("rules").buttons(f"#edit-{name}"):
            self.tap(f"#fold-table-{name}")
        return self.tap(f"#edit-{name}")

    def export(self, what="Export all"):
        self.go("party").tap("Backup").tap(what).tap("Save the file").tap("Close")
        return self.shell.files.saved

    def offer_file(self, data):
        return self.go("party").tap("Backup").choose_file(data)

    def entries(self):
        """As they are stored, oldest first."""
        return sorted(self.device.stored("entry").values(), key=lambda entry: entry.time)

    def results(self):
        entries, workings = self.device.stored("entry"), self.device.stored("working")
        return [workings[key].result for key in sorted(workings, key=lambda key: entries[key].time)]

    @property
    def result(self):
        return self.results()[-1]

    def inputs(self, name):
        return [result.inputs.get(name) for result in self.results()]

    def log_rows(self):
        return self.device.rows.texts("entry/", "working/")

    def campaign_rows(self):
        kinds = ("character/", "status/", "clock/", "place/", "ruling/", "table/")
        return self.device.rows.texts(*kinds) | self.log_rows()
