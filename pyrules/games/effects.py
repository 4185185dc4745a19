"""Effects that more than one game has."""

from ..engine import Effect, EffectKind, TimedEffect


class Stunned(TimedEffect):
    kind = EffectKind("stunned", "Stunned", "timed", "dazed")


class Unconscious(TimedEffect):
    kind = EffectKind("unconscious", "Unconscious", "timed", "asleep")


class Prone(Effect):
    kind = EffectKind("prone", "Prone", "fight", "fallen", ending="Stands up")


class CreatureStruck(Effect):
    kind = EffectKind("creature_struck", "Hits the one below", "moment", "hit")
    amount: int
