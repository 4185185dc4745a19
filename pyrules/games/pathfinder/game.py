"""The game's card: its credit, its effects and its tables."""

from ...engine import ROUND_DOWN, Colour, Dead, Down, Effect, EffectKind, Game, Listing
from ..d20 import METRIC, ROUNDING, CreatureStruck, Prone
from ..spikes import ONE_BLOW, SPIKES_STRIKE
from .dying import settle_figures
from .rulings import CHECKS, EDGE_DC, NOTES


class Hanging(Effect):
    kind = EffectKind(
        "hanging", "Hanging", "fight", "hanging", ending="Climbs up", ended_by_fall=True
    )


class LetsGo(Effect):
    kind = EffectKind("lets_go", "Lets go", "moment", "fallen")
    feet: int


def _listings() -> list[Listing]:
    shortenings = [
        ("Gentle Landing", "600 ft"),
        ("Cat Fall: trained, expert, master", "10, 25, 50 ft"),
        ("Cat Fall: legendary", "all of it"),
        ("Water or snow", "20 ft, up to its depth"),
        ("A dive into those", "30 ft, up to its depth"),
        ("An edge grabbed: success, critical success", "20, 30 ft"),
        ("An unbreakable goblin", "half of what is left"),
    ]
    shares = [
        ("Critical success", "none"),
        ("Success", "a quarter"),
        ("Failure", "half, and at least 1"),
        ("Critical failure", "all"),
    ]
    return [
        Listing("What shortens a fall", ("Cause", "Takes off"), shortenings),
        Listing("The creature below", ("Reflex save, DC 15", "Share of the damage"), shares),
    ]


GAME = Game(
    id="pf2e",
    title="Pathfinder 2e",
    credit="Pathfinder Second Edition, by Paizo: Player Core, pages 410, 411 and 418 to 421, and "
    "the Core Rulebook for Cat Fall, resistance and massive damage. We use its numbers, not its "
    "text.",
    link="https://2e.aonprd.com",
    legal="We are not affiliated with Paizo, and Paizo does not endorse this site.",
    colour=Colour(light="#17559c", dark="#8fc1ff"),
    rounding=ROUND_DOWN,
    effects=(Dead.kind, Down.kind, LetsGo.kind, Hanging.kind, Prone.kind, CreatureStruck.kind),
    notes=(CHECKS, EDGE_DC, *NOTES, ROUNDING, METRIC.note, SPIKES_STRIKE, ONE_BLOW),
    listings=_listings,
    settle_figures=settle_figures,
)
