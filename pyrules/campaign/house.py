"""House rules: the rulings and edited tables that a table plays with."""

from collections.abc import Mapping

from ..engine import Rule
from ..engine.frozen import Frozen

Rows = Mapping[str, str]


class House(Frozen):
    rulings: Mapping[str, str] = {}
    tables: Mapping[str, Rows] = {}

    def overlaid(self, other: "House") -> "House":
        return House({**self.rulings, **other.rulings}, {**self.tables, **other.tables})

    def for_rule(self, rule: Rule) -> "House":
        """Each of the rule's rulings, and those of its tables that are edited."""
        return House(
            {each.name: self.rulings.get(each.name, each.default) for each in rule.rulings},
            {each.name: rows for each in rule.tables if (rows := self.tables.get(each.name))},
        )
