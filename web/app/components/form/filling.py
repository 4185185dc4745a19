"""Filling the form from a link, a place or the roll that leads on to another."""

from collections.abc import Sequence

from pyrules.campaign.characters import NOBODY
from pyrules.campaign.drafts import Form
from pyrules.campaign.house import House
from pyrules.campaign.texts import Texts, drop_texts, keep_texts, overlay_texts
from pyrules.engine import Inputs, Multiplier, Option, Rule, factor_text
from pyrules.engine.frozen import replace
from pyrules.engine.rules.tables import read_tables

from ...widgets.lengths import choose_unit, shares_unit, write_length
from ...widgets.texts import Fields, read_fields, unit_control, write_texts
from .editing import change_unit, set_picked


def fill_in(
    form: Form, rule: Rule, inputs: Texts, people: Sequence[str], emptied: Fields = ()
) -> Form:
    """Put inputs on a rule's form, for these people, once the `emptied` fields are cleared."""
    texts = write_texts(rule.fields, inputs)
    values = read_fields(rule.fields, texts, read_tables(rule.tables, None)[1]).values
    for field in rule.fields:
        if shares_unit(field) and field.name in texts:
            unit, length = choose_unit(field, form.unit), Inputs(values).optional(field)
            if texts.pop(unit_control(field), field.unit) != unit and length is not None:
                texts[field.name] = write_length(field, length, unit)
    shared = [field for field in rule.fields if field.owner(Inputs(values)) == "scene"]
    scene = drop_texts([field for field in shared if field in emptied], form.scene)
    form = replace(form, rule=rule.id, scene=overlay_texts(scene, keep_texts(shared, texts)))
    for key in people:
        own = drop_texts(emptied, form.own.get(key, {}))
        form = form.with_own(key, overlay_texts(own, drop_texts(shared, texts)))
    return form


def fill_from_link(form: Form, rule: Rule, inputs: Texts) -> Form:
    """The form becomes nobody's, in the link's unit. What is required and not given stays."""
    form = set_picked(form, rule.game.id, (), grouped=False)
    if rule.curve and (length := write_texts([rule.curve.field], inputs)):
        form = change_unit(form, rule.game.id, length.get(unit_control(rule.curve.field), ""))
    return fill_in(form, rule, inputs, [NOBODY], [it for it in rule.fields if not it.required])


def translate_surfaces(rule: Rule, inputs: Texts, theirs: House, ours: House) -> Texts:
    """A surface that only their house has becomes its number, which ours can roll with."""
    fields = [field for field in rule.fields if isinstance(field, Multiplier)]
    here, there = (
        read_fields(fields, inputs, read_tables(rule.tables, each.narrow_to(rule).tables)[1])
        for each in (ours, theirs)
    )
    numbers = {
        name: factor_text(option.times)
        for name, option in there.values.items()
        if name in here.mistakes and isinstance(option, Option)
    }
    return {**inputs, **numbers}
