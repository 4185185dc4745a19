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
from .state import State


def update(state: State, message: messages.StorageMessage, world: World) -> State:
    storage = state.storage
    match message:
        case messages.RowsRead(rows):
            return absorb(state, rows, world)
        case messages.Found("once"):
            return replace(state, storage=replace(storage, finding=storage.finding - 1))
        case messages.Found(topic):
            return replace(state, storage=replace(storage, found={**storage.found, topic: message}))
        case messages.Written(changes):
            return _written(state, changes)
        case messages.Clashed(clashing):
            return given_up(state, clashing)
        case messages.StorageFailed() if storage.trouble in ("unconverted", "deleted"):
            return state  # only a reload ends these
        case messages.StorageFailed(trouble):
            return replace(state, storage=replace(storage, trouble=trouble))
        case messages.ChangedElsewhere(changed):
            # Whatever could not be saved may fit now.
            retry = [Save()] if storage.unsaved else []
            return _ask_again(state).then(Reread(changed), *retry, CountLog())
        case messages.LogCounted(entries):
            waiting = [each for key, each in storage.unsaved.items() if keys.ENTRY.has(key)]
            entries += sum(bool(each.after) - bool(each.before) for each in waiting)
            state = replace(state, storage=replace(storage, entries=entries))
            if storage.trouble == "refused" and not storage.unsaved:
                state = _untroubled(state)
            return _persisting(state) if entries or state.campaign.parties else state
        case _:
            assert_never(message)


def absorb(state: State, rows: Sequence[Row], world: World) -> State:
    """Hold these rows. One that cannot be read is moved aside, and reported."""
    wordings = wordings_in(rows)
    items: list[tuple[str, Item | None]] = []
    damaged = []
    for key, text in rows:
        held = state.campaign.item(key)
        # What is waiting to be written is newer than what was read.
        if key in state.storage.unsaved or keys.WORDING.has(key):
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
        return state
    sound = [(key, None if key in damaged else item) for key, item in items]
    state = replace(state, campaign=state.campaign.holding(sound))
    state = _set_aside(state, [(key, item) for key, item in items if key in damaged], world)
    house_changed = any(keys.is_among(key, keys.HOUSE_KINDS) for key, _ in items)
    return with_sound_house(state, world) if house_changed else state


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


def with_sound_house(state: State, world: World) -> State:
    """The present game's house rules are checked here, so no other game need be loaded."""
    damaged: list[tuple[str, Item | None]] = []
    shared = any(table.shared for table in state.rule.tables)
    games = (state.game_id, keys.EVERY_GAME) if shared else (state.game_id,)
    for kind in keys.HOUSE_KINDS:
        for name, item in state.campaign.kinds.get(kind.word, {}).items():
            try:
                if name.partition("/")[0] in games:
                    check_house_rule(kind(name), item.value)
            except InputError:
                damaged.append((kind(name), item))
    return _set_aside(state, damaged, world)


def _set_aside(state: State, items: list[tuple[str, Item | None]], world: World) -> State:
    for key, item in items:
        aside = Change(keys.DAMAGED(str(world.now), key), None, item and Item(item.text))
        state = keep(state, Change(key, item, None), aside)
    damaged = state.storage.damaged + len(items)
    return replace(state, storage=replace(state.storage, damaged=damaged)) if items else state


def _written(state: State, changes: Iterable[Change]) -> State:
    unsaved = dict(state.storage.unsaved)
    of_the_campaign = uncovers = False
    for each in changes:
        newer = unsaved.pop(each.key, each)
        if newer.after is not each.after:
            unsaved[each.key] = Change(each.key, each.after, newer.after)
        of_the_campaign |= keys.is_among(each.key, keys.BACKUP_KINDS)
        uncovers |= bool(each.before) and keys.ENTRY.has(each.key)
    if state.storage.trouble == "refused":
        state = state.then(CountLog())
    state = _untroubled(replace(state, storage=replace(state.storage, unsaved=unsaved)))
    # An entry that changed or went may have been hiding others from a query.
    state = _ask_again(state) if uncovers else state
    return _persisting(state) if of_the_campaign else state


def _untroubled(state: State) -> State:
    if state.storage.trouble == "refused":  # so was reading, perhaps since the launch
        state = _ask_again(state).then(Reread())
    return replace(state, storage=replace(state.storage, trouble=""))


def _ask_again(state: State) -> State:
    return replace(state, storage=replace(state.storage, asked={}))


def _persisting(state: State) -> State:
    """Asked for only once there is something to lose: some browsers put it to the player."""
    if state.storage.persisting:
        return state
    return replace(state, storage=replace(state.storage, persisting=True)).then(AskToPersist())
