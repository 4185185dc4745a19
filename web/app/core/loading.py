"""Loading as much of the log as the screen needs, and letting go of the rest."""

from collections.abc import Iterable

from pyrules.campaign.drafts import Logged
from pyrules.campaign.health import has_hit_points
from pyrules.campaign.storage import keys, needs
from pyrules.campaign.storage.indexes import Between, Exactly, Query, starting_with
from pyrules.campaign.storage.loaded import Campaign
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..party.model import HURTS_COUNTED, HURTS_LISTED, member_fold
from ..widgets.memo import remembered
from ..widgets.message import Message
from .commands import Find
from .messages import Topic
from .state import State

SPARE_ITEMS = 200  # held beyond what is needed, before any are let go
_USES_READ = 50


@remembered
def _party_queries(game: str, campaign: Campaign, folds: frozenset[str]) -> tuple[Query, ...]:
    """Their number follows the party's size, however long the log is."""
    party, now = campaign.party(game), campaign.clock(game)
    queries: list[Query] = [starting_with("cause", game, now.tick, last=_USES_READ)]
    for key, _ in party:
        queries += needs.for_conditions(campaign, key, now)
        queries += needs.for_last_fall(campaign, key, game)
        if has_hit_points(catalogue.game(game)):
            queries.append(needs.for_hit_points(campaign, key))
        else:
            hurts = HURTS_LISTED if member_fold(key) in folds else HURTS_COUNTED
            queries += needs.for_wounds(campaign, key, now, hurts)
    return tuple(queries) if party else ()


def is_loaded(state: State, character: str) -> bool:
    """Whether their harm can be shown, and their hit points rolled with."""
    found = state.storage.found.get("party")
    needed = needs.falls_that_matter(state.campaign, character)
    return any(
        isinstance(query, Between)
        and (query.index, query.low) == ("hurt", (character,))
        and query.last >= needed
        for query in (found.queries if found else ())
    )


def party_is_loaded(state: State) -> bool:
    return all(is_loaded(state, key) for key, _ in state.party)


def _showing(state: State) -> tuple[str, ...]:
    draft = state.draft
    entries = list(draft.card.entries) if isinstance(draft.card, Logged) else []
    if draft.pending and draft.pending.purpose == "revise":
        entries += [attempt.entry for attempt in draft.pending.attempts]
    entries += [key for each in (state.dialog, state.behind) if each for key in each.entries]
    return tuple(key for entry in entries for key in keys.entry_keys(entry))


def wanted(state: State) -> dict[Topic, tuple[Query, ...]]:
    party = _party_queries(state.game_id, state.campaign.without_drafts(), state.folds)
    topics: dict[Topic, tuple[Query, ...]] = {"showing": (Exactly(_showing(state)),)}
    return topics | {
        "log": state.log.queries(state.game_id) if state.screen == "log" else (),
        "party": party,
    }


def is_loading(state: State, topic: Topic) -> bool:
    """For the first time: asking the same again does not count."""
    found = state.storage.found.get(topic)
    if topic == "showing":
        return not found or found.queries != (Exactly(_showing(state)),)
    return not found or (topic == "log" and found.queries != state.log.queries(state.game_id))


def load(state: State) -> State:
    topics, storage = wanted(state), state.storage
    finds = [
        Find(topic, each) for topic, each in topics.items() if each != storage.asked.get(topic)
    ]
    if finds:
        return replace(state, storage=replace(storage, asked=topics)).then(*finds)
    settled = all(
        topic in storage.found and storage.found[topic].queries == each
        for topic, each in topics.items()
    )
    busy = storage.unsaved or storage.finding
    return _without_spare_entries(state) if settled and not busy else state


def after_finding(state: State, queries: Iterable[Query], message: Message) -> State:
    """Send the message once all that the queries find is in memory."""
    storage = replace(state.storage, finding=state.storage.finding + 1)
    return replace(state, storage=storage).then(Find("once", tuple(queries), message))


def _without_spare_entries(state: State) -> State:
    campaign, found = state.campaign, state.storage.found
    held = len(campaign.items_of(keys.ENTRY)) + len(campaign.items_of(keys.WORKING))
    actions = [each for past in state.histories.values() for each in (*past.done, *past.undone)]
    lasting = [each.keys for each in found.values()]
    if held <= SPARE_ITEMS + sum(map(len, lasting)) + sum(len(each.changes) for each in actions):
        return state
    needed = {change.key for each in actions for change in each.changes}.union(*lasting)
    spare = [
        (key, None)
        for key in campaign.held_keys()
        if keys.is_among(key, keys.LOG_KINDS) and key not in needed
    ]
    return replace(state, campaign=campaign.holding(spare))
