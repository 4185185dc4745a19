"""When another tab has changed something first, its version stands."""

from collections.abc import Iterable, Mapping

from pyrules.campaign.storage import keys
from pyrules.campaign.storage.items import Change, Item, same
from pyrules.engine.frozen import replace

from .changes import keep
from .commands import CountLog, Reread, Save
from .session import Action, History, Revision, Session

_NEWS = "Another tab changed that first, so its version stands. Check it, and try again."


def given_up(session: Session, clashing: Iterable[str]) -> Session:
    """Each unsaved action that touched these keys goes whole, as does any that built on it."""
    lost = {each for key in clashing for each in with_twin(key)}
    back: dict[str, Item | None] = {}
    for history in session.histories.values():
        for action in _unsaved_actions(history, session.storage.unsaved):
            if any(each.key in lost or each.key in back for each in action.changes):
                back = {each.key: each.before for each in action.changes} | back
    session = keep(
        session, *(Change(key, session.campaign.item(key), back[key]) for key in back.keys() - lost)
    )
    unsaved = {key: each for key, each in session.storage.unsaved.items() if key not in lost}
    session = replace(
        session,
        histories={
            game: _without(past, {*lost, *back}) for game, past in session.histories.items()
        },
        storage=replace(session.storage, unsaved=unsaved, asked={}),
        revision=Revision(),
    )
    return session.then(Reread(tuple(sorted(lost))), CountLog(), Save()).saying(_NEWS)


def with_twin(key: str) -> tuple[str, ...]:
    """An entry and its working go together."""
    logged = keys.is_among(key, (keys.ENTRY, keys.WORKING))
    return keys.entry_keys(keys.name_of(key)) if logged else (key,)


def _unsaved_actions(history: History, unsaved: Mapping[str, Change]) -> list[Action]:
    """Oldest first, an undoing included. They are found by walking back to what is stored."""
    reached = {key: each.after for key, each in unsaved.items()}
    found = []
    for action in reversed([*history.done, *(each.reversed() for each in history.undone)]):
        if all(
            each.key in unsaved and not same(reached[each.key], unsaved[each.key].before)
            for each in action.changes
        ):
            reached |= {each.key: each.before for each in action.changes}
            found.append(action)
    return found[::-1]


def _without(history: History, touched: set[str]) -> History:
    """Nothing is left to redo, nor to undo where these keys are concerned."""
    return History(
        tuple(each for each in history.done if touched.isdisjoint(it.key for it in each.changes))
    )
