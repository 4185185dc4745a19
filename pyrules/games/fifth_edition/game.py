"""The game's card: its credit, its licence and its effects."""

from ...engine import DOWN, Badge, Colour, Dead, Down, Effect, EffectKind, Game, replace
from ..table_feet import METRIC
from . import rulings


class Prone(Effect):
    kind = EffectKind("prone", "Prone", "fight", "fallen", ending="Stands up")


class CreatureStruck(Effect):
    kind = EffectKind("creature_struck", "Hits the one below", "moment", "hit")
    amount: int


class KnockedOut(Down):
    kind = replace(Down.kind, label="Unconscious")


class Concentration(Effect):
    kind = EffectKind("concentration", "Concentration save", "moment", "focus")
    dc: int

    def badge(self) -> Badge:
        return Badge(f"{self.kind.label}, DC {self.dc}")


GAME = Game(
    id="5e",
    title="5e",
    credit="5e, from the System Reference Document 5.2.1. We have reworded its rules.",
    link="https://www.dndbeyond.com/srd",
    legal="This work includes material from the System Reference Document 5.2.1 "
    '("SRD 5.2.1") by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. '
    "The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, "
    "available at https://creativecommons.org/licenses/by/4.0/legalcode.",
    clock="round",
    colour=Colour(light="#a31535", dark="#ff9aab"),
    rounding=DOWN,
    effects=(Dead.kind, KnockedOut.kind, Prone.kind, Concentration.kind, CreatureStruck.kind),
    notes=(
        *(rulings.CHECKS, rulings.ROUNDING, rulings.MONSTERS, METRIC.note),
        *(rulings.ONTO_A_CREATURE, rulings.OPTIONAL_ENTRY, rulings.PRONE_REGARDLESS),
    ),
)
