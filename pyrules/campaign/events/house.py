"""Changing the house rules and the places."""

from ...engine import Table
from ...games import catalogue
from ..characters import fold_name
from ..house import Rows, SavedPlace
from ..storage import keys
from ..storage.items import Change
from ..storage.loaded import Campaign


def set_ruling(campaign: Campaign, game: str, ruling: str, reading: str) -> Change:
    """A default is not stored, so that two tables which agree store the same."""
    is_default = reading == catalogue.rulings_of(game)[ruling].default
    return campaign.change(keys.RULING(game, ruling), None if is_default else reading)


def set_table(campaign: Campaign, game: str, table: Table[object], edits: Rows) -> Change:
    return campaign.change(keys.table_key(game, table), edits or None)


def list_places(campaign: Campaign, game: str) -> dict[str, SavedPlace]:
    """Return a game's saved places by id, in the order of their names."""
    rules = [rule.id for rule in catalogue.rules_of(game)]
    places = [each for each in campaign.list_all(keys.PLACE).items() if each[1].rule in rules]
    return dict(sorted(places, key=lambda each: fold_name(each[1].name)))


def set_place(campaign: Campaign, key: str, place: SavedPlace | None) -> Change:
    return campaign.change(keys.PLACE(key), place)
