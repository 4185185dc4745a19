"""Taking in what the database reports."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from pyrules.campaign.storage import keys
from pyrules.campaign.storage.indexes import Write
from pyrules.campaign.storage.items import (
    Change,
    Item,
    Row,
    check_house_rule,
    read_item,
    wordings_in,
)
from pyrules.campaign.storage.packing import Wordings, read_packed
from pyrules.engine import InputError
from pyrules.engine.frozen import replace

from ..widgets.message import World
from . import messages
from .changes import keep
from .clashes import given_up
from .commands import AskToPersist, CountLog, Reread, Save
from .session import Session


def update(session: Session, message: messages.StorageMessage, world: World) -> Session:
    storage = session.storage
    match message:
        case messages.RowsRead(rows):
            return absorb(session, rows, world)
        case messages.Found("once"):
            return replace(session, storage=replace(storage, finding=storage.finding - 1))
        case messages.Found(topic):
            return replace(
                session, storage=replace(storage, found={**storage.found, topic: message})
            )
        case messages.Written(changes):
            return _written(session, changes)
        case messages.Clashed(clashing):
            return given_up(session, clashing)
        case messages.StorageFailed() if storage.trouble in ("unconverted", "deleted"):
            return session  # only a reload ends these
        case messages.StorageFailed(trouble):
            return replace(session, storage=replace(storage, trouble=trouble))
        case messages.ChangedElsewhere(changed):
            # Whatever could not be saved may fit now.
            retry = [Save()] if storage.unsaved else []
            return _ask_again(session).then(Reread(changed), *retry, CountLog())
        case messages.LogCounted(entries):
            waiting = [each for key, each in storage.unsaved.items() if keys.ENTRY.has(key)]
            entries += sum(bool(each.after) - bool(each.before) for each in waiting)
            session = replace(session, storage=replace(storage, entries=entries))
            if storage.trouble == "refused" and not storage.unsaved:
                session = _untroubled(session)
            return _persisting(session) if entries or session.campaign.parties else session
        case _:
            assert_never(message)


def absorb(session: Session, rows: Sequence[Row], world: World) -> Session:
    """Hold these rows. One that cannot be read is moved aside, and reported."""
    wordings = wordings_in(rows)
    items: list[tuple[str, Item | None]] = []
    damaged = []
    for key, text in rows:
        held = session.campaign.item(key)
        # What is waiting to be written is newer than what was read.
        if key in session.storage.unsaved or keys.WORDING.has(key):
            continue
        if held.value is not None and held.text == text if held else text is None:
            continue
        try:
            items.append((key, None if text is None else _read(key, text, wordings)))
        except InputError:
            items.append((key, Item(None, text)))
            if not keys.WORKING.has(key):  # its entry stands, and says that it cannot be read
                damaged.append(key)
    if not items:
        return session
    sound = [(key, None if key in damaged else item) for key, item in items]
    session = replace(session, campaign=session.campaign.holding(sound))
    session = _set_aside(session, [(key, item) for key, item in items if key in damaged], world)
    house_changed = any(keys.is_among(key, keys.HOUSE_KINDS) for key, _ in items)
    return with_sound_house(session, world) if house_changed else session


def _read(key: str, text: str, wordings: Wordings) -> Item:
    """A working is written again with its wording, so that a journal can be read by itself."""
    item = read_item(key, text, wordings)
    if keys.WORKING.has(key):
        name = read_packed(text).wording
        item.needs = keys.WORDING(name), wordings[name]
    return item


def restored(writes: Sequence[Write]) -> tuple[Change, ...]:
    """The changes that a journal was made from."""
    wordings = wordings_in([(each.key, each.text) for each in writes])
    changes = []
    for write in writes:
        before = None if write.expected is None else Item(None, write.expected)
        try:
            after = None if write.text is None else _read(write.key, write.text, wordings)
        except InputError:
            after = Item(None, write.text)  # such as a damaged record on its way aside
        changes.append(Change(write.key, before, after))
    return tuple(each for each in changes if not keys.WORDING.has(each.key))


def with_sound_house(session: Session, world: World) -> Session:
    """The present game's house rules are checked here, so no other game need be loaded."""
    damaged: list[tuple[str, Item | None]] = []
    shared = any(table.shared for table in session.rule.tables)
    games = (session.game_id, keys.EVERY_GAME) if shared else (session.game_id,)
    for kind in keys.HOUSE_KINDS:
        for name, item in session.campaign.kinds.get(kind.word, {}).items():
            try:
                if name.partition("/")[0] in games:
                    check_house_rule(kind(name), item.value)
            except InputError:
                damaged.append((kind(name), item))
    return _set_aside(session, damaged, world)


def _set_aside(session: Session, items: list[tuple[str, Item | None]], world: World) -> Session:
    for key, item in items:
        aside = Change(keys.DAMAGED(str(world.now), key), None, item and Item(item.text))
        session = keep(session, Change(key, item, None), aside)
    damaged = session.storage.damaged + len(items)
    return replace(session, storage=replace(session.storage, damaged=damaged)) if items else session


def _written(session: Session, changes: Iterable[Change]) -> Session:
    unsaved = dict(session.storage.unsaved)
    of_the_campaign = uncovers = False
    for each in changes:
        newer = unsaved.pop(each.key, each)
        if newer.after is not each.after:
            unsaved[each.key] = Change(each.key, each.after, newer.after)
        of_the_campaign |= keys.is_among(each.key, keys.BACKUP_KINDS)
        uncovers |= bool(each.before) and keys.ENTRY.has(each.key)
    if session.storage.trouble == "refused":
        session = session.then(CountLog())
    session = _untroubled(replace(session, storage=replace(session.storage, unsaved=unsaved)))
    # An entry that changed or went may have been hiding others from a query.
    session = _ask_again(session) if uncovers else session
    return _persisting(session) if of_the_campaign else session


def _untroubled(session: Session) -> Session:
    if session.storage.trouble == "refused":  # so was reading, perhaps since the launch
        session = _ask_again(session).then(Reread())
    return replace(session, storage=replace(session.storage, trouble=""))


def _ask_again(session: Session) -> Session:
    return replace(session, storage=replace(session.storage, asked={}))


def _persisting(session: Session) -> Session:
    """Asked for only once there is something to lose: some browsers put it to the player."""
    if session.storage.persisting:
        return session
    return replace(session, storage=replace(session.storage, persisting=True)).then(AskToPersist())
