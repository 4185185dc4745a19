"""What every dialog has in common: its frame, typing in it, and closing it."""

import htpy as h

from pyrules.campaign.texts import Texts
from pyrules.engine.frozen import replace

from ..widgets.actions import Call, action, call, perform, typing
from ..widgets.controls import Control
from ..widgets.elements import button, form_attributes, row
from ..widgets.icons import icon
from ..widgets.regions import Branch, Region, leaf
from ..widgets.texts import type_into
from .app import App, Dialog


class Confirmation(Dialog):
    """It asks before something is lost."""

    question: str = ""
    detail: str = ""
    agreeing: str = ""
    declining: str = ""
    sequel: str = ""  # the call to make if the player agrees

    def view(self, app: App) -> Region:
        return dialog_frame(
            "confirm", self.question, leaf("confirming", _choices, self).styled("stack")
        )


def _choices(asking: Confirmation) -> h.Node:
    agreeing = button(asking.agreeing, call(confirm), "danger")
    declining = button(asking.declining, call(close_dialog), "primary")
    return [asking.detail and h.p[asking.detail], row(agreeing, declining)]


@action
def confirm(app: App) -> App:
    return perform(app.close(), app.dialog.sequel) if isinstance(app.dialog, Confirmation) else app


def ask_to_discard(app: App, sequel: Call, what: str = "what you typed") -> App:
    return app.open(
        Confirmation(
            question=f"Discard {what}?", agreeing="Discard", declining="Keep editing", sequel=sequel
        )
    )


@action
def close_dialog(app: App) -> App:
    edited = app.dialog and app.dialog.is_edited
    return ask_to_discard(app, call(discard_dialog)) if edited else discard_dialog(app)


@action
def discard_dialog(app: App) -> App:
    return app.dialog.abandon(app.close()) if app.dialog else app


@action
def discard_all(app: App, sequel: str) -> App:
    while app.dialogs:
        app = discard_dialog(app)
    return perform(app, sequel)


def leave_dialogs(app: App, sequel: Call) -> App:
    """Close every dialog and make a call, but ask first if any has been typed in."""
    if any(each.is_edited for each in app.dialogs):
        return ask_to_discard(app, call(discard_all, sequel))
    return discard_all(app, sequel)


def with_texts(app: App, texts: Texts) -> App:
    """A key can land just after its dialog has gone."""
    return app.open(replace(app.dialog, texts=texts)) if app.dialog else app


@action
def type_in_dialog(app: App, control: str, text: str) -> App:
    return with_texts(app, type_into(app.dialog.texts if app.dialog else {}, control, text))


@action
def fold_parts(app: App, field: str) -> App:
    if not (shown := app.dialog):
        return app
    return app.open(replace(shown, parts_open=tuple(sorted({*shown.parts_open} ^ {field}))))


def with_parts(control: Control, shown: Dialog) -> Control:
    name = control.field.name
    return replace(control, folding=call(fold_parts, name), parts_open=name in shown.parts_open)


def dialog_frame(
    name: str, title: str, *contents: Region | None, who: str = "", closing: str = ""
) -> Branch:
    """One that keeps its changes as they are made has a word for `closing`, and not a cross."""
    top = leaf("dialog-top", _top, title, who, closing)
    return Branch(f"{name}-dialog", top, *contents, attributes={"class": "stack"})


def _top(title: str, who: str, closing: str) -> h.Node:
    heading = h.h2(id="dialog-title")[who and [h.small[h.bdi[who]], " "], h.bdi[title]]
    if closing:
        return [heading, button(closing, call(close_dialog), "quiet", id="done")]
    cross = {"id": "close", "aria_label": "Close"}
    return [heading, button(icon("close"), call(close_dialog), "square quiet", **cross)]


def dialog_form(on_submit: Call, *contents: h.Node) -> h.Element:
    return h.form(form_attributes(on_submit, typing(type_in_dialog)), class_="stack")[contents]
