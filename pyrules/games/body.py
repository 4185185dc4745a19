"""The body that the d100 games share, since none of them prints a hit-location chart."""

from ..engine import (
    STAND_IN,
    Body,
    Chart,
    Note,
    PartNumbers,
    Rows,
    Shape,
    Table,
    range_text,
    read_range,
)

_RANGES_AND_JOINTS = {
    "head": ("1-8", "neck"),
    "neck": ("9-10", "neck"),
    "chest": ("11-22", "shoulder"),
    "back": ("23-32", "spine"),
    "abdomen": ("33-40", "hip"),
    "left arm": ("41-49", "left elbow"),
    "right arm": ("50-58", "right elbow"),
    "left hand": ("59-61", "left wrist"),
    "right hand": ("62-64", "right wrist"),
    "left leg": ("65-78", "left knee"),
    "right leg": ("79-92", "right knee"),
    "left foot": ("93-96", "left ankle"),
    "right foot": ("97-100", "right ankle"),
}
PARTS = tuple(_RANGES_AND_JOINTS)
JOINTS = {part: joint for part, (_, joint) in _RANGES_AND_JOINTS.items()}
PAIRS = {"legs": ("left leg", "right leg"), "arms": ("left arm", "right arm")}


def _chart(rows: Rows) -> Chart:
    return Chart.checked({part: read_range(part, rows[part], 100) for part in PARTS})


BODY = Table(
    "body",
    "Body chart",
    "The game's text gives no hit-location chart, so this one and its joints are ours.",
    columns=("Part", "d100"),
    hint="The ranges must cover 1 to 100, each number once.",
    defaults={part: numbers for part, (numbers, _) in _RANGES_AND_JOINTS.items()},
    tidy_row=lambda part, numbers: (str(part), range_text(read_range("body", numbers, 100))),
    build=_chart,
    shared=True,
)

ARMOUR = PartNumbers(
    "armour",
    "Armour",
    "Worn armour at its full value, all over or part by part.",
    PARTS,
    default=dict.fromkeys(PARTS, 0),
    belongs="character",
)
ARMOUR_SUBTRACTS = Note(
    STAND_IN,
    "How armour works",
    "The game's own armour rules are not available, so we subtract armour from each wound.",
)

# Seen from the front, so the character's left is on the right. The back stands beside it.
OUTLINE = Body(
    size=(164, 206),
    shapes={
        "head": Shape("M60 2c9 0 14 6 14 15s-6 16-14 16-14-7-14-16 5-15 14-15z", 60, 18),
        "neck": Shape("M52 33q8 4 16 0l2 11H50z", 60, 40),
        "chest": Shape("M42 46h36q5 0 4 6l-3 29H41l-3-29q-1-6 4-6z", 60, 64),
        "abdomen": Shape("M41 83h38l2 23-21 7-21-7z", 60, 96),
        "left arm": Shape("M84 47q10 0 13 11l9 44-13 3-10-36z", 94, 77),
        "right arm": Shape("M36 47q-10 0-13 11l-9 44 13 3 10-36z", 26, 77),
        "left hand": Shape("M93 107l14-3 4 13q0 8-8 9t-9-6z", 102, 115),
        "right hand": Shape("M27 107l-14-3-4 13q0 8 8 9t9-6z", 18, 115),
        "left leg": Shape("M61 115l20-7 1 36-3 42H65l-2-40z", 72, 148),
        "right leg": Shape("M59 115l-20-7-1 36 3 42h14l2-40z", 48, 148),
        "left foot": Shape("M65 188h14l10 9q3 7-4 7H64z", 74, 197),
        "right foot": Shape("M55 188H41l-10 9q-3 7 4 7h21z", 46, 197),
        "back": Shape("M126 46h30q6 0 5 6l-4 30 1 20q-17 6-34 0l1-20-4-30q-1-6 5-6z", 141, 74),
    },
    groups=PAIRS,
    captions=(("R", 14, 44), ("L", 106, 44), ("back", 141, 119)),
)
