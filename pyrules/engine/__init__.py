"""All that a rule's author needs. The engine names no game.

Its folders depend on one another in one direction only:
`inputs` <- `dice` <- `rules` <- `play` <- `odds` <- `render`. The last two are left out here, so
that a first roll need not wait for them to load.
"""

from .dice.asks import Ask
from .dice.charts import Chart, check_coverage
from .dice.checks import FAIL, PASS, AtLeast, AtMost, Threshold
from .dice.dice import D20, D100, Dice, plain
from .dice.kinds import KeepOne, RollKind
from .dice.notation import DiceField, read_dice
from .dice.rolls import EDITED, MARKS, REROLLED, TYPED, NamedRoll, Roll, check_roll
from .errors import InputError, quoted, shortened
from .frozen import Frozen, replace
from .inputs.field import Belongs, Field, Inputs, Tables
from .inputs.fields import Choice, Flag, Length, Measured, Percent, Weight, Whole
from .inputs.parsing import (
    LONGEST_TEXT,
    cleaned,
    find_name,
    is_blank,
    matching_key,
    range_text,
    read_name,
    read_named,
    read_names,
    read_range,
    read_whole,
)
from .inputs.part_fields import ByPart, PartNumbers, PartSet
from .inputs.reading import read_inputs, written
from .inputs.units import lengths_with_foot
from .numbers import decimal, rounded, share
from .play.result import Calculation, Result, Step
from .rules.amounts import ROUND_DOWN, ROUND_NEAREST, Amount, Rounding
from .rules.effects import Aftermath, Badge, Effect, EffectKind, Icon, NextRoll, Span, TimedEffect
from .rules.game import Colour, Game, Listing
from .rules.hit_points import (
    ALREADY_DEAD,
    HP,
    HP_LEFT,
    MAX_HP,
    MONSTER,
    STATE,
    TEMP_HP,
    Dead,
    Down,
    HitPoints,
    hit_points,
    is_awake,
    proviso,
    take_damage,
    tell_loss,
    what_is_left,
)
from .rules.measures import DAMAGE_TAKEN, Category, Duration, Harm, Measure, Peril
from .rules.multipliers import Multiplier, Option, factor_text, looks_like_factor, read_factor
from .rules.notes import RULE, RULING, STAND_IN, Background, Note, Reading, Ruling, read_rulings
from .rules.outcome import DAMAGE, Fact, Outcome, Severity, Telling, severity_of
from .rules.referee import Referee
from .rules.rule import Curve, Rule, Setup
from .rules.sources import Source
from .rules.tables import MOST_ROWS, MissingRowError, Rows, Table, read_tables
from .rules.wounds import NO_ARMOUR, Armour, Body, Shape, Target, Wound
from .words import capitalised, counted, listed, sentences, signed, spelled
from .work import Work, drained

__all__ = [
    "ALREADY_DEAD",
    "D20",
    "D100",
    "DAMAGE",
    "DAMAGE_TAKEN",
    "EDITED",
    "FAIL",
    "HP",
    "HP_LEFT",
    "LONGEST_TEXT",
    "MARKS",
    "MAX_HP",
    "MONSTER",
    "MOST_ROWS",
    "NO_ARMOUR",
    "PASS",
    "REROLLED",
    "ROUND_DOWN",
    "ROUND_NEAREST",
    "RULE",
    "RULING",
    "STAND_IN",
    "STATE",
    "TEMP_HP",
    "TYPED",
    "Aftermath",
    "Amount",
    "Armour",
    "Ask",
    "AtLeast",
    "AtMost",
    "Background",
    "Badge",
    "Belongs",
    "Body",
    "ByPart",
    "Calculation",
    "Category",
    "Chart",
    "Choice",
    "Colour",
    "Curve",
    "Dead",
    "Dice",
    "DiceField",
    "Down",
    "Duration",
    "Effect",
    "EffectKind",
    "Fact",
    "Field",
    "Flag",
    "Frozen",
    "Game",
    "Harm",
    "HitPoints",
    "Icon",
    "InputError",
    "Inputs",
    "KeepOne",
    "Length",
    "Listing",
    "Measure",
    "Measured",
    "MissingRowError",
    "Multiplier",
    "NamedRoll",
    "NextRoll",
    "Note",
    "Option",
    "Outcome",
    "PartNumbers",
    "PartSet",
    "Percent",
    "Peril",
    "Reading",
    "Referee",
    "Result",
    "Roll",
    "RollKind",
    "Rounding",
    "Rows",
    "Rule",
    "Ruling",
    "Setup",
    "Severity",
    "Shape",
    "Source",
    "Span",
    "Step",
    "Table",
    "Tables",
    "Target",
    "Telling",
    "Threshold",
    "TimedEffect",
    "Weight",
    "Whole",
    "Work",
    "Wound",
    "capitalised",
    "check_coverage",
    "check_roll",
    "cleaned",
    "counted",
    "decimal",
    "drained",
    "factor_text",
    "find_name",
    "hit_points",
    "is_awake",
    "is_blank",
    "lengths_with_foot",
    "listed",
    "looks_like_factor",
    "matching_key",
    "plain",
    "proviso",
    "quoted",
    "range_text",
    "read_dice",
    "read_factor",
    "read_inputs",
    "read_name",
    "read_named",
    "read_names",
    "read_range",
    "read_rulings",
    "read_tables",
    "read_whole",
    "replace",
    "rounded",
    "sentences",
    "severity_of",
    "share",
    "shortened",
    "signed",
    "spelled",
    "take_damage",
    "tell_loss",
    "what_is_left",
    "written",
]
