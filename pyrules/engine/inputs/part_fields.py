"""Inputs that can differ from one part of the body to the next."""

from collections.abc import Mapping
from typing import Unpack

from ..errors import InputError, quoted
from ..words import counted
from . import parsing
from .field import Field, Options, Tables, Value

EVERY_PART = "all"


class ByPart(Field[Value]):
    """In a form or link, `name` covers every part and `name.part` overrides it."""

    def __init__(
        self,
        name: str,
        label: str,
        help_line: str,
        parts: tuple[str, ...],
        **options: Unpack[Options[Value]],
    ) -> None:
        super().__init__(name, label, help_line, **options)
        self.parts = parts

    def entries(self, given: object) -> dict[str, object]:
        named = parsing.read_named(self.name, given, (*self.parts, EVERY_PART), "a body part")
        return {part: value for part, value in named.items() if not parsing.is_blank(value)}


class PartNumbers(ByPart[Mapping[str, int]]):
    """This input is a number for each part of the body."""

    metavar, most = "NUMBER|PART=NUMBER,...", 200

    def read(self, given: object, tables: Tables) -> dict[str, int]:
        if isinstance(given, str) and ("=" in given or ":" in given):
            text = parsing.cleaned(self.name, given, "").replace(";", ",")
            given = parsing.read_pairs(self.name, text, ",")
        entries = self.entries(given) if isinstance(given, Mapping) else {EVERY_PART: given}
        usual = parsing.read_whole(self.name, entries.pop(EVERY_PART, 0), 0, self.most)
        return dict.fromkeys(self.parts, usual) | {
            part: parsing.read_whole(f"{self.name}.{part}", value, 0, self.most)
            for part, value in entries.items()
        }

    def written(self, value: Mapping[str, int]) -> dict[str, str]:
        usual, others = _usual_and_others(value)
        texts = {self.name: str(usual)} if usual or not others else {}
        return texts | {f"{self.name}.{part}": str(number) for part, number in others.items()}

    def shown(self, value: Mapping[str, int]) -> str:
        usual, others = _usual_and_others(value)
        listed = ", ".join(f"{part} {number}" for part, number in others.items())
        return f"{listed}, elsewhere {usual}" if others else str(usual)

    def _usual_phrase(self, value: Mapping[str, int]) -> str:
        least, most = min(value.values()), max(value.values())
        return f"{self.label.lower()} {least}" + (f" to {most}" if most > least else "")


def _usual_and_others(value: Mapping[str, int]) -> tuple[int, dict[str, int]]:
    numbers = list(value.values())
    usual = max(numbers, key=numbers.count)
    return usual, {part: number for part, number in value.items() if number != usual}


class PartSet(ByPart[tuple[str, ...]]):
    """This input is a set of parts of the body."""

    metavar = "yes|PART,..."

    def read(self, given: object, tables: Tables) -> tuple[str, ...]:
        if isinstance(given, Mapping):
            entries = self.entries(given)
            chosen = set(self.read(entries.pop(EVERY_PART, False), tables))
            for part, value in entries.items():
                answer = parsing.yes_or_no(self.name, value)
                if answer is None:
                    raise InputError(self.name, f"{part}: {quoted(value)} is not yes or no.")
                chosen |= {part} if answer else set()
            return tuple(part for part in self.parts if part in chosen)
        whole_body = parsing.yes_or_no(self.name, given)
        if whole_body is None:
            return parsing.read_names(self.name, given, self.parts, "a body part")
        return self.parts if whole_body else ()

    def written(self, value: tuple[str, ...]) -> dict[str, str]:
        if value in ((), self.parts):
            return {self.name: "yes" if value else "no"}
        return {f"{self.name}.{part}": "yes" for part in value}

    def shown(self, value: tuple[str, ...]) -> str:
        return "whole suit" if value == self.parts else ", ".join(value) or "none"

    def _usual_phrase(self, value: tuple[str, ...]) -> str:
        if value in ((), self.parts):
            return self.label.lower() if value else f"no {self.label.lower()}"
        return f"{self.label.lower()} on {counted(len(value), 'part')}"
