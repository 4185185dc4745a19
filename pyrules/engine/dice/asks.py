"""A request for one roll, which can throw the dice or read someone else's."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ..errors import InputError, quoted
from ..frozen import Frozen
from ..inputs.parsing import cleaned, find_name, read_number
from .charts import Chart
from .checks import FAIL, PASS
from .dice import D100
from .kinds import RollKind
from .rolls import REROLLED, Roll

if TYPE_CHECKING:
    from random import Random

MOST_FACES = 20  # a bigger pool is carried as its total


class Ask(Frozen):
    name: str
    label: str
    dice: RollKind
    hint: str = ""
    words: Mapping[str, str] = {}  # what the GM may call instead of rolling, and what each means
    synonyms: Mapping[str, str] = {}
    chart: Chart | None = None
    on_body: bool = False

    @property
    def prompt(self) -> str:
        return f"{self.label}: {self.dice.thrown}" + (f", {self.hint}" if self.hint else "")

    @property
    def sides(self) -> tuple[int, ...]:
        return self.dice.each_die

    def accepts(self, roll: Roll) -> bool:
        if roll.dice != self.dice.thrown:
            return False
        if roll.word:
            return roll.word in self.words
        return roll.total in self.dice.totals and self._is_open(roll.total)

    def _is_open(self, total: int) -> bool:
        return self.chart is None or self.chart.row_at(total) in self.chart.open_rows

    def throw(self, generator: Random, mark: str = "") -> Roll:
        if self.chart and len(self.sides) == 1:
            # The same chances as rolling again until an open row comes up.
            return self.showing([generator.choice(self.chart.open_numbers)], mark)
        while True:
            faces = self.dice.throw(generator)
            if self._is_open(self.dice.read(faces)):
                return self.showing(faces, mark)

    def rethrow(self, roll: Roll, place: int, generator: Random) -> Roll:
        """Roll one die of several again. Where the faces are not known, roll them all."""
        every_die, faces = self.sides, list(roll.faces)
        if len(faces) != len(every_die) or len(faces) == 1 or not self.accepts(roll):
            return self.throw(generator, REROLLED)
        while True:
            faces[place] = generator.randrange(every_die[place]) + 1
            if self._is_open(self.dice.read(faces)):
                return self.showing(faces, REROLLED)

    def showing(self, faces: list[int], mark: str) -> Roll:
        kept = tuple(faces) if len(faces) <= MOST_FACES else ()
        return Roll(self.name, self.dice.thrown, self.dice.read(faces), kept, "", mark)

    def read(self, given: object, mark: str) -> Roll:
        """A total, the single dice, or one of the words."""
        if isinstance(given, Roll):
            return self.read(given.written, given.mark)
        text = str(given) if type(given) is int and -1000 < given < 0 else given
        if isinstance(text, str) and (word := self._word(text)):
            return Roll(self.name, self.dice.thrown, word=word, mark=mark)
        roll = self._from_numbers(self._numbers(given), mark)
        if self.chart and not self._is_open(roll.total):
            row = self.chart.labels[self.chart.row_at(roll.total)]
            raise self._mistake(f"{roll.total} is {row}, which is ruled out here: roll again.")
        return roll

    def _mistake(self, problem: str) -> InputError:
        return InputError(f"roll.{self.name}", problem)

    def _from_numbers(self, numbers: list[int], mark: str) -> Roll:
        every_die, totals, thrown = self.sides, self.dice.totals, self.dice.thrown
        if len(numbers) == len(every_die):
            return self.showing(list(map(self._face, numbers, every_die)), mark)
        if len(numbers) == 2 and thrown == D100.thrown:
            return self.showing([self._percentile(*numbers)], mark)
        if len(numbers) != 1:
            wanted = "one number" + (f" or all {len(every_die)} dice" if every_die[1:] else "")
            raise self._mistake(f"For {thrown}, give {wanted}.")
        if numbers[0] not in totals:
            raise self._mistake(f"{thrown} shows {totals[0]} to {totals[-1]}.")
        return Roll(self.name, thrown, numbers[0], mark=mark)

    def _face(self, number: int, sides: int) -> int:
        face = sides if number == 0 and sides in (10, 100) else number
        if not 1 <= face <= sides:
            raise self._mistake(f"A d{sides} shows 1 to {sides}.")
        return face

    def _percentile(self, tens: int, units: int) -> int:
        if tens not in range(0, 100, 10) or units not in range(10):
            raise self._mistake("Give one number, or the tens die and then the units, as in 90 0.")
        return tens + units or 100

    def _word(self, text: str) -> str | None:
        """By the word itself, or as the page puts it."""
        if not self.words or text.isdecimal():
            return None
        words = {label.lower(): word for word, label in self.words.items()}
        words |= {other: word for other, word in self.synonyms.items() if word in self.words}
        words |= {word: word for word in self.words}
        return words.get(find_name(f"roll.{self.name}", text, words, "a roll") or "")

    def _numbers(self, given: object) -> list[int]:
        name, wanted = f"roll.{self.name}", f"a roll of {self.dice.thrown}"
        if self.chart:
            wanted += ", nor a row of its chart"
        elif self.words:
            plain = self.words.keys() == {PASS, FAIL}
            wanted += ", nor pass or fail" if plain else f", nor one of: {', '.join(self.words)}"
        pieces: list[object] = [given]
        if isinstance(given, str):
            text = cleaned(name, given, wanted)
            if text.endswith("+"):
                raise self._mistake("Give the next die after the plus, or erase it.")
            pieces = [*text.replace("+", " ").replace(",", " ").split()]
        elif isinstance(given, list | tuple):
            pieces = list(given[: len(self.sides) + 2])
        numbers = [read_number(name, piece, wanted, "%") for piece in pieces]
        if not numbers or any(number.denominator != 1 for number in numbers):
            raise self._mistake(f"{quoted(given)} is not {wanted}.")
        return [int(number) for number in numbers]
