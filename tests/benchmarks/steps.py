"""What a player does, as data. A step without a name only sets the scene."""

import random
import time
from dataclasses import KW_ONLY, dataclass

DOUBLE_TAP_SECONDS = 0.37
THUMB_PIXELS, DRAG_PIXELS = 30, 20
REACH = "([selector, luck]) => stopwatch.reach(selector, luck)"


@dataclass
class Step:
    name: str
    selector: str  # of several controls that match, any one is used
    _: KW_ONLY
    within: str = ""  # where the answer is, if a change elsewhere might come first
    showing: str = ""  # what the answer must have in it, if a placeholder might come first

    def reach(self, page, then, *more):
        script = f"async ([target, given]) => ({then})(await ({REACH})(target), ...given)"
        return page.evaluate(script, [[self.selector, random.random()], list(more)])

    def prepare(self, player):
        """Gives the act itself, which is all that is timed."""
        raise NotImplementedError


class Tap(Step):
    def prepare(self, player):
        spot = self.reach(player.page, "({ spot }) => spot")
        return lambda: player.click(*spot)


@dataclass
class Key(Step):
    key: str
    replacing: bool = True

    def prepare(self, player):
        focusing = """({ control }, replacing) => {
            control.focus();
            control.setSelectionRange(replacing ? 0 : control.value.length, control.value.length);
            return stopwatch.quiet();
        }"""
        self.reach(player.page, focusing, self.replacing)
        return lambda: player.page.keyboard.press(self.key)


@dataclass
class Choose(Step):
    """A whole value at once, as from the list of a select, which is the system's own."""

    value: str

    def prepare(self, player):
        self.reach(player.page, "() => {}")
        choosing = """([selector, value]) => {
            const select = Object.assign(document.querySelector(selector), { value });
            select.dispatchEvent(new Event("input", { bubbles: true }));
        }"""
        return lambda: player.page.evaluate(choosing, [self.selector, self.value])


class Drag(Step):
    """One move of a finger that is already on the ruler, by a bar or two."""

    def prepare(self, player):
        x, y = self.reach(player.page, "({ spot }) => spot")
        x, mouse = x + random.uniform(-130, 110), player.page.mouse
        mouse.move(x, y)
        mouse.down()
        player.page.evaluate("stopwatch.quiet()")

        def act():
            mouse.move(x + DRAG_PIXELS, y)
            mouse.up()

        return act


class Script(Step):
    def __init__(self, script, argument):
        super().__init__("", "")
        self.script, self.argument = script, argument

    def prepare(self, player):
        return lambda: player.page.evaluate(self.script, self.argument)


def visit(address):
    return Script("(address) => hardLanding.send('go_to', address)", address)


def unpick(characters):
    return Script("(keys) => keys.forEach((key) => hardLanding.send('pick', key))", characters)


def sending(action):
    """Return the selector for the controls that call an action."""
    return f"[data-tap^='[\"{action}\"']"


class Player:
    def __init__(self, phone):
        self.phone, self.page = phone, phone.page
        self.last_click = (0, 0, 0)

    def click(self, x, y):
        """Never so soon after the last, in the same place, as to be half of a double tap."""
        then, last_x, last_y = self.last_click
        if max(abs(x - last_x), abs(y - last_y)) < THUMB_PIXELS:
            time.sleep(max(then + DOUBLE_TAP_SECONDS - time.monotonic(), 0))
        self.page.mouse.click(x, y)
        self.last_click = (time.monotonic(), x, y)

    def ready_for(self, step):
        act = step.prepare(self)
        if step.name:
            answer = {"within": step.within, "showing": step.showing}
            self.page.evaluate("(answer) => stopwatch.arm(answer)", answer)
        return act

    def play(self, step):
        """For a step with a name, the stopwatch's times."""
        try:
            self.ready_for(step)()
            return self.page.evaluate("stopwatch.read()")
        except Exception as error:
            error.add_note(f"At {step}. The page's faults: {self.phone.faults}")
            raise
