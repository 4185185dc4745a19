"""A character's editor: adding, changing, copying and deleting one."""

import htpy as h

from pyrules.campaign.characters import LONGEST_NAME, NOBODY, Character, make_character, number_name
from pyrules.campaign.drafts import Draft, Form, Pending
from pyrules.campaign.events import party
from pyrules.campaign.status import UNHURT, Status, fit_to
from pyrules.campaign.texts import Texts, drop_texts, field_name, keep_texts, overlay_texts
from pyrules.engine import ALREADY_DEAD, MONSTER, InputError
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..session.app import App, Dialog
from ..session.dialogs import dialog_frame, discard_dialog, type_in_dialog, with_parts, with_texts
from ..session.undo import join_last_steps
from ..widgets.actions import action, call, typing
from ..widgets.controls import control_region, make_control
from ..widgets.elements import (
    button,
    dialog_field,
    form_attributes,
    mistake_line,
    row,
    submit,
    switch,
)
from ..widgets.regions import Branch, Region, leaf
from ..widgets.texts import Fields, gather_inputs, list_examples, read_fields, write_texts
from .dice.attempts import make_attempts
from .dice.rolling import begin_roll
from .form.editing import list_game_fields, set_picked, with_form
from .form.figures import apply_typed
from .form.questions import is_group, list_picked
from .form.stages import start_fix

NEW = "new"  # in place of an id, for a character who is not yet saved
FIELDS_AT_ONCE = 2


class CharacterDialog(Dialog):
    character: str = NEW
    from_form: bool = False  # they are picked once they are saved
    takes_roll: str = ""  # the id of a roll for nobody, which becomes theirs

    def view(self, app: App) -> Region:
        fields, stored = catalogue.personal_fields(app.game_id), app.party.get(self.character)
        parsed = read_fields(fields, self.texts, {})
        if not app.mistake:  # an empty field is no mistake until they try to save
            mistakes = {name: it for name, it in parsed.mistakes.items() if self.text(it.name)}
            parsed = replace(parsed, mistakes=mistakes)
        controls = [
            with_parts(
                make_control(field, "dialog", typing(type_in_dialog), self.texts, parsed), self
            )
            for field in fields
        ]
        can_be_foe = bool(self.takes_roll or (stored and stored.extra))
        names = ["name", *(field.name for field in fields)]
        stray = app.mistake if app.mistake and field_name(app.mistake.name) not in names else None
        form = Branch(
            "character-form",
            leaf("character-name", _name, self.text("name"), app.mistake),
            leaf("character-foe", _foe, self.text("foe"), MONSTER in fields).styled("field")
            if can_be_foe
            else None,
            *[
                control_region(it).later(place >= FIELDS_AT_ONCE)
                for place, it in enumerate(controls)
            ],
            leaf(
                "character-end", _buttons, self.character if stored else "", self.is_edited, stray
            ).styled("actions"),
            tag="form",
            attributes={
                "class": "fields",
                **form_attributes(call(save_character), typing(type_in_dialog)),
            },
        )
        title = "Edit character" if stored else "New character"
        return dialog_frame(f"character-{self.character}", title, form)


def _name(name: str, mistake: InputError | None) -> h.Node:
    typed = {"autocapitalize": "words", "maxlength": str(LONGEST_NAME), "dir": "auto"}
    return dialog_field("name", "Name", name, mistake, "text", **typed)


def _foe(answer: str, can_be_monster: bool) -> h.Node:
    meaning = "Kept for this fight only" + (", and a monster." if can_be_monster else ".")
    label = h.span(class_="helped")["A foe ", h.small[meaning]]
    return switch("dialog-foe", "foe", label, answer == "yes", data_input=typing(switch_foe))


def _buttons(key: str, edited: bool, mistake: InputError | None) -> h.Node:
    others = key and [
        button("Delete", call(delete_character, key), "danger"),
        button("Copy", call(copy_character, key)),
    ]
    discarding = button("Discard changes", call(discard_dialog))
    return [mistake_line(mistake), row(discarding if edited else others, submit("Save"))]


@action
def switch_foe(app: App, control: str, answer: str) -> App:
    """A new foe is a monster too. One who is kept after all stays whatever they are."""
    if not isinstance(editor := app.dialog, CharacterDialog):
        return app
    monster = {MONSTER.name: answer} if editor.character == NEW else {}
    return with_texts(app, {**editor.texts, control: answer, **monster})


def _list_numbers(app: App, form: Form) -> Texts:
    fields = catalogue.personal_fields(app.game_id)
    return overlay_texts(list_examples(fields), keep_texts(fields, form.own.get(NOBODY, {})))


