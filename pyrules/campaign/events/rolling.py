"""Making a roll, and fixing one, which is to take it back and make it again."""

from collections.abc import Callable, Sequence

from ...engine.frozen import Frozen
from ...games import catalogue
from ..characters import NOBODY
from ..drafts import Form
from ..entries import Entry, Working
from ..last_roll import LastRoll, Rolled
from ..status import Status, mark_tested, take_result
from ..storage import keys
from ..storage.items import Change, Item
from ..storage.loaded import Campaign
from ..texts import drop_texts
from .party import set_status


class Played(Frozen):
    """This is one person's finished result, and the status that it started from."""

    character: str
    working: Working
    before: Status
    tests: str = ""  # the name of the injury that it put to the test


def find_earlier(last: LastRoll | None, character: str, people: int) -> Rolled | None:
    """Return whose dice someone has in a fix: their own, or a lone faller's whom they replace."""
    if last and len(last.people) == people == 1:
        return last.people[0]
    return last.find(character) if last else None


def make_roll(
    campaign: Campaign,
    form: Form,
    everyone: Sequence[Played],
    fixed: LastRoll | None,
    time: int,
    room: int,
    new_id: Callable[[], str],
) -> LastRoll:
    """Make the record of a roll. `room` is how many more entries the log can hold."""
    rule, people = catalogue.find_rule(form.rule), []
    figures = [field for field in rule.fields if field.belongs == "status"]
    start = fixed.people[0].entry.time if fixed else time
    for place, played in enumerate(everyone):
        key, result, after = played.character, played.working.result, played.before
        earlier, character = find_earlier(fixed, key, len(everyone)), campaign.character(key)
        entry = Entry(
            time=earlier.entry.time if earlier else start + place,  # a group keeps its order
            game=rule.game.id,
            at=campaign.clock(rule.game.id),
            title=result.title,
            sentence=result.sentence,
            brief=result.brief,
            rule=rule.id,
            character=key,
            who=character.name if character else "",
            marks=tuple(result.marks),
        )
        if character:
            after = mark_tested(take_result(played.before, character, result), played.tests)
            form = form.with_own(key, drop_texts(figures, form.own.get(key, {})))
        entry_id = earlier.entry_id if earlier else new_id() if place < room else ""
        numbers = character.values if character else {}
        people.append(Rolled(entry, played.working, entry_id, numbers, played.before, after))
    return LastRoll(new_id(), form, tuple(people))


def _list_logged(roll: LastRoll | None) -> dict[str, Item]:
    items: dict[str, Item] = {}
    for each in roll.people if roll else ():
        if each.entry_id:
            items[keys.ENTRY(each.entry_id)] = Item(each.entry)
            items[keys.WORKING(each.entry_id)] = Item(each.working)
    return items


def store_roll(
    campaign: Campaign, game: str, roll: LastRoll | None, taken_back: LastRoll | None
) -> list[Change]:
    """Take one roll back and make another, as one event. Either may be missing."""
    statuses = {it.entry.character: it.before for it in (taken_back.people if taken_back else ())}
    statuses |= {it.entry.character: it.after for it in (roll.people if roll else ())}
    old, new = _list_logged(taken_back), _list_logged(roll)
    return [
        campaign.change(keys.LAST_ROLL(game), roll),
        *(set_status(campaign, key, each) for key, each in statuses.items() if key != NOBODY),
        *(Change(key, old.get(key), new.get(key)) for key in {**old, **new}),
    ]


def end_moments(roll: LastRoll) -> Form:
    """Return the roll's form without what the roll ended, such as a spell. Nobody's stays."""
    form, fields = roll.form, catalogue.find_rule(roll.form.rule).fields
    for each in roll.people:
        if key := each.entry.character:
            ended = [field for field in fields if field.name in each.working.result.carried]
            form = form.with_own(key, drop_texts(ended, form.own.get(key, {})))
    return form


def explain_unfixable(campaign: Campaign, roll: LastRoll) -> str:
    """Say what has happened since the roll that rules out a fix. It is empty if nothing has."""
    first = roll.people[0].entry
    now = campaign.clock(first.game)
    if roll.imported_since:
        return "A backup has been imported since"
    if now != first.at:
        return (
            "The clock has moved since" if now.fight == first.at.fight else "A new fight has begun"
        )
    for each in roll.people:
        key, character = each.entry.character, campaign.character(each.entry.character)
        if key and not character:
            return f"{each.entry.who} has been deleted"
        if character and character.values != each.numbers:
            return f"{character.name}'s numbers have been edited since"
        if character and campaign.status(key) != each.after:
            return f"{character.name}'s status has changed since"
    return ""
