"""A result's inputs, changed and compared."""

from pyrules.campaign.characters import Texts, texts_of
from pyrules.campaign.drafts import Attempt
from pyrules.campaign.house import House
from pyrules.engine import Field, Multiplier, Rule
from pyrules.engine.frozen import replace
from pyrules.engine.inputs.reading import read_inputs
from pyrules.engine.rules.tables import read_tables
from pyrules.games import catalogue

from ...session.drafts import HEALTH
from ...session.session import Session
from ...widgets.texts import ParsedForm, read_rule, texts_for


def all_texts(attempt: Attempt) -> dict[str, str]:
    """With the character's numbers that it did not need, since a correction may."""
    fields = catalogue.find_rule(attempt.rule).fields
    return texts_for(fields, {**attempt.unneeded, **attempt.inputs})


def with_inputs(session: Session, attempt: Attempt, texts: Texts) -> Attempt:
    rule = catalogue.find_rule(attempt.rule)
    house = knowing_surfaces(session, rule, attempt.house, texts)
    return with_parsed(replace(attempt, house=house), read_rule(rule, texts, house))


def with_parsed(attempt: Attempt, parsed: ParsedForm) -> Attempt:
    if parsed.mistakes:
        raise next(iter(parsed.mistakes.values()))
    gives = texts_of(HEALTH, parsed.inputs) != texts_of(HEALTH, attempt.inputs)
    return replace(attempt, inputs=parsed.inputs, unneeded=parsed.unneeded, gives=gives)


def knowing_surfaces(session: Session, rule: Rule, house: House, texts: Texts | None) -> House:
    """With the surface that is named, or with all, if the house has added it since."""
    for field in rule.fields:
        if isinstance(field, Multiplier):
            table, built = field.table.name, read_tables(rule.tables, house.tables)[1]
            known = {option.name for option in field.options(built)}
            added = {
                name: times
                for name, times in session.campaign.house(rule.game.id)
                .tables.get(table, {})
                .items()
                if name not in known and (texts is None or name == texts.get(field.name))
            }
            if added:
                house = house.overlaid(House({}, {table: {**house.tables.get(table, {}), **added}}))
    return house


def differences(before: Attempt, after: Attempt) -> list[str]:
    if before.inputs == after.inputs:
        return []
    rule = catalogue.find_rule(after.rule)
    tables = read_tables(rule.tables, after.house.tables)[1]
    old, new = (
        read_inputs(rule.fields, {**each.unneeded, **each.inputs}, tables)[0]
        for each in (before, after)
    )

    def shown(field: Field[object], values: dict[str, object]) -> str:
        return field.shown(values[field.name]) if field.name in values else field.default_text

    changes = [(field, shown(field, old), shown(field, new)) for field in rule.relevant(new)]
    return [f"{field.label}: {was} to {now}" for field, was, now in changes if was != now]
