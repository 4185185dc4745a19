"""The inputs that have no control on the closed form, and one input for each of a group."""

import htpy as h

from pyrules.campaign.characters import texts_of
from pyrules.campaign.drafts import NOBODY
from pyrules.engine import HP, Field
from pyrules.engine.frozen import replace

from ...session.drafts import is_group
from ...session.session import Session
from ...widgets.controls import Control, control_for, control_region
from ...widgets.dialog_view import dialog
from ...widgets.elements import button, form_attributes, row, sends, submit, switch
from ...widgets.messages import CloseDialog
from ...widgets.regions import Branch, Leaf, Region, leaf
from ..character.model import EditCharacter
from . import model
from .face import face_of
from .questions import Question, questions_on_form
from .update import concerned
from .view import control_on_form, hit_points_note

MEMBERS_AT_ONCE = 8  # a screenful
FIELDS_AT_ONCE = 4


def more(session: Session, shown: model.MoreDialog) -> Branch:
    questions, grouped = questions_on_form(session), is_group(session)
    person, face = questions[0].person, face_of(session.rule, questions, grouped)
    # A chip that is a switch is control enough.
    switches = [chip.field for chip in face.chips if chip.is_a_switch]
    titles = {
        "scene": "The scene",
        "moment": "This moment",
        "character": f"{person.name}, until unpicked" if person.key else "Their numbers",
    }
    regions: list[Region] = []
    for belongs, title in titles.items():
        fields = [it for it in face.folded if it[0].belongs == belongs and it[0] not in switches]
        regions += [leaf(f"more-{belongs}", _title, title)] if fields else []
        for field, question in fields:
            if grouped and not question.is_shared(field):
                region = leaf(f"more-{field.name}-field", _for_each, field).styled("field")
            else:
                region = control_region(control_on_form(field, question, "more", shown.parts_open))
            regions.append(region.later(len(regions) > FIELDS_AT_ONCE))
    regions.append(leaf("more-end", _end, "" if grouped else person.key).styled("actions"))
    attributes = {"class": "fields", **form_attributes(CloseDialog(), model.TypeInForm)}
    return dialog("more", "More", Branch("more-form", *regions, tag="form", attributes=attributes))


def _title(title: str) -> h.Node:
    return h.h3[h.bdi[title]]


def _for_each(field: Field[object]) -> h.Node:
    return button(field.label, model.OpenMembers(field.name), "line leads")


def _end(character: str) -> h.Node:
    return row(
        button("Add a character", EditCharacter(from_form=True)),
        character != NOBODY and button("Edit", EditCharacter(character)),
        submit("Done"),
    )


def members(session: Session, shown: model.MembersDialog) -> Branch:
    fields = [each for each in session.rule.fields if each.name == shown.field]
    questions = concerned(session, fields[0]) if fields else []
    if not questions:
        return dialog("members", "Nobody to set it for")
    [field] = fields
    if shown.text:
        title = field.phrase(field.read(shown.text, {}))
        regions = _switches(field, shown.text, questions)
    else:
        title, regions = field.label, _controls(field, questions)
    attributes = {"class": "fields", **form_attributes(CloseDialog(), model.TypeFor)}
    end = leaf("members-end", _done).styled("actions")
    listing = Branch("members-form", *regions, end, tag="form", attributes=attributes)
    return dialog(f"members-{field.name}", title, listing)


def _done() -> h.Node:
    return row(submit("Done"))


def _switches(field: Field[object], text: str, questions: list[Question]) -> list[Region]:
    states = [
        (each.person.key, each.person.name, each.parsed.inputs.get(field.name) == text)
        for each in questions
    ]
    return [
        leaf(f"for-{key}-switch", _switch, field.name, key, name, on)
        .styled("field")
        .later(place > MEMBERS_AT_ONCE)
        for place, (key, name, on) in enumerate(
            [("", "All", all(on for _, _, on in states)), *states]
        )
    ]


def _switch(field: str, character: str, name: str, on: bool) -> h.Node:
    typing = model.SwitchFor("", "", character)
    return h.div(sends(typing))[switch(f"for-{character}-{field}", field, name, on)]


def _controls(field: Field[object], questions: list[Question]) -> list[Region]:
    def control(question: Question, character: str, label: str) -> Control:
        typing, place = model.TypeFor("", "", character), f"for-{character}"
        plain = control_for(field, place, typing, question.texts, question.parsed)
        about = hit_points_note(question) if field is HP else ""
        return replace(plain, label=label, helped=bool(about), own_help=about)

    controls = [control(each, each.person.key, each.person.name) for each in questions]
    if field is not HP:
        everyone = control(questions[0], "", "All")
        agreed = all(texts_of([field], each.texts) == everyone.texts for each in questions)
        mixed = replace(everyone, texts={field.name: ""}, value=None, mistake=None, mixed=True)
        controls.insert(0, everyone if agreed else mixed)
    return [_sending(each).later(place > MEMBERS_AT_ONCE) for place, each in enumerate(controls)]


def _sending(control: Control) -> Leaf:
    region = control_region(control)
    region.attributes = {**region.attributes, **sends(control.typing)}
    return region
