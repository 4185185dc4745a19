"""From an old draft's form to today's."""

from collections.abc import Sequence

from ...engine import MAX_HP, MONSTER, Inputs, Length, Setup
from ...engine.frozen import replace
from ...engine.inputs.reading import read_inputs
from ...games import catalogue
from ..characters import NOBODY
from ..drafts import Attempt, Form
from ..storage.loaded import Party
from ..texts import Texts, drop_texts, keep_texts, overlay_texts
from .device_records import OldDraft
from .units import Fields, choose_unit, read_length, write_examples, write_in_unit

ONCE_THE_SCENES = ("first_part", "controlled", "injury", "reaction")  # until format 3


def list_fields(game: str, first: str = "") -> Fields:
    """Return each of a game's inputs once, starting with those of the rule `first`."""
    rules = sorted(catalogue.rules_of(game), key=lambda rule: rule.id != first)
    return list({field.name: field for rule in rules for field in rule.fields}.values())


def list_kept_elsewhere(fields: Fields) -> Fields:
    """Return the inputs that a character now takes only from their status or their editor."""
    return [it for it in fields if it.belongs == "status" or it in (MAX_HP, MONSTER)]


def convert_form(
    old: OldDraft, game: str, party: Party, units: Texts, attempts: Sequence[Attempt] = ()
) -> Form:
    """With `attempts`, whose dice are half entered, the form asks just what they do."""
    fields = list_fields(game, old.rule)
    texts = overlay_texts(write_examples(fields, units), old.texts)
    form, unit = _sort_by_owner(old, texts, fields, party), choose_unit(fields, texts)
    if attempts:
        picked = tuple(each.character for each in attempts if each.character != NOBODY)
        grouped = len(picked) > 1 or (form.grouped and bool(picked))
        form = replace(form, rule=attempts[0].rule, picked=picked, grouped=grouped)
    for attempt in attempts:
        saved = party[attempt.character].values if attempt.character in party else {}
        form = _fill_from(form, attempt, saved)
    for key, typed in form.own.items():
        if key != NOBODY:
            typed = _drop_saved(fields, typed, party[key].values, unit)
        form = form.with_own(key, write_in_unit(fields, typed, unit))
    return replace(form, scene=write_in_unit(fields, form.scene, unit), unit=unit)


def _sort_by_owner(old: OldDraft, texts: Texts, fields: Fields, party: Party) -> Form:
    shared = [field for field in fields if field.belongs == "scene"]
    grouped = old.grouped and len(party) > 1
    picked = tuple(key for key in old.picked if key in party)[: None if grouped else 1]
    own = {key: typed for key, typed in old.own.items() if key in party}
    own[NOBODY] = overlay_texts(drop_texts(shared, texts), old.own.get(NOBODY, {}))
    for key in picked or (NOBODY,):
        overrides = old.overrides if key != NOBODY and not grouped else {}
        own[key] = {**_keep_everyones(fields, old.texts), **overrides, **own.get(key, {})}
    return Form(old.rule, keep_texts(shared, texts), "", picked, grouped, own, old.borrowed)


def _keep_everyones(fields: Fields, texts: Texts) -> Texts:
    """Return what format 2 applied to whoever was picked, and is now each person's own."""
    moved = [field for field in fields if field.name in ONCE_THE_SCENES]
    inputs = Inputs(read_inputs(moved, keep_texts(moved, texts), {})[0])
    return keep_texts([*moved, *(it for it in fields if it.owner(inputs) != it.belongs)], texts)


def _drop_saved(fields: Fields, typed: Texts, saved: Texts, unit: str) -> Texts:
    typed, saved = (write_in_unit(fields, each, unit) for each in (typed, saved))
    same = [it for it in fields if keep_texts([it], typed) == keep_texts([it], saved)]
    return drop_texts([*same, *list_kept_elsewhere(fields)], typed)


def set_up(attempt: Attempt) -> Setup:
    rule = catalogue.find_rule(attempt.rule)
    return Setup(rule, attempt.inputs, attempt.house.rulings, attempt.house.tables)


def _fill_from(form: Form, attempt: Attempt, saved: Texts) -> Form:
    setup = set_up(attempt)
    scene, own = form.scene, form.own.get(attempt.character, {})
    for field in setup.rule.relevant(setup.given):
        is_shared = field.owner(setup) == "scene"
        typed = scene if is_shared else own
        if isinstance(field, Length) and read_length(field, typed) == setup.given.get(field.name):
            continue  # the player's 10 m would come back as 9.8
        blank = {field.name: ""} if keep_texts([field], saved) else {}
        typed = drop_texts([field], typed) | (keep_texts([field], attempt.inputs) or blank)
        scene, own = (typed, own) if is_shared else (scene, typed)
    return replace(form, scene=scene).with_own(attempt.character, own)
