"""The control for one of the form's inputs, wherever it is drawn."""

from pyrules.engine import Field
from pyrules.engine.frozen import replace

from ...components.form.editing import type_in_form
from ...components.form.figures import store_figures
from ...components.form.questions import Question
from ...widgets.actions import call, typing
from ...widgets.controls import Control, make_control
from .layout import find_usual


def make_form_control(
    field: Field[object], question: Question, place: str, member: str = ""
) -> Control:
    """A number that is typed over a character's own says so, and a figure is stored on leaving."""
    control = make_control(
        field, place, typing(type_in_form, member), question.texts, question.parsed
    )
    control = replace(control, helped=place == "more")
    if question.key and field.belongs == "status":
        return replace(control, leaving=call(store_figures))
    if not question.key or field.belongs != "character":
        return control
    saved = find_usual(field, question)
    words = field.default_text if saved is None else field.shown(saved)
    remark = "" if saved == question.value(field) else f"Not saved: {question.name} has {words}"
    return replace(control, remark=remark)
