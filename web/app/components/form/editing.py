"""Changing the form by hand: typing, clearing, and picking who it is about."""

from collections.abc import Sequence
from contextlib import suppress

from pyrules.campaign.characters import NOBODY
from pyrules.campaign.drafts import Draft, Form
from pyrules.campaign.texts import Texts, drop_texts, field_name, keep_texts, overlay_texts
from pyrules.engine import Field, InputError
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ...session.app import App
from ...widgets.actions import action, quiet_action
from ...widgets.lengths import choose_unit, shares_unit, write_length
from ...widgets.texts import Fields, gather_inputs, type_into, unit_control
from .figures import store_figures, type_figure
from .questions import Question, is_group, list_questions

EVERYONE = "all"  # in place of one member's id


def list_game_fields(game: str) -> Fields:
    return list({it.name: it for rule in catalogue.rules_of(game) for it in rule.fields}.values())


def draft_with(app: App, form: Form) -> Draft:
    """Touching the form puts any answer away."""
    fix = app.draft.fix
    return replace(app.draft, fix=replace(fix, form=form)) if fix else Draft(form)


def with_form(app: App, form: Form) -> App:
    return app.with_draft(draft_with(app, form))


def find_field(app: App, control: str) -> Field[object] | None:
    """A tap can land just after its control has gone."""
    return next((each for each in app.rule.fields if each.name == field_name(control)), None)


def list_owners(app: App, field: Field[object]) -> list[Question]:
    """Return the people who each have this input for themselves."""
    return [
        each
        for each in list_questions(app)
        if (each.key or not is_group(app))
        and field in each.parsed.fields
        and not each.shares(field)
    ]


@quiet_action
def type_in_form(app: App, control: str, text: str, member: str = "") -> App:
    """`member` is one of a group, or EVERYONE. Otherwise a group has only the scene to type in."""
    if not (field := find_field(app, control)):
        return app
    app = replace(app if field.belongs == "status" else store_figures(app), toast=None)
    form = app.form
    if shares_unit(field) and control == unit_control(field):
        return with_form(app, change_unit(form, app.game_id, text, field))
    if not member and (sharing := [it for it in list_questions(app) if it.shares(field)]):
        scene = overlay_texts(form.scene, _type_over(app, sharing[0], control, text))
        return with_form(app, replace(form, scene=scene))
    for each in list_owners(app, field):
        if member not in (each.key, EVERYONE) and (member or is_group(app)):
            continue
        if field.belongs == "status" and each.key and not app.draft.fix:
            app = type_figure(app, control, text, each.key)
        else:
            typed = overlay_texts(form.own.get(each.key, {}), _type_over(app, each, control, text))
            form = form.with_own(each.key, typed)
    return with_form(app, form)


def _type_over(app: App, question: Question, control: str, text: str) -> Texts:
    """Return all the controls of the field that was typed in, and of any that it stands in for."""
    field = app.rule.field(field_name(control))
    texts = type_into(
        {} if shares_unit(field) else keep_texts([field], question.texts), control, text
    )
    for each in app.rule.fields:
        if each.instead_of and text.strip("-− ") and control in (each.name, each.instead_of):
            texts[each.instead_of if control == each.name else each.name] = ""
    return texts


@action
def clear_input(app: App, name: str) -> App:
    if not (field := find_field(app, name)):
        return app
    form = app.form
    for each in list_questions(app):
        if each.shares(field):
            form = replace(form, scene=drop_texts([field], form.scene))
        else:
            form = form.with_own(each.key, drop_texts([field], form.own.get(each.key, {})))
    return with_form(app, form)


def change_unit(form: Form, game: str, unit: str, keeping: Field[object] | None = None) -> Form:
    """Every length stays as long as it was, but for one whose number the player is `keeping`."""

    def convert(texts: Texts) -> Texts:
        converted = dict(texts)
        for field in list_game_fields(game):
            if shares_unit(field) and field is not keeping and texts.get(field.name):
                shown = {**texts, unit_control(field): choose_unit(field, form.unit)}
                with suppress(InputError):  # a mistake stays as it was typed
                    length = field.read(gather_inputs([field], shown)[field.name], {})
                    converted[field.name] = write_length(field, length, choose_unit(field, unit))
        return converted

    if unit == form.unit:
        return form
    own = {key: convert(texts) for key, texts in form.own.items()}
    return replace(form, unit=unit, scene=convert(form.scene), own=own)


def set_picked(form: Form, game: str, picked: Sequence[str], grouped: bool) -> Form:
    """Whoever is no longer picked goes back to their saved numbers and their stored figures."""
    saved = [field for field in list_game_fields(game) if field.belongs in ("character", "status")]
    for key in form.own.keys() - {*picked, NOBODY}:
        form = form.with_own(key, drop_texts(saved, form.own[key]))
    return replace(form, picked=tuple(picked), grouped=grouped)


def drop_blanks(form: Form, fields: Fields) -> Form:
    """An input that has been emptied gives up its room on the form."""
    optional = {
        field.name for field in fields if not field.example and field.belongs != "character"
    }

    def tidy(texts: Texts) -> Texts:
        return {name: text for name, text in texts.items() if text.strip() or name not in optional}

    return replace(form, scene=tidy(form.scene)).with_own(NOBODY, tidy(form.own.get(NOBODY, {})))


def drop_borrowed_ruling(form: Form, ruling: str) -> Form:
    """A ruling that the player has chosen takes the place of a link's."""
    if not (borrowed := form.borrowed):
        return form
    rulings = {name: reading for name, reading in borrowed.rulings.items() if name != ruling}
    rest = replace(borrowed, rulings=rulings) if rulings or borrowed.tables else None
    return replace(form, borrowed=rest)
