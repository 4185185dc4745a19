"""A character's conditions: adding, changing and ending one, and bringing back the dead."""

import htpy as h

from pyrules.campaign import status as statuses
from pyrules.campaign.characters import read_label
from pyrules.campaign.clock import MOST_ROUNDS, has_timed_effects
from pyrules.campaign.conditions import Condition
from pyrules.campaign.events.party import add_by_hand, find_character, set_status
from pyrules.engine import HP, Dead, Down, EffectKind, Game, InputError, counted, read_whole
from pyrules.engine.inputs.parsing import is_blank
from pyrules.engine.rules.effects import Aftermath

from ...components.form.stages import use_injury
from ...session.app import App, Dialog
from ...session.dialogs import dialog_form, dialog_frame
from ...widgets.actions import action, call
from ...widgets.elements import (
    badge,
    button,
    dialog_field,
    dialog_select,
    mistake_line,
    row,
    submit,
)
from ...widgets.regions import Region, leaf

OTHER = "other"


def condition_line(key: str, game: Game, condition: Condition) -> h.Node:
    effect, kind = condition.effect, game.effect_kind(condition.effect.kind)
    left = f"{counted(condition.left, game.clock)} left" if condition.is_timed else ""
    left = f"this {game.clock}" if effect.span == "after" else left
    label: h.Node = [badge(effect, None), " ", h.small[left]]
    ending = (
        call(open_revival, key)
        if effect.kind == Dead.kind.name
        else call(set_rounds, key, effect.name, 0)
    )
    following = kind.follow_up if kind else None
    return h.li[
        button(label, call(open_condition, key, effect.name, condition.left), "line")
        if condition.is_timed
        else h.span(class_="line")[label],
        h.span[
            button(following.button, call(use_injury, key, effect.name), "quiet")
            if following
            else None,
            effect.kind != Down.kind.name and button(effect.ending or "End", ending, "quiet"),
        ],
    ]


def _read_rounds(text: str, least: int) -> int:
    if is_blank(text):
        raise InputError("lasts", "Give a number, such as 3.")
    return read_whole("lasts", text, least, MOST_ROUNDS)


class AddEffectDialog(Dialog):
    character: str = ""

    @property
    def is_edited(self) -> bool:
        return bool(self.text("label") or self.text("lasts"))

    def find_kind(self, game: Game) -> EffectKind | None:
        kinds = _list_kinds(game)
        return kinds.get(self.text("kind") or next(iter(kinds), OTHER))

    def make_effect(self, game: Game) -> Aftermath:
        kind, rounds = self.find_kind(game), self.text("lasts")
        if kind is None:
            label = read_label("label", self.text("label"))
            if has_timed_effects(game) and not is_blank(rounds):
                return Aftermath(OTHER, label, "timed", _read_rounds(rounds, 1))
            return Aftermath(OTHER, label, "lasting")
        answer = self.text("answer")
        answers = {
            asked: answer if answer in usual else usual[0] for asked, usual in kind.details.items()
        }
        return kind.by_hand(answers, _read_rounds(rounds, 1) if kind.span == "timed" else 0)

    def view(self, app: App) -> Region:
        form = leaf("adding-effect", _adding, app.game, self, app.mistake)
        return dialog_frame("add-effect", "Add a condition", form, who=_name(app, self.character))


def _name(app: App, key: str) -> str:
    return app.party[key].name if key in app.party else ""


def _list_kinds(game: Game) -> dict[str, EffectKind]:
    """Return them mildest first, since the first is on offer. Being down goes by hit points."""
    return {
        kind.name: kind
        for kind in reversed(game.effects)
        if kind.span not in ("moment", "after") and kind.name != Down.kind.name
    }


