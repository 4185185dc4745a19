"""Effects that more than one game has."""

from ..engine import EffectKind, TimedEffect


class Stunned(TimedEffect):
    kind = EffectKind("stunned", "Stunned", "timed", "dazed")


class Unconscious(TimedEffect):
    kind = EffectKind("unconscious", "Unconscious", "timed", "asleep")
