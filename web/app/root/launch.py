"""From what was stored and what was done before Python, to the first state."""

from collections.abc import Sequence

from pyrules.campaign.storage.indexes import Write
from pyrules.campaign.storage.items import Row
from pyrules.engine.frozen import Frozen
from pyrules.games import catalogue

from ..session import storage
from ..session.changes import kept_unsaved
from ..session.commands import CountLog
from ..session.messages import Trouble
from ..session.session import Session, Storage
from ..widgets.message import Report, World
from .model import AnyMessage, GoTo, State
from .reopening import reopened, with_dialog_kept
from .restoring import with_sound_draft
from .update import Updated, handled, with_commands


class Launch(Frozen):
    """What the page hands over as Python starts."""

    home: str
    rule: str  # the form that was showing
    address: str
    rows: Sequence[Row] = ()
    unwritten: Sequence[Write] = ()  # cut short by a reload, or refused by full storage
    trouble: Trouble = ""
    damaged: int = 0
    early: Sequence[tuple[str, AnyMessage]] = ()  # each with the rule whose form it came from


def launch(start: Launch, world: World) -> Updated:
    """What was typed early beats a link, which beats the stored draft, which beats the example."""
    rule, stored = (
        catalogue.find_rule(start.rule),
        Storage(trouble=start.trouble, damaged=start.damaged),
    )
    session = storage.absorb(Session(rule.game.id, start.home, storage=stored), start.rows, world)
    state = State(with_sound_draft(kept_unsaved(session, storage.restored(start.unwritten))))
    for address in dict.fromkeys((rule.id, start.address)):
        state = handled(state, GoTo(address), world)
    for shown, message in start.early:
        if shown != state.session.rule.id and not isinstance(message, Report):
            state = handled(state, GoTo(shown), world)
        state = handled(state, message, world)
    session = state.session if state.session.dialog else with_dialog_kept(reopened(state.session))
    return with_commands(state.having(session.then(CountLog())))
