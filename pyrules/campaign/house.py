"""What a table makes its own: rulings, edited tables and places."""

from collections.abc import Mapping

from ..engine import Rule
from ..engine.frozen import Frozen

Rows = Mapping[str, str]


class House(Frozen):
    rulings: Mapping[str, str] = {}
    tables: Mapping[str, Rows] = {}

    def overlay(self, other: "House") -> "House":
        return House({**self.rulings, **other.rulings}, {**self.tables, **other.tables})

    def narrow_to(self, rule: Rule) -> "House":
        """Return each of the rule's rulings, and those of its tables that are edited."""
        return House(
            {each.name: self.rulings.get(each.name, each.default) for each in rule.rulings},
            {each.name: rows for each in rule.tables if (rows := self.tables.get(each.name))},
        )


class SavedPlace(Frozen):
    """A place is a scene that the GM keeps under a name."""

    name: str
    rule: str
    inputs: Mapping[str, str] = {}
