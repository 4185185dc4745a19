"""Loading as much of the log as the screen needs, and letting go of the rest."""

from collections.abc import Iterable

from pyrules.campaign.drafts import Logged
from pyrules.campaign.health import has_hit_points
from pyrules.campaign.storage import keys, needs
from pyrules.campaign.storage.indexes import Between, Exactly, Query, starting_with
from pyrules.campaign.storage.loaded import Campaign, Record
from pyrules.engine import MAX_HP
from pyrules.engine.frozen import replace
from pyrules.games import catalogue

from ..widgets.memo import remembered, remembered_for_each
from ..widgets.message import Message
from .commands import Find
from .messages import Topic
from .session import Session

HURTS_COUNTED, HURTS_LISTED = 3, 12  # a character's latest wounding entries, shut and open
SPARE_ITEMS = 200  # held beyond what is needed, before any are let go
_USES_READ = 50


@remembered
def party_queries(game: str, campaign: Campaign, opened: frozenset[str]) -> tuple[Query, ...]:
    """Their number follows the party's size, however long the log is."""
    party, now = campaign.party(game), campaign.clock(game)
    queries: list[Query] = [starting_with("cause", game, now.tick, last=_USES_READ)]
    for key, character in party:
        queries += needs.for_conditions(campaign, key, now)
        queries += needs.for_last_fall(campaign, key, game)
        if has_hit_points(catalogue.game(game)):
            queries.append(needs.for_hit_points(key, campaign.record(key, character)))
        else:
            hurts = HURTS_LISTED if key in opened else HURTS_COUNTED
            queries += needs.for_wounds(campaign, key, now, hurts)
    return tuple(queries) if party else ()


def is_loaded(session: Session, key: str) -> bool:
    """Whether their harm can be shown, and their hit points rolled with."""
    character, found = session.character(key), session.storage.found.get("party")
    if not (character and found):
        return False
    return _is_covered(key, session.campaign.record(key, character), found.queries)


@remembered_for_each
def _is_covered(key: str, record: Record, queries: tuple[Query, ...]) -> bool:
    needed = needs.falls_that_matter(record)
    return any(
        isinstance(query, Between)
        and (query.index, query.low) == ("hurt", (key,))
        and query.last >= needed
        for query in queries
    )


def party_is_loaded(session: Session) -> bool:
    return all(is_loaded(session, key) for key, _ in session.party)


def _showing(session: Session) -> tuple[str, ...]:
    draft = session.draft
    entries = list(draft.card.entries) if isinstance(draft.card, Logged) else []
    if draft.pending and draft.pending.purpose == "revise":
        entries += [attempt.entry for attempt in draft.pending.attempts]
    entries += [key for each in (session.dialog, session.behind) if each for key in each.entries]
    return tuple(key for entry in entries for key in keys.entry_keys(entry))


def given_away(session: Session) -> list[str]:
    """The entries that show, and may still have the numbers of whoever they were rolled for."""
    card, given = session.draft.card, [session.revision.given]
    if isinstance(card, Logged):
        for key, person in zip(card.entries, card.people, strict=False):
            entry = session.campaign.get(keys.ENTRY(key))
            given += [key] if entry and entry.character != person else []
    return given


def _has_another_maximum(campaign: Campaign, key: str) -> bool:
    entry, working = campaign.get(keys.ENTRY(key)), campaign.get(keys.WORKING(key))
    if not (entry and working and (owner := campaign.character(entry.character))):
        return False
    return working.result.inputs.get(MAX_HP.name) != owner.values.get(MAX_HP.name)


def with_doubtful_hit_points(session: Session) -> list[str]:
    """The entries that show, and did not start from their owner's own hit points."""
    card = session.draft.card
    shown = card.entries if isinstance(card, Logged) else ()
    return given_away(session) + [
        key for key in shown if _has_another_maximum(session.campaign, key)
    ]


def _earlier_queries(session: Session) -> tuple[Query, ...]:
    campaign = session.campaign
    entries = [campaign.get(keys.ENTRY(key)) for key in with_doubtful_hit_points(session)]
    return tuple(
        query
        for entry in filter(None, entries)
        for query in needs.for_hit_points_before(campaign, entry.character, entry.time)
    )


def knows_earlier_hit_points(session: Session) -> bool:
    """Those that the owner of each doubtful entry had just before it."""
    queries = _earlier_queries(session)
    return not (queries and is_loading(session, "earlier", queries))


def is_loading(session: Session, topic: Topic, queries: tuple[Query, ...]) -> bool:
    """For the first time: asking the same again does not count."""
    found = session.storage.found.get(topic)
    return not found or found.queries != queries


def is_loading_what_shows(session: Session) -> bool:
    return is_loading(session, "showing", (Exactly(_showing(session)),))


def load(session: Session, opened: frozenset[str], log: tuple[Query, ...]) -> Session:
    """`opened` are the characters whose wounds are listed, and `log` is the Log's page."""
    storage = session.storage
    topics: dict[Topic, tuple[Query, ...]] = {
        "showing": (Exactly(_showing(session)),),
        "earlier": _earlier_queries(session),
        "log": log,
        "party": party_queries(session.game_id, session.campaign.without_drafts(), opened),
    }
    finds = [
        Find(topic, each) for topic, each in topics.items() if each != storage.asked.get(topic)
    ]
    if finds:
        return replace(session, storage=replace(storage, asked=topics)).then(*finds)
    settled = all(
        topic in storage.found and storage.found[topic].queries == each
        for topic, each in topics.items()
    )
    busy = storage.unsaved or storage.finding
    return _without_spare_entries(session) if settled and not busy else session


def after_finding(session: Session, queries: Iterable[Query], message: Message) -> Session:
    """Send the message once all that the queries find is in memory."""
    storage = replace(session.storage, finding=session.storage.finding + 1)
    return replace(session, storage=storage).then(Find("once", tuple(queries), message))


def _without_spare_entries(session: Session) -> Session:
    campaign, found = session.campaign, session.storage.found
    held = len(campaign.items_of(keys.ENTRY)) + len(campaign.items_of(keys.WORKING))
    actions = [each for past in session.histories.values() for each in (*past.done, *past.undone)]
    lasting = [each.keys for each in found.values()]
    if held <= SPARE_ITEMS + sum(map(len, lasting)) + sum(len(each.changes) for each in actions):
        return session
    needed = {change.key for each in actions for change in each.changes}.union(*lasting)
    spare = [
        (key, None)
        for key in campaign.held_keys()
        if keys.is_among(key, keys.LOG_KINDS) and key not in needed
    ]
    return replace(session, campaign=campaign.holding(spare))
