"""Changing one die of the answer, which is a fix in one step."""

import htpy as h

from pyrules.campaign.drafts import Attempt, Pending
from pyrules.campaign.house import House
from pyrules.engine import InputError
from pyrules.engine.dice.asks import Ask
from pyrules.engine.dice.rolls import EDITED, REROLLED, Roll
from pyrules.engine.frozen import replace
from pyrules.engine.play.replay import Replay

from ...session.app import App
from ...session.dialogs import dialog_frame
from ...widgets.actions import action, call
from ...widgets.elements import button, help_line, paragraphs
from ...widgets.pictures import faces
from ...widgets.regions import Region, leaf
from ..form.stages import start_fix
from .attempts import make_attempts, play_so_far
from .keys import DIE, Keypad, draw_keys
from .rolling import begin_roll

_GONE = "That die is no longer here."


class DieDialog(Keypad):
    answer: str = ""  # the last roll's id, since another tab can roll again; empty for a link's
    member: int = 0
    roll: str = ""  # the die's name
    mark = EDITED

    def find_attempt(self, app: App) -> Attempt:
        if app.draft.linked:
            return app.draft.linked
        roll = app.last_roll
        if not (roll and self.answer in ("", roll.id) and roll.people[self.member :]):
            raise InputError(DIE, _GONE)
        theirs = roll.people[self.member]
        result, key = theirs.working.result, theirs.entry.character
        house = House(result.rulings, result.tables)
        return Attempt(result.rule, result.inputs, house, theirs.working.rolls, key)

    def replay(self, app: App) -> Replay:
        """Play the answer again as it was rolled, to learn what this die was asked for."""
        if self.roll not in (played := play_so_far(self.find_attempt(app))).result.rolls:
            raise InputError(DIE, _GONE)
        return played

    def find_ask(self, app: App) -> Ask:
        return self.replay(app).asks[self.roll]

    def take_roll(self, app: App, roll: Roll) -> App:
        ask, was = self.find_ask(app), self.replay(app).result.rolls[self.roll]
        old, new = (ask.words.get(each.word, "").lower() or each.total for each in (was, roll))
        app, key = start_fix(app), self.find_attempt(app).character
        attempts = {each.character: each for each in make_attempts(app)}
        others = [it for it in attempts[key].rolls if (it.name, it.dice) != (roll.name, roll.dice)]
        attempts[key] = replace(attempts[key], rolls=(roll, *others))
        return begin_roll(app, Pending(tuple(attempts.values()), f"{ask.label}: {old} to {new}"))

    def view(self, app: App) -> Region:
        try:
            played = self.replay(app)
        except InputError as error:
            return dialog_frame("die", "This die", leaf("die-none", paragraphs, error.problem))
        ask, roll = played.asks[self.roll], played.result.rolls[self.roll]
        rerolling = leaf("die-now", _rerolling, roll, played.forces(self.roll)).styled("stack")
        return dialog_frame("die", ask.prompt, rerolling, *draw_keys(app, self, ask, "Set"))


@action
def reroll(app: App, place: int | None) -> App:
    """Throw one die of several again, or with no place all of them."""
    if not isinstance(dialog := app.dialog, DieDialog):
        return app
    ask, old = dialog.find_ask(app), dialog.replay(app).result.rolls[dialog.roll]
    new = ask.throw(app.dice, REROLLED) if place is None else ask.rethrow(old, place, app.dice)
    return dialog.take_roll(app, new)


def _rerolling(roll: Roll, warning: str) -> h.Node:
    singly = [
        button(
            h.i[face], call(reroll, place), "dice", aria_label=f"Reroll die {place + 1}, now {face}"
        )
        for place, face in enumerate(roll.faces)
    ]
    several = bool(singly[1:])
    return [
        h.div(class_="rerolling")[
            singly if several else h.span(class_="dice")[faces(roll)],
            button("Reroll all" if several else "Reroll", call(reroll, None), "quiet", id="reroll"),
        ],
        several and help_line("Tap one die to reroll it alone."),
        warning and h.p(class_="notice")[h.span[warning]],
    ]
