"""A request for one roll, which can throw the dice or read someone else's."""

from collections.abc import Mapping
from random import Random

from ..errors import InputError, quoted
from ..frozen import Frozen
from ..inputs.parsing import cleaned, find_name, read_number
from ..words import capitalised, signed
from .charts import Chart
from .checks import FAIL, PASS
from .dice import D100
from .kinds import RollKind
from .rolls import REROLLED, Roll

MOST_FACES = 20  # a bigger pool is carried as its total


class Ask(Frozen):
    """An ask is the request for one roll. It can throw the dice, or read someone else's."""

    name: str
    label: str
    dice: RollKind
    hint: str = ""
    words: Mapping[str, str] = {}  # what the GM may call instead of rolling, and what each means
    synonyms: Mapping[str, str] = {}
    chart: Chart | None = None
    on_body: bool = False
    bonus: int = 0  # added to the dice, after they are multiplied by `times`
    times: int = 1

    @property
    def prompt(self) -> str:
        return f"{self.label}: {self.dice.thrown}" + (f", {self.hint}" if self.hint else "")

    @property
    def sides(self) -> tuple[int, ...]:
        return self.dice.each_die

    @property
    def _added(self) -> str:
        times = f" × {self.times}" if self.times != 1 else ""
        return times + (
            f" {'+' if self.bonus > 0 else '−'} {abs(self.bonus)}" if self.bonus else ""
        )

    def sum_text(self, total: int) -> str:
        """Return the sum for what the dice show, as in "14 + 6 = 20"; empty if nothing is added."""
        return self._added and f"{total}{self._added} = {signed(total * self.times + self.bonus)}"

    def dice_total_for(self, called: int) -> int:
        """Return what the dice showed, from a called total that includes the bonus."""
        totals, (shown, spare) = self.dice.totals, divmod(called - self.bonus, self.times)
        if spare or shown not in totals:
            least, most = (signed(end * self.times + self.bonus) for end in (totals[0], totals[-1]))
            steps = f", in steps of {self.times}" if self.times != 1 else ""
            sum_of = capitalised(self.dice.thrown + self._added)
            raise self._mistake(f"{sum_of} comes to a total from {least} to {most}{steps}.")
        return shown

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
            return self.make_roll([generator.choice(self.chart.open_numbers)], mark)
        while True:
            faces = self.dice.throw(generator)
            if self._is_open(self.dice.read(faces)):
                return self.make_roll(faces, mark)

    def rethrow(self, roll: Roll, place: int, generator: Random) -> Roll:
        """Roll one die of several again. Where the faces are not known, roll them all."""
        every_die, faces = self.sides, list(roll.faces)
        if len(faces) != len(every_die) or len(faces) == 1 or not self.accepts(roll):
            return self.throw(generator, REROLLED)
        while True:
            faces[place] = generator.randrange(every_die[place]) + 1
            if self._is_open(self.dice.read(faces)):
                return self.make_roll(faces, REROLLED)

    def make_roll(self, faces: list[int], mark: str) -> Roll:
        kept = tuple(faces) if len(faces) <= MOST_FACES else ()
        return Roll(self.name, self.dice.thrown, self.dice.read(faces), kept, "", mark)

    def read(self, given: object, mark: str) -> Roll:
        """Return the roll that a total, the single dice or one of the words stands for."""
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
            return self.make_roll(list(map(self._face, numbers, every_die)), mark)
        if len(numbers) == 2 and thrown == D100.thrown:
            return self.make_roll([self._percentile(*numbers)], mark)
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
        """Return the word that the text names, by itself or by its label on the page."""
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
