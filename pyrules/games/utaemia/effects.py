"""What a fumble can leave behind, and how each thing is named, drawn and followed up."""

from ...engine import Badge, Effect, EffectKind, NextRoll, TimedEffect, signed
from ..body import JOINTS
from ..effects import Stunned, Unconscious
from .tables import BEARINGS, PENALTY

OWN_SPACE, OPPONENT = "own space", "opponent"


class Fallen(Effect):
    kind = EffectKind("fallen", "Fallen", "moment", "fallen")


class StrengthFailure(Effect):
    kind = EffectKind("strength_failure", "Joint gave way", "moment", "injury")


class LosesTurns(TimedEffect):
    kind = EffectKind("loses_turns", "Out of action", "timed", "slow")


class WeaponLost(Effect):
    kind = EffectKind("weapon_lost", "Weapon lost", "fight", "weapon", ending="Picks it up")
    where: str
    spaces: int | None = None

    def badge(self) -> Badge:
        if self.spaces is None:
            return Badge(self.kind.label, spot=(0, 0) if self.where == OWN_SPACE else ())
        bearing = BEARINGS[self.where]
        spot = bearing.right * self.spaces, bearing.ahead * self.spaces
        return Badge(self.kind.label, spot=spot)


class OpponentStruck(Effect):
    kind = EffectKind("opponent_struck", "Opponent struck", "moment", "hit")
    part: str
    amount: int


class NamedStrike(Effect):
    part: str

    def badge(self) -> Badge:
        return Badge(self.kind.label, self.part)


class SuddenDeath(NamedStrike):
    kind = EffectKind(
        "sudden_death", "Sudden Death strike", "lasting", "skull", ending="Is resolved"
    )


class Annihilation(NamedStrike):
    kind = EffectKind(
        "annihilation_strike", "Annihilation Strike", "lasting", "skull", ending="Is resolved"
    )


def _penalty_badge(amount: int | str) -> Badge:
    return Badge(f"{signed(amount)} to attack and defence")


class Penalty(TimedEffect):
    kind = EffectKind(
        "penalty",
        "Penalty",
        "timed",
        "penalty",
        question="Amount",
        answers={row: _penalty_badge(row) for row in PENALTY.rows},
    )
    amount: int

    def badge(self) -> Badge:
        return _penalty_badge(self.amount)


def _joint_kind(kind: str, label: str, adjective: str) -> EffectKind:
    return EffectKind(
        kind,
        label,
        "lasting",
        "injury",
        ending="Heals",
        follow_up=NextRoll("Uses it", "utaemia-strain", {"injury": kind}),
        question="Joint",
        answers={joint: Badge(f"{adjective} {joint}", part) for part, joint in JOINTS.items()},
    )


class InjuredJoint(Effect):
    part: str
    joint: str

    def badge(self) -> Badge:
        return Badge(self.kind.answers[self.joint].name, self.part)


class Sprain(InjuredJoint):
    kind = _joint_kind("sprain", "Sprain", "Sprained")


class DamagedJoint(InjuredJoint):
    kind = _joint_kind("damaged_joint", "Damaged joint", "Damaged")


class Crippled(Effect):
    kind = EffectKind(
        "crippled",
        "Crippled part",
        "lasting",
        "injury",
        ending="Is restored",
        question="Part",
        answers={part: Badge(f"Crippled {part}", part) for part in JOINTS},
    )
    part: str

    def badge(self) -> Badge:
        return self.kind.answers[self.part]


_WORST_FIRST = (
    *(Annihilation, SuddenDeath, Crippled, Unconscious, Stunned, Penalty, DamagedJoint, Sprain),
    *(LosesTurns, WeaponLost, OpponentStruck, StrengthFailure, Fallen),
)
KINDS = tuple(effect.kind for effect in _WORST_FIRST)
