"""The three bands of height."""

from ...engine import Dice, Frozen, Percent, plain
from .inputs import HITTING, STA


class Band(Frozen):
    title: str
    starts_at: int
    stun_save: bool
    stun: Dice
    hard_surfaces: bool
    height_bonus: bool
    knockout_save: Percent
    knockout: Dice
    hits: Dice
    least: int  # that passes armour


LOW = Band(
    title="3-10 ft",
    starts_at=3,
    stun_save=True,
    stun=plain(1),
    hard_surfaces=False,
    height_bonus=False,
    knockout_save=STA,
    knockout=Dice(1, 10),
    hits=Dice(2, 4),
    least=1,
)
MIDDLE = Band(
    title="11-20 ft",
    starts_at=11,
    stun_save=True,
    stun=Dice(1, 4),
    hard_surfaces=True,
    height_bonus=False,
    knockout_save=STA,
    knockout=Dice(1, 10),
    hits=Dice(2, 6),
    least=2,
)
HIGH = Band(
    title="21 ft up",
    starts_at=21,
    stun_save=False,
    stun=Dice(1, 10),
    hard_surfaces=True,
    height_bonus=True,
    knockout_save=HITTING,
    knockout=Dice(10, 10),
    hits=Dice(2, 10),
    least=4,
)
BANDS = (LOW, MIDDLE, HIGH)


def band_at(feet: int) -> Band | None:
    return next((band for band in reversed(BANDS) if feet >= band.starts_at), None)
