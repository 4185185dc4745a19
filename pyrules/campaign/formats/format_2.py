"""Format 2 kept no hit points. Party listed the falls, and being down or dead was a condition."""

from collections.abc import Callable, Sequence

from ...engine import HP, MAX_HP, TEMP_HP, Dead, Down
from ...engine.inputs.reading import read_inputs
from ..status import Status
from ..texts import Texts, keep_texts
from .effects import Spell
from .format_3 import take_loss
from .records import Past

_FALLS_READ = 50  # of each character's; unpacking a whole log would take minutes
_TYPED_FIELDS = (HP, TEMP_HP, MAX_HP)


def list_falls(past: Past) -> list[str]:
    """Return the falls of the present fight that were not cleared, oldest first."""
    first_round = past.now[0], 0
    entries = past.entries.items()
    return [key for key, entry in entries if first_round <= entry.start <= past.now and entry.loss]


def list_falls_to_read(past: Past) -> list[str]:
    return list_falls(past)[-_FALLS_READ:]


def read_typed(inputs: Texts) -> dict[str, int]:
    values = read_inputs(_TYPED_FIELDS, keep_texts(_TYPED_FIELDS, inputs), {})[0]
    return {name: value for name, value in values.items() if isinstance(value, int)}


def work_out_figures(
    past: Past, holding: Sequence[Spell], find_inputs: Callable[[str], Texts]
) -> Status:
    """Someone who was shown as down has 0, and nobody who was shown awake has."""
    kinds = {each.effect.kind for each in holding}
    if Dead.kind.name in kinds:
        return Status(dead=True)
    if Down.kind.name in kinds:
        return Status({HP.name: 0})
    return Status(_add_up_falls(past, find_inputs))


def _add_up_falls(past: Past, find_inputs: Callable[[str], Texts]) -> dict[str, int]:
    """A typed figure stayed on the form, so it counts only for the first fall that had it."""
    points, temporary, earlier = past.character.maximum, 0, dict[str, int]()
    readable = set(list_falls_to_read(past))
    for fall in list_falls(past):
        typed = read_typed(find_inputs(fall)) if fall in readable else {}
        fresh = dict(typed.items() - earlier.items())
        points = fresh.get(HP.name, typed.get(MAX_HP.name) if points is None else points)
        temporary, earlier = fresh.get(TEMP_HP.name, temporary), typed
        if points is not None:
            points, temporary = take_loss(points, temporary, past.entries[fall].loss).values()
    return {} if points is None else {HP.name: max(points, 1), TEMP_HP.name: temporary}
