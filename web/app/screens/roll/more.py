"""More: the inputs that have no control on the closed form."""

import htpy as h

from pyrules.engine import Field

from ...components.character_editor import add_character, edit_character
from ...components.form.editing import drop_blanks, type_in_form, with_form
from ...components.form.questions import is_group, list_questions
from ...session.app import App, Dialog
from ...session.dialogs import close_dialog, dialog_frame, with_parts
from ...widgets.actions import call, typing
from ...widgets.controls import control_region
from ...widgets.elements import button, form_attributes, row
from ...widgets.regions import Branch, Region, leaf
from .controls import make_form_control
from .layout import lay_out
from .members import list_for_members

FIELDS_AT_ONCE = 4


class MoreDialog(Dialog):
    def view(self, app: App) -> Region:
        questions, grouped = list_questions(app), is_group(app)
        layout, first = lay_out(app.rule, questions, grouped), questions[0]
        # A chip that is a switch is control enough.
        switches = [chip.field for chip in layout.chips if chip.is_switch]
        whose = "Their numbers" if grouped else first.name
        titles = {
            "scene": "The scene",
            "moment": "This moment",
            "status": "How they stand",
            "character": f"{whose}, until unpicked" if first.key else "Their numbers",
        }
        regions: list[Region] = []
        for belongs, title in titles.items():
            fields = [
                it for it in layout.folded if it[0].belongs == belongs and it[0] not in switches
            ]
            regions += [leaf(f"more-{belongs}", _title, title)] if fields else []
            for field, question in fields:
                if grouped and not question.shares(field):
                    region = leaf(f"more-{field.name}-field", _for_each, field).styled("field")
                else:
                    region = control_region(
                        with_parts(make_form_control(field, question, "more"), self)
                    )
                regions.append(region.later(len(regions) > FIELDS_AT_ONCE))
        can_add = not (app.draft.fix and app.draft.linked)
        regions.append(
            leaf("more-end", _end, can_add, "" if grouped else first.key).styled("actions")
        )
        attributes = {
            "class": "fields",
            **form_attributes(call(close_dialog), typing(type_in_form)),
        }
        form = Branch("more-form", *regions, tag="form", attributes=attributes)
        return dialog_frame("more", "More", form, closing="Done")

    def abandon(self, app: App) -> App:
        tidy = drop_blanks(app.form, app.rule.fields)
        return app if tidy == app.form else with_form(app, tidy)


def _title(title: str) -> h.Node:
    return h.h3[h.bdi[title]]


def _for_each(field: Field[object]) -> h.Node:
    return button(field.label, call(list_for_members, field.name), "line leads")


def _end(can_add: bool, character: str) -> h.Node:
    return row(
        can_add and button("Add a character", call(add_character, True)),
        character and button("Edit", call(edit_character, character)),
    )
