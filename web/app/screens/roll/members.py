"""One input, for each member of a group."""

import htpy as h

from pyrules.campaign.texts import keep_texts
from pyrules.engine import ALREADY_DEAD, HP, MAX_HP, Field
from pyrules.engine.frozen import replace

from ...components.form.editing import EVERYONE, find_field, list_owners, type_in_form
from ...components.form.questions import Question
from ...session.app import App, Dialog
from ...session.dialogs import close_dialog, dialog_frame, with_parts
from ...widgets.actions import action, call, typing
from ...widgets.controls import control_region
from ...widgets.elements import form_attributes, switch
from ...widgets.regions import Branch, Leaf, Region, leaf
from .controls import make_form_control

MEMBERS_AT_ONCE = 8  # a screenful


class MembersDialog(Dialog):
    field: str = ""
    offered: str = ""  # with a text, each member has a switch for that value

    def view(self, app: App) -> Region:
        field = find_field(app, self.field)
        owners = (
            [it for it in list_owners(app, field) if not it.value(ALREADY_DEAD)] if field else []
        )
        if not (field and owners):
            return dialog_frame("members", "Nobody to set it for")
        title = field.phrase(field.read(self.offered, {})) if self.offered else field.label
        lines = self._draw_switches(owners) if self.offered else self._draw_controls(field, owners)
        form = Branch(
            "members-form",
            *[each.later(place > MEMBERS_AT_ONCE) for place, each in enumerate(lines)],
            tag="form",
            attributes={
                "class": "fields",
                **form_attributes(call(close_dialog), typing(type_in_form)),
            },
        )
        return dialog_frame(f"members-{field.name}", title, form, closing="Done")

    def _draw_switches(self, owners: list[Question]) -> list[Leaf]:
        states = [
            (it.key, it.name, it.parsed.inputs.get(self.field) == self.offered) for it in owners
        ]
        return [
            leaf(f"for-{key}-switch", _switch, self.field, self.offered, key, name, on).styled(
                "field"
            )
            for key, name, on in [(EVERYONE, "All", all(on for _, _, on in states)), *states]
        ]

    def _draw_controls(self, field: Field[object], owners: list[Question]) -> list[Leaf]:
        controls = []
        for each in owners:
            control = make_form_control(field, each, f"for-{each.key}", each.key)
            maximum = field is HP and each.parsed.inputs.get(MAX_HP.name)
            about = f"of {maximum}" if maximum else ""
            controls.append(replace(control, label=each.name, helped=bool(about), own_help=about))
        if field is not HP:
            everyone = make_form_control(field, owners[0], f"for-{EVERYONE}", EVERYONE)
            if any(keep_texts([field], each.texts) != everyone.texts for each in owners):
                everyone = replace(everyone, texts={}, value=None, mistake=None, mixed=True)
            controls.insert(0, replace(everyone, label="All", remark=""))
        regions = [control_region(with_parts(each, self)) for each in controls]
        for region, control in zip(regions, controls, strict=True):
            region.attributes = {**region.attributes, "data-input": control.typing}
        return regions


@action
def list_for_members(app: App, field: str, offered: str = "") -> App:
    return app.open(MembersDialog(field=field, offered=offered))


def _switch(field: str, offered: str, member: str, name: str, on: bool) -> h.Node:
    switching = typing(switch_for_member, offered, member)
    return switch(f"for-{member}-{field}", field, h.bdi[name], on, data_input=switching)


@action
def switch_for_member(app: App, control: str, answer: str, offered: str, member: str) -> App:
    """Switching it off leaves alone anyone who has chosen something else."""
    if answer == "yes":
        return type_in_form(app, control, offered, member)
    field = find_field(app, control)
    for each in list_owners(app, field) if field else ():
        if member in (each.key, EVERYONE) and each.parsed.inputs.get(control) == offered:
            app = type_in_form(app, control, "", each.key)
    return app
