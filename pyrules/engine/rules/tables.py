"""Tables that the GM may edit. Every one maps a row's name to a line of text."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Generic, TypeVar

from ..errors import InputError, shortened
from ..frozen import Frozen
from ..inputs.field import Tables
from ..inputs.parsing import is_blank, read_mapping, read_named, read_pairs

MOST_ROWS = 100
Built = TypeVar("Built", covariant=True)
Rows = Mapping[str, str]


class Table(Frozen, Generic[Built]):
    """The GM can edit a table. One with `defaults` has fixed rows, and others take any rows.

    `tidy_row` checks one row and gives it in standard form. `build` checks the rows together,
    and gives what the rule reads.
    """

    name: str
    title: str
    reason: str
    columns: tuple[str, str]
    hint: str
    tidy_row: Callable[[object, object], tuple[str, str]]
    build: Callable[[Rows], Built]
    defaults: Rows = {}
    labels: Rows = {}
    shared: bool = False  # one table for several games; otherwise its name is its game's own

    def __hash__(self) -> int:
        return hash(self.name)

    @cached_property
    def standard(self) -> Built:
        return self.build(self.defaults)

    def read(self, given: object) -> tuple[dict[str, str], Built]:
        """Return the rows that differ from the defaults, and the whole table with them in it."""
        name = f"table.{self.name}"
        rows = read_mapping(name, read_pairs(name, given, ";") if isinstance(given, str) else given)
        if len(rows) > MOST_ROWS:
            raise InputError(name, f"A table holds {MOST_ROWS} rows at most.")
        if self.defaults:
            named = read_named(name, rows, self.defaults, "a row of this table")
            rows = {row: value for row, value in named.items() if not is_blank(value)}
        tidied: dict[str, str] = {}
        for row, value in rows.items():
            try:
                key, text = self.tidy_row(row, value)
            except InputError as error:
                label = self.labels.get(row, shortened(row)) if isinstance(row, str) else "A row"
                raise InputError(name, f"{label or 'A row'}: {error.problem}") from None
            if key in tidied:
                raise InputError(name, f"{key} is given twice.")
            tidied[key] = text
        edits = {row: text for row, text in tidied.items() if text != self.defaults.get(row)}
        try:
            return edits, self.build({**self.defaults, **edits}) if edits else self.standard
        except InputError as error:
            raise InputError(name, error.problem) from None


class MissingRowError(InputError):
    """A rule needs a row that the game does not print, and that a house table could supply.

    `offer` has rows that continue the printed pattern as far as is needed, if there are any.
    """

    def __init__(
        self, name: str, problem: str, table: Table[object], row: str, offer: Rows | None = None
    ) -> None:
        super().__init__(name, problem)
        self.table, self.row = table, row
        self.offer: Rows = offer or {}

    def __reduce__(self) -> tuple[type[InputError], tuple[str, str]]:
        return InputError, (self.name, self.problem)  # a table cannot pass between processes


def read_tables(tables: Sequence[Table[object]], given: object) -> tuple[dict[str, Rows], Tables]:
    """Return the edited rows of each table that has some, and every table as the rule reads it."""
    named = read_named("table", given, (table.name for table in tables), "a table of this rule")
    edits: dict[str, Rows] = {}
    built = {table.name: table.standard for table in tables}
    for table in tables:
        if table.name in named:
            rows, built[table.name] = table.read(named[table.name])
            if rows:
                edits[table.name] = rows
    return edits, built
