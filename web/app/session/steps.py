"""A step is what one action stores. Storage makes it whole or not at all, and Undo reverses it."""

from pyrules.campaign.drafts import Draft
from pyrules.campaign.storage import keys
from pyrules.campaign.storage.items import Change
from pyrules.engine.frozen import Frozen, replace

from .database import Trouble

MOST_UNDOS = 40


class Step(Frozen):
    changes: tuple[Change, ...]
    label: str = ""
    game: str = ""
    drafts: tuple[Draft, Draft] | None = None  # the Roll screen before and after

    def reverse(self) -> "Step":
        drafts = self.drafts and (self.drafts[1], self.drafts[0])
        changes = tuple([each.reversed() for each in reversed(self.changes)])
        return replace(self, changes=changes, drafts=drafts)

    def join(self, later: "Step") -> "Step":
        """Return one step that does what both do."""
        changes = {each.key: each for each in self.changes}
        for each in later.changes:
            changes[each.key] = replace(changes.get(each.key, each), after=each.after)
        return replace(later, changes=tuple(changes.values()))

    @property
    def is_only_typing(self) -> bool:
        return all(keys.is_among(each.key, keys.DEVICE_KINDS) for each in self.changes)

    @property
    def entries_added(self) -> int:
        entries = [each for each in self.changes if keys.ENTRY.has(each.key)]
        return sum([bool(each.after) - bool(each.before) for each in entries])


class History(Frozen):
    done: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()

    def add(self, step: Step) -> "History":
        return History((*self.done[1 - MOST_UNDOS :], step))

    @property
    def labels(self) -> tuple[str, str]:
        """These say what Undo and Redo would do."""
        undoes, redoes = (each[-1].label if each else "" for each in (self.done, self.undone))
        return undoes, redoes


class Storage(Frozen):
    """This is how memory stands against the database."""

    queue: tuple[Step, ...] = ()  # not yet written, oldest first
    trouble: Trouble = ""
    unread: bool = False  # the launch could not read it, so nothing is written until it can
    entries: int = 0
    log_version: int = 0  # it rises whenever the stored log may have changed
    damaged: int = 0  # items set aside since the player last said OK

    def enqueue(self, step: Step) -> "Storage":
        """Typing joins the typing before it, unless that is first and so may be under way."""
        queue = (*self.queue, step)
        if len(queue) > 2 and step.is_only_typing and queue[-2].is_only_typing:
            queue = (*queue[:-2], queue[-2].join(step))
        return replace(self, queue=queue, entries=self.entries + step.entries_added)

    def list_unwritten(self) -> set[str]:
        return {change.key for step in self.queue for change in step.changes}

    def holds_roll(self, game: str) -> bool:
        """Return whether a game's last roll is still waiting to be written."""
        return keys.LAST_ROLL(game) in self.list_unwritten()
