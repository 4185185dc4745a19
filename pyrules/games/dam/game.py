"""The game's card: its credit, effects and printed tables."""

from ...engine import Colour, Effect, EffectKind, Listing, decimal
from ..body import ARMOUR_SUBTRACTS
from ..effects import Stunned, Unconscious
from ..percentile import CHECKS, ROUNDING, WHOLE_LENGTHS, percentile_game
from .bands import BANDS, Band
from .materials import COMMON_SURFACES, MATERIALS
from .rulings import NOTES


class LosesInitiative(Effect):
    kind = EffectKind(
        "loses_initiative",
        "Loses initiative",
        "after",
        "slow",
        waits_for=(Stunned.kind.name, Unconscious.kind.name),
    )


def _column(band: Band) -> dict[str, str]:
    return {
        "Stun save": "vs Hitting" if band.stun_save else "none",
        "Rounds stunned": str(band.stun),
        "Surface DP": "added" if band.hard_surfaces else "if soft",
        "Height bonus": "5 per 5 ft" if band.height_bonus else "none",
        "Knockout save": f"vs {band.knockout_save.label}",
        "Rounds out": str(band.knockout),
        "Wound Levels": str(band.hits),
        "Least through armour": str(band.least),
    }


def _materials(title: str, *, stand_in: bool) -> Listing:
    options = [each for each in MATERIALS.standard.values() if each.stand_in == stand_in]
    rows = sorted((option.name, f"×{decimal(option.times)}") for option in options)
    return Listing(title, ("Material", "Multiplier"), rows)


def _listings() -> list[Listing]:
    columns = [_column(band) for band in BANDS]
    rows = [(label, *(column[label] for column in columns)) for label in columns[0]]
    return [
        Listing("Bands", ("Height", *(band.title for band in BANDS)), rows),
        _materials("Materials", stand_in=False),
        _materials("Common surfaces (stand-in)", stand_in=True),
    ]


GAME = percentile_game(
    id="dam",
    title="D.A.M.",
    credit="D.A.M. Rules, from its pages on falling and on materials.",
    link="https://www.lawner.org.uk/rpg/damrules/rules/falling.htm",
    colour=Colour(light="#9a3412", dark="#f6a36b"),
    effects=(Unconscious.kind, Stunned.kind, LosesInitiative.kind),
    notes=(CHECKS, ROUNDING, WHOLE_LENGTHS.note, *NOTES, COMMON_SURFACES, ARMOUR_SUBTRACTS),
    listings=_listings,
)
