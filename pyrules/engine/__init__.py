"""All that a rule's author needs. The engine names no game.

Its folders depend on one another in one direction only:
`inputs` <- `dice` <- `rules` <- `play` <- `odds` <- `render`. The last two are left out here, so
that a first roll need not wait for them to load.
"""

from .dice.charts import Chart, check_coverage
from .dice.checks import FAIL, PASS, AtLeast, AtMost
from .dice.dice import D20, D100, Dice, plain
from .dice.kinds import KeepOne, RollKind
from .dice.notation import DiceField, read_dice
from .dice.rolls import NamedRoll, check_roll
from .errors import InputError
from .frozen import Frozen, replace
from .inputs.field import Field, Inputs
from .inputs.fields import Choice, Flag, Length, Percent, Weight, Whole
from .inputs.parsing import (
    cleaned,
    find_name,
    matching_key,
    range_text,
    read_name,
    read_names,
    read_range,
    read_whole,
)
from .inputs.part_fields import PartNumbers, PartSet
from .inputs.units import lengths_with_foot
from .numbers import decimal, rounded, share
from .rules.amounts import ROUND_DOWN, Amount, Rounding
from .rules.effects import Badge, Effect, EffectKind, NextRoll, TimedEffect
from .rules.game import Colour, Figures, Game, Listing
from .rules.hit_points import (
    ALREADY_DEAD,
    HP,
    MAX_HP,
    MONSTER,
    STATE,
    TEMP_HP,
    Blow,
    Dead,
    Down,
    HitPoints,
    State,
    has_hit_points,
    hit_points,
    is_awake,
    proviso,
    take_damage,
    tell_loss,
    what_is_left,
)
from .rules.measures import DAMAGE_TAKEN, Category, Duration, Peril
from .rules.multipliers import Multiplier, Option, factor_text, looks_like_factor, read_factor
from .rules.notes import RULE, RULING, STAND_IN, Background, Note, Notes, Reading, Ruling
from .rules.outcome import DAMAGE, Fact, Outcome, Severity, Telling, severity_of
from .rules.referee import Referee
from .rules.rule import Curve, Place, Rule, Setup
from .rules.sources import Source
from .rules.tables import MOST_ROWS, MissingRowError, Rows, Table
from .rules.wounds import NO_ARMOUR, Armour, Body, Shape, Target, Wound
from .words import capitalised, counted, listed, sentences, signed, spelled
