"""Deleting from the log. No status changes, but the last roll must know what it has lost."""

from collections.abc import Container, Sequence

from ...engine.frozen import replace
from ..storage import keys
from ..storage.indexes import Write, list_writes
from ..storage.items import Change
from ..storage.loaded import Campaign


def forget_entries(campaign: Campaign, game: str, deleted: Container[str]) -> Change:
    """Keep a fix of the last roll from bringing these entries back."""
    if roll := campaign.last_roll(game):
        people = [replace(it, entry_id="") if it.entry_id in deleted else it for it in roll.people]
        roll = replace(roll, people=tuple(people))
    return campaign.change(keys.LAST_ROLL(game), roll)


def delete_entry(campaign: Campaign, entry_id: str) -> list[Change]:
    if not (entry := campaign.entry(entry_id)):
        return []
    return [
        campaign.change(keys.ENTRY(entry_id), None),
        campaign.change(keys.WORKING(entry_id), None),
        forget_entries(campaign, entry.game, [entry_id]),
    ]


def list_clearing_writes(campaign: Campaign, game: str, entry_keys: Sequence[str]) -> list[Write]:
    entries = {keys.name_of(key) for key in entry_keys}
    deleted = [Write(key) for entry in entries for key in keys.entry_keys(entry)]
    return [*deleted, *list_writes(forget_entries(campaign, game, entries))]
