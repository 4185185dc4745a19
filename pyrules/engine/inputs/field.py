"""An input that a rule declares. Forms, links and commands are made from these."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Generic, Literal, TypedDict, TypeVar, Unpack

Value = TypeVar("Value", covariant=True)
Tables = Mapping[str, object]  # each table as its rule reads it, by name
# An input is one for all who fall, saved with a character, a figure that a fall carries over to
# the next, or one person's for now.
Belongs = Literal["scene", "character", "status", "moment"]


class Options(TypedDict, Generic[Value], total=False):
    default: Value
    unset: str  # what to call an empty field whose default has no text of its own
    required: bool
    example: str
    main: bool  # shown outside the fold
    short: str  # a label for where there is little room
    belongs: Belongs
    momentary: Callable[[Inputs], bool]  # whether it is the moment's, whatever `belongs` says
    ends_at_0: bool  # a moment's value that is lost when the GM sets hit points to 0
    offers: tuple[Value, ...]  # a moment's values that the form shows even while they are off
    worded: Callable[[Value], str]  # a value in a few words that need no label
    keywords: str  # other words that players search for it by
    stand_in: bool  # the default is ours, not the game's
    instead_of: Field[object]  # the page offers this field and that one as a single choice
    when: Callable[[Inputs], bool]  # false only where it cannot change the result
    at_most: Field[int]  # another input that this one may not exceed


class Field(Generic[Value]):
    """A field declares one input. Hand it only the values that it has read itself."""

    metavar = "VALUE"
    default: Value | None = None

    def __init__(
        self, name: str, label: str, help_line: str, **options: Unpack[Options[Value]]
    ) -> None:
        self.name, self.label, self.help_line = name, label, help_line
        self.default = options.get("default", self.default)
        self.unset = options.get("unset", "")
        self.required = options.get("required", False)
        self.example = options.get("example", "")
        self.main = options.get("main", self.required)
        self.short = options.get("short", label)
        self.belongs: Belongs = options.get("belongs", "scene")
        self.momentary = options.get("momentary")
        self.ends_at_0 = options.get("ends_at_0", False)
        self.offers: tuple[Value, ...] = options.get("offers", ())
        self.worded = options.get("worded")
        self.keywords = options.get("keywords", "")
        self.stand_in = options.get("stand_in", False)
        self.instead_of: str = options["instead_of"].name if "instead_of" in options else ""
        self.when = options.get("when")
        self.at_most = options.get("at_most")

    def read(self, given: object, tables: Tables) -> Value:
        raise NotImplementedError

    def written(self, value: Value) -> dict[str, str]:  # type: ignore[misc]
        """Return the value in standard form, under the names that a link and a form use."""
        return {self.name: self.shown(value)}

    def shown(self, value: Value) -> str:  # type: ignore[misc]
        return str(value)

    def phrase(self, value: Value) -> str:  # type: ignore[misc]
        """Return a value in a few words, for a chip, a badge or a character's summary."""
        return self.worded(value) if self.worded else self._usual_phrase(value)

    def _usual_phrase(self, value: Value) -> str:  # type: ignore[misc]
        return f"{self.label} {self.shown(value)}"

    @property
    def default_text(self) -> str:
        return self.unset or ("" if self.default is None else self.shown(self.default))

    def matters(self, inputs: Inputs) -> bool:
        return self.when is None or self.when(inputs)

    def owner(self, inputs: Inputs) -> Belongs:
        return "moment" if self.momentary and self.momentary(inputs) else self.belongs


class Inputs:
    """These are some fields' values. `inputs[HEIGHT]` is that field's value, or its default."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        self.given = given  # each as its own field has read it

    def optional(self, field: Field[Value]) -> Value | None:
        """Return the value of a field that has no default, or None if it was left empty."""
        value: Value | None = self.given.get(field.name, field.default)
        return value

    def __getitem__(self, field: Field[Value]) -> Value:
        value: Value | None = self.given.get(field.name, field.default)
        if value is None:
            raise KeyError(f"{field.name} may be empty, so read it with optional().")
        return value
