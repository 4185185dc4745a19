"""An entry can no longer be corrected, so a correction under way goes on as a link's fix."""

from random import SystemRandom

from ...engine.frozen import replace
from ...engine.play.replay import replay
from ...games import catalogue
from ..drafts import Attempt, Draft, Fix
from ..entries import Working
from ..house import House
from ..texts import Texts, keep_texts
from .device_records import OldDraft
from .dice import strip_attempt
from .forms import convert_form, set_up

_RULING_CONTROL = "entry.ruling."


def link_to(working: Working, who: str, texts: Texts) -> Attempt:
    """Return an entry as its link would be, under the rulings typed if its dice are enough."""
    result = working.result
    house = House(result.rulings, result.tables)
    logged = Attempt(result.rule, result.inputs, house, working.rolls, who=who)
    rulings = {name: texts.get(_RULING_CONTROL + name, it) for name, it in result.rulings.items()}
    ruled = replace(logged, house=replace(house, rulings=rulings))
    return ruled if replay(set_up(ruled), ruled.rolls).finished else finish_link(logged)


def finish_link(old: Attempt) -> Attempt:
    """Roll whatever dice it lacks, as opening a link now does."""
    played = replay(set_up(old), old.rolls, SystemRandom())
    if played.missing:
        raise played.missing
    return replace(strip_attempt(old), rolls=played.kept)


def start_fixing(draft: Draft, linked: Attempt, texts: Texts) -> Draft:
    rule = catalogue.find_rule(linked.rule)
    typed = OldDraft(rule.id, keep_texts(rule.fields, texts))
    fix = Fix(convert_form(typed, rule.game.id, {}, {}))
    return Draft(draft.form, answering=True, linked=linked, fix=fix)
