"""A new roll whose dice were half entered goes on from the statuses that its people now have."""

from ...engine import HP, MAX_HP, TEMP_HP
from ...engine.frozen import replace
from ...engine.inputs.reading import written
from ..characters import NOBODY, Character
from ..drafts import Attempt
from ..status import Status, fit_to, write_inputs
from ..storage.loaded import Party
from ..texts import drop_texts, keep_texts
from . import format_2
from .device_records import OldAttempt, OldPending
from .forms import list_kept_elsewhere, set_up
from .party import OldCampaign


def strip_attempt(old: Attempt, character: str = NOBODY) -> Attempt:
    return Attempt(old.rule, old.inputs, old.house, old.rolls, character, old.who)


def list_still_here(pending: OldPending, party: Party) -> list[OldAttempt]:
    """Return the attempts in the party's order. If nobody in it is left, the first is nobody's."""
    by_character = {each.character: each for each in pending.attempts}
    attempts = [by_character[key] for key in party if key in by_character]
    return attempts or [replace(each, character=NOBODY) for each in pending.attempts[:1]]


def take_typed_figures(attempt: OldAttempt, status: Status, campaign: OldCampaign) -> Status:
    """Store the hit points that were typed for the roll, as typing them now would."""
    past, typed = campaign.pasts[attempt.character], format_2.read_typed(attempt.inputs)
    is_given = attempt.gives
    if campaign.version == 2 and status.figures.get(HP.name) != 0:
        # A figure that their last fall had too was only left over on the form.
        last = [campaign.find_inputs(fall) for fall in format_2.list_falls(past)[-1:]]
        is_given = all(it.get(HP.name) != attempt.inputs.get(HP.name) for it in last)
    if not is_given or HP.name not in typed:
        return status
    figures = {field.name: typed.get(field.name, 0) for field in (HP, TEMP_HP)}
    return fit_to(replace(status, figures=figures), past.character)


def restart_attempt(old: OldAttempt, character: Character | None, status: Status) -> Attempt:
    """Return the attempt with just the figures that the form will now give it."""
    fields, inputs = set_up(old).rule.fields, dict(old.inputs)
    if character:
        theirs = list_kept_elsewhere(fields)
        present = {**character.values, **write_inputs(status, character)}
        inputs = drop_texts(theirs, inputs) | keep_texts(theirs, present)
    setup = set_up(replace(old, inputs=inputs))
    values = dict(setup.given)
    if MAX_HP.name in values:
        values.setdefault(HP.name, values[MAX_HP.name])
    inputs = written(setup.rule.relevant(values), values)
    return strip_attempt(replace(old, inputs=inputs), old.character)
