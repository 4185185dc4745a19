"""The game's card: its credit, its effects and its tables."""

from ...engine import DOWN, Colour, Dead, Down, Effect, EffectKind, Game, Listing, replace
from ..table_feet import METRIC
from .rulings import NOTES


class Prone(Effect):
    kind = EffectKind("prone", "Prone", "fight", "fallen", ending="Stands up")


class CreatureStruck(Effect):
    kind = EffectKind("creature_struck", "Hits the one below", "moment", "hit")
    amount: int


class Hanging(Effect):
    kind = EffectKind("hanging", "Hanging", "fight", "hanging", ending="Climbs up")


class Dying(Down):
    kind = replace(Down.kind, label="Dying")
    value: int  # before their wounded value, which only the player knows

    def to_json(self) -> dict[str, object]:
        return {"kind": self.kind.kind}


def _listings() -> list[Listing]:
    shortenings = [
        ("Cat Fall: trained, expert, master", "10, 25, 50 ft"),
        ("Cat Fall: legendary", "all of it"),
        ("Water or snow", "20 ft, up to its depth"),
        ("A dive into those", "30 ft, up to its depth"),
        ("An edge grabbed: success, critical success", "20, 30 ft"),
    ]
    shares = [
        ("Critical success", "none"),
        ("Success", "a quarter"),
        ("Failure", "half"),
        ("Critical failure", "all"),
    ]
    return [
        Listing("What shortens a fall", ("Cause", "Takes off"), shortenings),
        Listing("The creature below", ("Reflex save, DC 15", "Share of the damage"), shares),
    ]


GAME = Game(
    id="pf2e",
    title="Pathfinder 2e",
    credit="Pathfinder Second Edition, by Paizo: Player Core, pages 418 to 421, and the Core "
    "Rulebook for Cat Fall, resistance and massive damage. We use its numbers, not its text.",
    link="https://2e.aonprd.com",
    legal="We are not affiliated with Paizo, and Paizo does not endorse this site.",
    clock="round",
    colour=Colour(light="#17559c", dark="#8fc1ff"),
    rounding=DOWN,
    effects=(Dead.kind, Dying.kind, Hanging.kind, Prone.kind, CreatureStruck.kind),
    notes=(*NOTES, METRIC.note),
    listings=_listings,
)
