"""A check with four degrees of success."""

from ...engine import FAIL, PASS, AtLeast, NamedRoll, signed

DEGREES = ("critical failure", "failure", "success", "critical success")
CRITICAL_FAILURE, FAILURE, SUCCESS, CRITICAL_SUCCESS = DEGREES


class Degrees(AtLeast):
    synonyms = {PASS: SUCCESS, "passed": SUCCESS, FAIL: FAILURE, "failed": FAILURE}

    @property
    def needs(self) -> str:
        bonus = f", bonus {signed(f'{self.bonus:+}')}" if self.bonus else ""
        return f"DC {self.difficulty}{bonus}"

    def grade(self, total: int) -> str:
        margin = total + self.bonus - self.difficulty
        degree = (margin > -10) + (margin >= 0) + (margin >= 10)
        degree += (total == 20) - (total == 1)
        return DEGREES[min(max(degree, 0), len(DEGREES) - 1)]

    def worked(self, total: int) -> str:
        natural = f" with a natural {total}" if total in (1, 20) else ""
        return f"{super().worked(total)}, so{natural} it is a {self.grade(total)}"


def degree_roll(name: str, label: str, short: str, *best_to_worst: str) -> NamedRoll:
    """Declare a check, with what happens on each of its degrees."""
    return NamedRoll(name, label, dict(zip(DEGREES[::-1], best_to_worst, strict=True)), short=short)
