"""Choosing a surface: a number of the game's own, one of the common few, or a search."""

from collections.abc import Sequence

import htpy as h

from pyrules.campaign.events.house import set_table
from pyrules.campaign.house import House
from pyrules.campaign.texts import drop_texts
from pyrules.engine import (
    STAND_IN,
    Field,
    InputError,
    Multiplier,
    Option,
    cleaned,
    decimal,
    read_factor,
)
from pyrules.engine.frozen import replace
from pyrules.engine.inputs.parsing import is_blank

from ...components.form.editing import draft_with, find_field, type_in_form, with_form
from ...components.form.questions import list_questions
from ...session.app import App, Dialog
from ...session.dialogs import dialog_form, dialog_frame, type_in_dialog
from ...widgets.actions import action, call
from ...widgets.elements import button, dialog_field, help_line, row, submit, tag
from ...widgets.regions import Region, leaf
from ...widgets.texts import flip_sign


class SurfaceDialog(Dialog):
    field: str = ""
    in_full: bool = False  # every surface is listed

    @property
    def is_edited(self) -> bool:
        return Dialog({**self.texts, "search": ""}, self.original).is_edited

    def view(self, app: App) -> Region:
        field = find_field(app, self.field)
        if not isinstance(field, Multiplier):
            return dialog_frame("surface", "There is no surface to choose")
        search = " ".join(self.text("search").lower().split())
        named = field.options(list_questions(app)[0].parsed.tables)
        groups = _group_surfaces(named, search.split(), self.in_full)
        found = [each for options in groups.values() for each in options]
        others = [each for each in app.rule.fields if each.instead_of == field.name]
        numbers = [
            leaf(f"surface-{each.name}", _number, each, self.text(each.name), app.mistake)
            for each in others
        ]
        lists = [
            leaf(f"surfaces-{place}", _group, field.name, *each)
            .styled("surfaces lines")
            .later(place > 0)
            for place, each in enumerate(groups.items())
        ]
        is_known = any(each.name == search for each in named)
        return dialog_frame(
            "surface",
            field.short,
            *numbers,
            leaf(
                "surface-search",
                _search,
                field.name,
                self.text("search"),
                found[0].name if len(found) == 1 else "",
            ),
            *lists,
            leaf("surface-all", _rest, len(named)) if not (search or self.in_full) else None,
            None
            if is_known
            else leaf("surface-own", _own, search, self.text("times"), app.mistake),
        )


def make_surface_dialog(app: App, field: str) -> SurfaceDialog:
    others = [each.name for each in app.rule.fields if each.instead_of == field]
    texts = {name: app.form.scene.get(name, "") for name in others}
    return SurfaceDialog(texts, texts, field=field)


def _group_surfaces(
    named: Sequence[Option], words: list[str], in_full: bool
) -> dict[str, list[Option]]:
    if not (words or in_full):
        return {"Common": [each for each in named if each.common]}
    groups: dict[str, list[Option]] = {}
    for each in named:
        if all(word in f"{each.name} {each.group.lower()}" for word in words):
            groups.setdefault(each.group, []).append(each)
    return groups


def _number(field: Field[object], text: str, mistake: InputError | None) -> h.Node:
    flipping = call(type_in_dialog, field.name, flip_sign(text))
    sign = button(
        "±",
        flipping,
        "square quiet",
        id="surface-sign",
        aria_label=f"Change the sign of {field.label}",
    )
    using = h.button(class_="quiet")["Use it"]
    return dialog_form(
        call(use_number, field.name),
        h.div[
            dialog_field(field.name, field.label, text, mistake, "numeric", sign, using),
            help_line(field.help_line),
        ],
    )


def _search(name: str, text: str, only: str) -> h.Node:
    """Enter takes the only match, and otherwise leaves the search as it is."""
    plain = button("None", call(use_surface, name, ""), "quiet")
    field = dialog_field(
        "search", "Or a material: search, or name a new one", text, None, "text", plain
    )
    return dialog_form(
        call(use_surface, name, only) if only else call(type_in_dialog, "search", text), field
    )


def _group(name: str, group: str, named: Sequence[Option]) -> h.Node:
    ours = all(each.stand_in for each in named)

    def line(option: Option) -> h.Node:
        origin = option.stand_in and not ours and tag(STAND_IN)
        label: h.Node = [option.name, " ", origin, " ", h.b[f"×{decimal(option.times, 4)}"]]
        return button(label, call(use_surface, name, option.name), "line")

    return [h.h3[group, ours and [" ", tag(STAND_IN)]], [line(each) for each in named]]


def _rest(count: int) -> h.Node:
    return row(button(f"List all {count}", call(list_all_surfaces), id="all-surfaces"))


def _own(search: str, times: str, mistake: InputError | None) -> h.Node:
    return dialog_form(
        call(add_surface),
        h.h3[["Add “", h.bdi[search], "”"] if search else "A multiplier of your own"],
        dialog_field("times", "Multiplier", times, mistake, "decimal"),
        row(submit("Add this one" if search else "Use this multiplier")),
    )


@action
def list_all_surfaces(app: App) -> App:
    return (
        app.open(replace(app.dialog, in_full=True))
        if isinstance(app.dialog, SurfaceDialog)
        else app
    )


@action
def use_surface(app: App, name: str, text: str) -> App:
    """It takes the place of any number that stands in for it, too."""
    others = [each for each in app.rule.fields if each.instead_of == name]
    app = with_form(app.close_all(), replace(app.form, scene=drop_texts(others, app.form.scene)))
    return type_in_form(app, name, text)


@action
def use_number(app: App, name: str) -> App:
    if not (isinstance(app.dialog, SurfaceDialog) and (field := find_field(app, name))):
        return app
    if is_blank(text := app.dialog.text(name)):
        raise InputError(name, "Give a number, such as 5 or -10.")
    field.read(text, {})
    return type_in_form(app.close_all(), name, text)


@action
def add_surface(app: App) -> App:
    """With a name it joins the house's table. Without one, it is a number for this roll."""
    if not (
        isinstance(shown := app.dialog, SurfaceDialog)
        and isinstance(field := find_field(app, shown.field), Multiplier)
    ):
        return app
    name, times, table = shown.text("search"), shown.text("times"), field.table
    if is_blank(times):
        raise InputError("times", "Give a multiplier, such as 0.5 or 2.")
    try:
        # Fixing a link leaves the house rules alone.
        if is_blank(name) or (app.draft.fix and app.draft.linked):
            read_factor(field.name, times)
            return use_surface(app, field.name, times)
        name = cleaned("search", name, "a name")
        rows, _ = table.read(
            {**app.campaign.house(app.game_id).tables.get(table.name, {}), name: times}
        )
    except InputError as error:
        raise InputError("times", error.problem) from None
    form = use_surface(app, field.name, name).form
    if form.borrowed and table.name in form.borrowed.tables:
        added = House({}, {table.name: {**form.borrowed.tables[table.name], name: times}})
        form = replace(form, borrowed=form.borrowed.overlay(added))
    change = set_table(app.campaign, app.game_id, table, rows)
    return app.close_all().record(f"adding {name}", [change], draft_with(app, form))
