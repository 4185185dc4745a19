"""The game's card: its credit, its licence and its effects."""

from ...engine import ROUND_DOWN, Badge, Colour, Dead, Down, Effect, EffectKind, Game
from ..d20 import METRIC, ROUNDING, CreatureStruck, Prone
from ..spikes import ONE_BLOW, SPIKES_STRIKE
from . import rulings
from .inputs import settle_figures


class Avoided(Effect):
    kind = EffectKind("avoided", "Avoids the fall", "moment")


class FailedDeathSave(Effect):
    kind = EffectKind("failed_death_save", "Fails a death save", "moment", "skull")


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
    colour=Colour(light="#a31535", dark="#ff9aab"),
    rounding=ROUND_DOWN,
    effects=(
        *(Dead.kind, Down.kind, FailedDeathSave.kind),
        *(Prone.kind, Concentration.kind, CreatureStruck.kind, Avoided.kind),
    ),
    notes=(rulings.CHECKS, ROUNDING, METRIC.note, *rulings.NOTES, SPIKES_STRIKE, ONE_BLOW),
    settle_figures=settle_figures,
)
