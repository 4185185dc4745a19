"""A result as text: in full for a terminal, and in brief for a chat."""

from ..dice.rolls import Roll
from ..play.result import Result, Step

CHAT_LIMIT = 1900  # Discord stops at 2,000


def roll_text(roll: Roll) -> str:
    joint = "+" if sum(roll.faces) == roll.total else " and "
    shown = "GM's call" if roll.word else f"{roll.dice} {roll.written.replace(',', joint)}"
    return f"{shown}, {roll.mark}" if roll.mark else shown


def _wound_lines(result: Result) -> list[str]:
    by_part: dict[str, list[str]] = {}
    for wound in result.wounds:
        by_part.setdefault(wound.part, []).append(str(wound.after))
    return [
        f"{part}: {', '.join(sizes)}" + (f" (hit {len(sizes)} times)" if sizes[1:] else "")
        for part, sizes in by_part.items()
    ]


def _step_line(step: Step) -> str:
    dice = f" [{roll_text(step.roll)}]" if step.roll else ""
    origins = f" ({', '.join(step.badges)})" if step.badges else ""
    return f"{step.label}{dice}: {step.text}{origins}"


def full_text(result: Result) -> str:
    notes = dict.fromkeys(note for step in result.steps for note in step.notes)
    sections = {
        "Wounds": _wound_lines(result),
        "Working": [_step_line(step) for step in result.steps],
        "Given": result.scene,
        "Defaults used": result.defaults,
        "Rulings and stand-ins": [f"{note.title} ({note.origin}): {note.reason}" for note in notes],
        "Rolls given but not used": result.unused,
    }
    blocks = ["\n  ".join([title, *lines]) for title, lines in sections.items() if lines]
    return "\n\n".join([f"{result.title}: {result.sentence}", *blocks])


def chat_text(result: Result, who: str = "") -> str:
    """The most working that fits in one chat message."""
    start = [f"{who}: {result.title}" if who else result.title, result.sentence]
    start += [f"• {line}" for line in _wound_lines(result)]
    if result.marks:
        start.append(f"Some dice were {' and '.join(result.marks)}.")
    if result.tables:
        start.append("Made with house tables.")
    scene = ["", "; ".join(result.scene)] if result.scene else []
    rolls = [f"{step.label} {roll_text(step.roll)}" for step in result.steps if step.roll]
    for rest in ([*scene, *map(_step_line, result.steps)], [*scene, "; ".join(rolls)], scene):
        if len(text := "\n".join(start + rest)) <= CHAT_LIMIT:
            return text
    return "\n".join(start)[:CHAT_LIMIT]