@action
def add_character(app: App, from_form: bool) -> App:
    """They start from the form's numbers only when nobody is picked."""
    texts = _list_numbers(app, app.form) if from_form and not list_picked(app) else {}
    return app.open(CharacterDialog(texts, texts, from_form=from_form)).focus("dialog-name")


def offer_roll(app: App) -> App:
    name = number_name("Faller", [each.name for each in app.party.values()], first=1)
    texts = {**_list_numbers(app, start_fix(app).form), "name": name, "foe": "no"}
    roll = app.last_roll.id if app.last_roll else ""
    return app.open(CharacterDialog(texts, texts, takes_roll=roll)).focus("dialog-name")


@action
def edit_character(app: App, key: str) -> App:
    character = party.find_character(app.campaign, key)
    texts = write_texts(catalogue.personal_fields(app.game_id), character.values)
    texts |= {"name": character.name, "foe": "yes" if character.extra else "no"}
    return app.open(CharacterDialog(texts, texts, character=key))


@action
def copy_character(app: App, key: str) -> App:
    original = party.find_character(app.campaign, key)
    name = number_name(original.name, [each.name for each in app.party.values()])
    changes = party.save_character(app.campaign, app.make_id(), replace(original, name=name))
    return app.close_all().record(f"adding {name}", changes).say(f"{name} added.", "undo")


@action
def delete_character(app: App, key: str) -> App:
    name = party.find_character(app.campaign, key).name
    app = app.close_all().record(f"deleting {name}", party.delete_character(app.campaign, key))
    return app.say(f"{name} deleted. Their results stay in the log.", "undo")


@action
def save_character(app: App) -> App:
    if not isinstance(editor := app.dialog, CharacterDialog):
        return app
    fields, app = catalogue.personal_fields(app.game_id), app.close_all()
    if stored := app.party.get(editor.character):
        return _save_edits(app, editor, stored, fields)
    key = app.make_id() if editor.character == NEW else editor.character
    inputs, is_foe = gather_inputs(fields, editor.texts), editor.text("foe") == "yes"
    character = make_character(editor.text("name"), app.game_id, inputs, is_foe)
    if editor.takes_roll:
        if not (app.last_roll and app.last_roll.id == editor.takes_roll):
            raise InputError("roll", "This is no longer the last roll, so it cannot be theirs.")
        app = start_fix(app)
    form, status = app.form, UNHURT
    if editor.from_form and (list_picked(app) or is_group(app)):
        picked = [*list_picked(app), key] if is_group(app) else [key]
        form = set_picked(form, app.game_id, picked, is_group(app))
    elif editor.from_form or editor.takes_roll:
        form, status = _take_nobodys_place(form, character, key)
    changes = party.save_character(app.campaign, key, character)
    changes.append(party.set_status(app.campaign, key, status))
    label = f"adding {character.name}"
    if not app.draft.fix:
        return app.record(label, changes, Draft(form) if editor.from_form else None)
    app = with_form(app.record(label, changes), form)  # Undo leaves a fix's form alone
    if editor.takes_roll:
        app = begin_roll(app, Pending(make_attempts(app), f"For {character.name}"))
    return app if app.draft.fix else join_last_steps(app, label)


def _save_edits(app: App, editor: CharacterDialog, stored: Character, fields: Fields) -> App:
    """Only what the editor changed is replaced, in case another tab has changed the rest."""
    key, name = editor.character, editor.text("name")
    changed = [
        it for it in fields if keep_texts([it], editor.texts) != keep_texts([it], editor.original)
    ]
    texts = drop_texts(changed, write_texts(fields, stored.values)) | keep_texts(
        changed, editor.texts
    )
    name = stored.name if name == editor.original.get("name") else name
    character = make_character(
        name, app.game_id, gather_inputs(fields, texts), editor.text("foe") == "yes"
    )
    app = app.record(
        f"editing {character.name}", party.save_character(app.campaign, key, character)
    )
    form = app.form.with_own(key, drop_texts(changed, app.form.own.get(key, {})))
    return app if form == app.form else with_form(app, form)


def _take_nobodys_place(form: Form, character: Character, key: str) -> tuple[Form, Status]:
    """Pick a new character, who takes the chips and the figures that were typed for nobody."""
    typed = {name: text for name, text in form.own.get(NOBODY, {}).items() if text.strip()}
    was_dead = typed.get(ALREADY_DEAD.name) == "yes"
    status, mistakes = apply_typed(Status(dead=was_dead), character, typed)
    for mistake in mistakes.values():
        raise InputError("figures", f"A figure on the form does not fit them. {mistake.problem}")
    chips = drop_texts(
        [it for it in list_game_fields(character.game) if it.belongs in ("character", "status")],
        typed,
    )
    form = form.with_own(NOBODY, {}).with_own(key, chips)
    return set_picked(form, character.game, [key], grouped=False), fit_to(status, character)
