"""The dialog that asks for whatever a roll still needs: a die, or a row that a table lacks."""

from random import Random

import htpy as h

from pyrules.campaign.drafts import Pending
from pyrules.campaign.events.house import set_table
from pyrules.campaign.house import House
from pyrules.engine import InputError, MissingRowError
from pyrules.engine.dice.asks import Ask
from pyrules.engine.dice.rolls import Roll
from pyrules.engine.frozen import replace
from pyrules.engine.play.replay import Replay

from ...session.app import App
from ...session.dialogs import close_dialog, dialog_form, dialog_frame
from ...widgets.actions import action, call
from ...widgets.elements import button, dialog_field, help_line, mistake_line, paragraphs, row
from ...widgets.regions import Region, leaf
from ..form.stages import drop_fix
from .attempts import choose_dice, play, play_all, play_so_far
from .finishing import finish
from .keys import DIE, Keypad, draw_keys, enter_die

MOST_ROWS_NAMED = 3


class DiceDialog(Keypad):
    pending: Pending = Pending()
    entered: tuple[int, ...] = ()  # for each die that was given here, whose attempt it is

    @property
    def is_edited(self) -> bool:
        return bool(self.entered) or super().is_edited

    @property
    def reopens(self) -> bool:
        return True

    def abandon(self, app: App) -> App:
        return drop_fix(app) if self.pending.change else app

    def find_stop(self) -> tuple[int, Replay]:
        """Return the place of the first attempt that needs something, and how far it has come."""
        attempts = self.pending.attempts
        for place in range(self.entered[-1] if self.entered else 0, len(attempts)):
            if not (so_far := play_so_far(attempts[place])).finished:
                return place, so_far
        raise InputError(DIE, "No roll is waiting.")

    def find_ask(self, app: App) -> Ask:
        if not (ask := self.find_stop()[1].waiting):
            raise InputError(DIE, "No die is needed.")
        return ask

    def take_roll(self, app: App, roll: Roll) -> App:
        place = self.find_stop()[0]
        given = self.with_rolls(place, (*self.pending.attempts[place].rolls, roll))
        return carry_on(app, replace(given, entered=(*self.entered, place)), None)

    def with_rolls(self, place: int, rolls: tuple[Roll, ...]) -> "DiceDialog":
        attempts = list(self.pending.attempts)
        attempts[place] = replace(attempts[place], rolls=rolls)
        return replace(self, pending=replace(self.pending, attempts=tuple(attempts)))

    def view(self, app: App) -> Region:
        try:
            place, so_far = self.find_stop()
        except InputError as error:
            return dialog_frame("dice", "Dice", leaf("dice-none", paragraphs, error.problem))
        who = self.pending.attempts[place].who
        if so_far.missing:
            adding = leaf("adding-row", _adding_row, so_far.missing, self, app.mistake)
            return dialog_frame("row", "Above the table", adding, who=who)
        ask, last = self.find_ask(app), so_far.result.steps[-1:]
        return dialog_frame(
            "dice",
            ask.prompt,
            leaf("so-far", help_line, f"{last[0].label}: {last[0].text}") if last else None,
            *draw_keys(app, self, ask, "Next"),
            leaf("dice-end", _handing_back, bool(self.entered)).styled("actions"),
            who=who,
        )


def carry_on(app: App, dialog: DiceDialog, dice: Random | None) -> App:
    """Take the roll as far as the dice go, and store it if that is all the way."""
    pending, replays = play_all(dialog.pending, dice)
    if not (stop := next((each for each in replays if not each.finished), None)):
        return finish(app, pending, replays)
    need = stop.waiting.prompt if stop.waiting else stop.missing.problem if stop.missing else ""
    # Once the app has thrown some, the last die is no longer the one that was given last.
    dialog = DiceDialog(pending=pending, entered=() if dice else dialog.entered)
    return app.open(dialog).focus(f"dialog-{DIE}").announce(need)


@action
def roll_one(app: App) -> App:
    if not isinstance(dialog := app.dialog, DiceDialog):
        return app
    return dialog.take_roll(app, dialog.find_ask(app).throw(app.dice))


@action
def roll_the_rest(app: App) -> App:
    """A die that is typed and not yet entered still counts."""
    if app.dialog and app.dialog.text(DIE).strip():
        app = enter_die(app)
    if app.mistake or not isinstance(app.dialog, DiceDialog):
        return app
    return carry_on(app, app.dialog, app.dice)


@action
def take_back_die(app: App) -> App:
    if not (isinstance(dialog := app.dialog, DiceDialog) and dialog.entered):
        return app
    *earlier, place = dialog.entered
    dialog = dialog.with_rolls(place, dialog.pending.attempts[place].rolls[:-1])
    return carry_on(app, replace(dialog, entered=tuple(earlier)), None)


def _handing_back(can_go_back: bool) -> h.Node:
    return row(
        button("Back", call(take_back_die), id="dice-back")
        if can_go_back
        else button("Cancel", call(close_dialog)),
        button("Roll this one", call(roll_one), id="roll-one"),
        button("Roll the rest", call(roll_the_rest), id="roll-rest"),
    )


@action
def add_row(app: App, offered: bool) -> App:
    """Add the row that is typed, or those that are `offered`, and carry on with the same dice."""
    if not (
        isinstance(dialog := app.dialog, DiceDialog) and (missing := dialog.find_stop()[1].missing)
    ):
        return app
    table, attempts = missing.table, dialog.pending.attempts
    present = attempts[0].house.tables.get(table.name, {})
    stops = [play(each, None).missing for each in attempts]
    furthest = max((each.offer for each in stops if each and each.table is table), key=len)
    typed = {dialog.text("row") or missing.row: dialog.text("value")}
    try:
        rows, _ = table.read({**present, **(furthest if offered else typed)})
    except InputError as error:
        raise InputError("value", error.problem) from None
    # The house takes the rows only if they carry on from its own, and never from a link.
    if (
        not app.draft.linked
        and app.campaign.house(app.game_id).tables.get(table.name, {}) == present
    ):
        app = app.record("the new rows", [set_table(app.campaign, app.game_id, table, rows)])
    house = attempts[0].house.overlay(House({}, {table.name: rows}))
    pending = replace(dialog.pending, attempts=tuple(replace(it, house=house) for it in attempts))
    return carry_on(app, replace(dialog, pending=pending), choose_dice(app))


def _adding_row(missing: MissingRowError, shown: DiceDialog, mistake: InputError | None) -> h.Node:
    row_label, value_label = missing.table.columns
    offered = [f"{name} is {text}" for name, text in missing.offer.items()]
    if offered[MOST_ROWS_NAMED:]:
        offered[MOST_ROWS_NAMED - 1 :] = [f"and so on to {list(missing.offer)[-1]}"]
    warning = f"A stand-in, and not the game's rule: {'; '.join(offered)}. Or give your own row:"
    return dialog_form(
        call(add_row, False),
        h.p[missing.problem],
        offered and row(button("Continue the pattern", call(add_row, True), "primary")),
        offered and help_line(warning),
        dialog_field("row", row_label, shown.text("row"), mistake, placeholder=missing.row),
        dialog_field("value", value_label, shown.text("value"), mistake),
        mistake_line(mistake if mistake and mistake.name == DIE else None),
        row(
            button("Discard the roll", call(close_dialog)),
            h.button(class_=None if offered else "primary")["Add this row"],
        ),
    )
