"""The one family of errors that the package raises."""

LONGEST_QUOTE = 40


class InputError(ValueError):
    """Something given was wrong. `name` says which thing, and `problem` says why."""

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(name, problem)
        self.name = name
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.name}: {self.problem}"


def shortened(text: str) -> str:
    """Return someone's text, made safe for a one-line message."""
    start = "".join(char if char.isprintable() else " " for char in text[:LONGEST_QUOTE])
    return start + "…" if len(text) > LONGEST_QUOTE else start


def quoted(given: object) -> str:
    if isinstance(given, str):
        return f'"{shortened(given)}"'
    if isinstance(given, bool | float) or (isinstance(given, int) and abs(given) < 10**20):
        return str(given)
    return "nothing" if given is None else f"that {type(given).__name__}"
