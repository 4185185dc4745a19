"""The body and the scatter grid."""

from collections.abc import Callable, Iterable, Mapping, Sequence

import htpy as h

from pyrules.engine import Body, Wound, rounded
from pyrules.engine.dice.rolls import Roll
from pyrules.engine.rules.effects import Aftermath

from .actions import Call

CELL = 12
SHADES = 3
MOST_FACES = 20
NEAR = 40  # two shapes whose middles are closer than this touch


def group_by_part(wounds: Iterable[Wound]) -> dict[str, list[int]]:
    amounts: dict[str, list[int]] = {}
    for wound in wounds:
        amounts.setdefault(wound.part, []).append(wound.after)
    return amounts


def _frame(outline: Body, label: str, role: str, *drawing: h.Node) -> h.Element:
    captions = [h.text(x=x, y=y + 4, class_="caption")[text] for text, x, y in outline.captions]
    box = "0 0 {} {}".format(*outline.size)
    return h.svg(class_="body", viewBox=box, role=role, aria_label=label)[drawing, captions]


def body(
    outline: Body, amounts: Mapping[str, Sequence[int]], marked: Iterable[Aftermath]
) -> h.Element:
    """Each place carries its damage, and is shaded by it against the worst.

    A wound to a pair of limbs shades both, and is written once.
    """
    totals = {place: sum(dealt) for place, dealt in amounts.items() if any(dealt)}
    worst, looks, numbers = max(totals.values(), default=0), dict[str, str](), []
    for place, total in ({effect.part: 0 for effect in marked} | totals).items():
        parts = [part for part in outline.groups.get(place, (place,)) if part in outline.shapes]
        shapes = [outline.shapes[part] for part in parts]
        looks |= dict.fromkeys(
            parts, f"shade-{-(-total * SHADES // worst)}" if total else "injured"
        )
        if not shapes:
            continue
        # Between the arms is the chest, so there it goes on the first.
        between = shapes[1:] and max(it.x for it in shapes) - min(it.x for it in shapes) < NEAR
        x = sum(it.x for it in shapes) // len(shapes) if between else shapes[0].x
        shown = "!" if not total else total if total < 1000 else f"{rounded(total, 1000)}k"
        numbers.append(h.text(x=x, y=shapes[0].y + 5)[shown])
    paths = [h.path(d=shape.path, class_=looks.get(part)) for part, shape in outline.shapes.items()]
    return _frame(
        outline, "The body, with the harm that is listed beside it", "img", paths, numbers
    )


def tappable_body(
    outline: Body, parts: Iterable[str], closed: Sequence[str], tap: Callable[[str], Call]
) -> h.Element:
    """This is a shortcut for a finger, since the same parts are in a list beside it."""
    offered = set(parts)
    shapes = [
        h.path(
            d=shape.path,
            class_="offered closed" if part in closed else "offered",
            data_tap=tap(part),
        )[h.title[part]]
        for part, shape in outline.shapes.items()
        if part in offered
    ]
    return _frame(outline, "The body. Tap a part to call it", "img", shapes)


def scatter(right: int, ahead: int) -> h.Element:
    """The wielder stands in the middle, facing up the page."""
    reach = min(max(abs(right), abs(ahead), 2), 50)
    half, lines = reach * CELL + CELL // 2, range(2 * reach + 2)
    grid = "".join(
        f"M{-half} {n * CELL - half}H{half}M{n * CELL - half} {-half}V{half}" for n in lines
    )
    x, y, size = right * CELL, -ahead * CELL, max(reach, 4)
    sides = [
        f"{abs(spaces)} {forward if spaces > 0 else backward}"
        for spaces, forward, backward in ((ahead, "ahead", "behind"), (right, "right", "left"))
        if spaces
    ]
    where = " and ".join(sides) or "in the same space"
    return h.figure(class_="scatter")[
        h.svg(
            viewBox=f"{-half - 1} {-half - 1} {2 * half + 2} {2 * half + 2}",
            role="img",
            aria_label=f"Grid. It lands {where}.",
        )[
            h.path(class_="lines", d=grid),
            h.path(class_="flight", d=f"M0 0L{x} {y}"),
            h.path(class_="wielder", d=f"M0 {-size - 1}l{size} {2 * size + 1}h{-2 * size}z"),
            h.circle(cx=x, cy=y, r=size - 1 if right or ahead else 2),
        ],
        h.figcaption[h.p["▲ The wielder, facing up the page"], h.p[f"● Lands {where}"]],
    ]


def faces(roll: Roll) -> list[h.Element]:
    """Draw each die, or only the total if there are too many."""
    shown = roll.faces if 0 < len(roll.faces) <= MOST_FACES else [roll.total]
    return [h.i["GM"]] if roll.word else [h.i[face] for face in shown]