def _adding(game: Game, shown: AddEffectDialog, mistake: InputError | None) -> h.Node:
    kind = shown.find_kind(game)
    kinds = {name: each.label for name, each in _list_kinds(game).items()} | {
        OTHER: "Something else"
    }
    questions = [
        dialog_select(
            "answer", question, {answer: answer for answer in answers}, shown.text("answer")
        )
        for question, answers in (kind.details if kind else {}).items()
    ]
    naming = dialog_field(
        "label", "What is it?", shown.text("label"), mistake, autocapitalize="sentences"
    )
    lasts = f"{game.clock.capitalize()}s" + ("" if kind else " (empty: until cleared)")
    is_timed = kind.span == "timed" if kind else has_timed_effects(game)
    return dialog_form(
        call(add_condition),
        len(kinds) > 1 and dialog_select("kind", "Condition", kinds, shown.text("kind")),
        questions if kind else naming,
        is_timed and dialog_field("lasts", lasts, shown.text("lasts"), mistake, "numeric"),
        mistake_line(mistake if mistake and mistake.name not in ("label", "lasts") else None),
        row(submit("Add")),
    )


@action
def open_adding(app: App, key: str) -> App:
    return app.open(AddEffectDialog(character=key))


@action
def add_condition(app: App) -> App:
    if not isinstance(shown := app.dialog, AddEffectDialog):
        return app
    effect, entry_id = shown.make_effect(app.game), app.make_id() if app.room_in_log else ""
    changes = add_by_hand(app.campaign, shown.character, effect, app.now, entry_id)
    return app.close().record(f"adding {effect.name}", changes)


class ConditionDialog(Dialog):
    character: str = ""
    name: str = ""

    def view(self, app: App) -> Region:
        form = leaf("changing-condition", _changing, self, app.game.clock, app.mistake)
        return dialog_frame("condition", self.name, form, who=_name(app, self.character))


def _changing(shown: ConditionDialog, unit: str, mistake: InputError | None) -> h.Node:
    ending = button("End it now", call(set_rounds, shown.character, shown.name, 0), id="end")
    field = dialog_field(
        "lasts", f"{unit.capitalize()}s left", shown.text("lasts"), mistake, "numeric"
    )
    return dialog_form(call(change_rounds), field, row(ending, submit("Change")))


@action
def open_condition(app: App, key: str, name: str, left: int) -> App:
    texts = {"lasts": str(left)}
    return app.open(ConditionDialog(texts, texts, character=key, name=name)).focus("dialog-lasts")


@action
def change_rounds(app: App) -> App:
    if not isinstance(shown := app.dialog, ConditionDialog):
        return app
    return set_rounds(app, shown.character, shown.name, _read_rounds(shown.text("lasts"), 0))


@action
def set_rounds(app: App, key: str, name: str, left: int) -> App:
    before = app.campaign.status(key)
    after = statuses.set_rounds_left(before, name, left)
    app = app.close_all().record(f"the change to {name}", [set_status(app.campaign, key, after)])
    return app if after == before else app.say(f"{name}: {'changed' if left else 'over'}.", "undo")


class ReviveDialog(Dialog):
    character: str = ""

    def view(self, app: App) -> Region:
        form = leaf("reviving", _reviving, self.text(HP.name), app.mistake)
        return dialog_frame("revive", f"Revive {_name(app, self.character)}", form)


def _reviving(points: str, mistake: InputError | None) -> h.Node:
    field = dialog_field(HP.name, "Hit points now", points, mistake, "numeric")
    return dialog_form(call(revive), field, row(submit("Revive")))


@action
def open_revival(app: App, key: str) -> App:
    return app.open(ReviveDialog(character=key)).focus(f"dialog-{HP.name}")


@action
def revive(app: App) -> App:
    if not isinstance(shown := app.dialog, ReviveDialog):
        return app
    if is_blank(points := shown.text(HP.name)):
        raise InputError(HP.name, "Give a number, such as 1.")
    key, character = shown.character, find_character(app.campaign, shown.character)
    alive = statuses.revive(app.campaign.status(key), character, points)
    app = app.close().record(f"reviving {character.name}", [set_status(app.campaign, key, alive)])
    return app.say(f"{character.name} lives.", "undo")
