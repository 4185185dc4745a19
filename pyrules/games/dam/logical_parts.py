"""Which parts can follow the first to strike."""

from collections.abc import Mapping

from ...engine import InputError, Rows, Table, read_names
from ..body import PARTS


def _both(*limbs: str) -> set[str]:
    return {f"{side} {limb}" for side in ("left", "right") for limb in limbs}


def _usually_after(first: str) -> set[str]:
    side, _, limb = first.partition(" ")
    if limb in ("leg", "foot"):
        return {"abdomen", "back"} | _both("leg", "foot", "hand")
    if limb:
        return {"head", "chest", "back"} | {part for part in PARTS if part.startswith(side)}
    if first in ("head", "neck"):
        return {"head", "neck", "chest", "back"} | _both("arm")
    if first == "back":
        return {"head", "neck", "back"} | _both("arm", "leg")
    return {"head", "chest", "abdomen"} | _both("arm", "hand", "leg")


def _tidy_parts(first: object, given: object) -> tuple[str, str]:
    parts = read_names("parts", given, PARTS, "a body part")
    if not parts:
        raise InputError("parts", "Name at least one part.")
    return str(first), ", ".join(parts)


def _split(rows: Rows) -> Mapping[str, tuple[str, ...]]:
    return {first: tuple(parts.split(", ")) for first, parts in rows.items()}


LOGICAL_PARTS = Table(
    "logical_parts",
    "Logical parts",
    "The game wants later wounds to make sense after the first, but lists none. This list is ours.",
    columns=("Strikes first", "Can follow"),
    hint="List the parts with commas between them.",
    defaults={first: ", ".join(sorted(_usually_after(first), key=PARTS.index)) for first in PARTS},
    tidy_row=_tidy_parts,
    build=_split,
)
