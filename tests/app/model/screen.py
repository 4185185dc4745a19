"""What a player can read off the page."""

import re
from fractions import Fraction

from ..simulated.page import Page

CHIPS = ("Feather Fall", "Raging", "Gentle Landing", "Grab an Edge")
FIGURES = ("hp", "temp_hp", "failed_saves", "dying", "wounded")


def find_all(element, look):
    return [each for each in element.walk() if look in each.get("class", "").split()]


def _read_number(text):
    return int(text.replace(",", "")) if text else None


def _read_name(element):
    return next(each.text for each in element.walk() if each.tag == "bdi")


class Screen(Page):
    checks = False  # the random walk compares each drawing with a fresh one

    def list_members(self):
        """Return each line of Party, by name."""
        if self.shell.frame["screen"] != "party":
            self.go("party")
        lines = [each for each in self.elements("members") if each.tag == "button"]
        return {_read_name(it): it for it in lines if it.get("id", "").startswith("member-")}

    def open_line(self, name):
        """Open someone's line on Party, and return the id of what it opens to."""
        line = self.list_members()[name]
        if line.get("aria-expanded") != "true":
            self.press(line)
        return f"party-{line.get('id').removeprefix('member-')}-open"

    def read_figures(self, within):
        boxes = [each for each in self.elements(within) if each.get("name") in FIGURES]
        return {each.get("name"): _read_number(each.value) for each in boxes}

    def read_conditions(self, within):
        """Return each condition's rounds left and its buttons, by name."""
        found = {}
        for line in [
            it for it in self.elements(within) if it.tag == "li" and find_all(it, "badge")
        ]:
            left = re.search(r"([\d,]+) \w+ left", line.text)
            buttons = [each for each in line.walk() if each.tag == "button"]
            found[find_all(line, "badge")[0].text] = left and _read_number(left[1]), buttons
        return found

    def read_wounds(self, within):
        found = [re.match(r"(\d+) (.+) \. Clear", it.text) for it in self.list_wounds(within)]
        return [(each[2], int(each[1])) for each in found]

    def list_wounds(self, within):
        return [each for each in self.buttons(within=within) if each.get("class") == "wound"]

    def read_names(self):
        """Return what is written under each name on the form."""
        tags = [each for each in self.elements("who") if each.get("class") == "name"]
        return {_read_name(each): find_all(each, "marks")[0].text for each in tags}

    def list_picked(self):
        return self.picked() if self.read_names() else []

    @property
    def is_group(self):
        return any(each.get("aria-pressed") == "true" for each in self.buttons("#group"))

    def read_chips(self, name):
        """In a group, a chip says whose it is, as in "Raging: Ann and Bors"."""
        pairs = [each.rpartition(": ")[::2] for each in self.chips()]
        if not self.is_group:
            return self.chips()
        return [chip for chip, whose in pairs if whose == "all" or name in re.split(",? ", whose)]

    def read_form(self, name, sheet):
        """Return the inputs that the closed form shows for someone."""
        chips, form = self.read_chips(name), {"weight": sheet.numbers.get("weight")}
        for each in ("height", "edge", "thrower_str", "weight"):
            if self.controls(each):
                form[each] = int(self.value(each) or 0)
        for chip in chips:
            if changed := re.match(r"Weight (\d+) lb \(saved", chip):
                form["weight"] = int(changed[1])
        for picker in self.buttons("#form-material"):
            form["material"] = Fraction(picker.text.rpartition("×")[2])
        for each in self.buttons(within="asking"):
            if each.get("class") == "follow-up" and each.get("aria-pressed") == "true":
                form["injury"] = each.text.partition("uses the ")[2].capitalize()
        spikes = self.controls("spikes") and self.value("spikes")
        return form | {"spikes": bool(spikes), "chips": set(chips) & set(CHIPS)}

    def read_dice(self):
        """Return each roll of the open answer: which dice they are, and their faces."""
        dice = {}
        for each in self.elements("result"):
            if each.get("id", "").startswith("card-die-"):
                faces = [int(face.text) for face in each.walk() if face.tag == "i"]
                thrown = re.search(r"\d*[dD]\d+", each.text)[0]
                dice[each.get("id").removeprefix("card-die-")] = thrown, faces
        return dice

    def read_range(self):
        """Return the least and the most that the keypad will take."""
        least, _, most = self.element("dialog-die").get("placeholder").split(",")[0].split()
        return int(least), int(most)

    def read_everything(self):
        """Return the Log without its times and marks, then Party, and then the form."""
        clutter = r"\d\d:\d\d| (partly )?typed| edited"
        log = sorted(re.sub(clutter, "", each.text) for each in self.go("log").lines())
        party = [self.text(self.open_line(name)) for name in self.list_members()]
        return log, party, self.text("members"), self.ask().text("asking")
