"""What a rule takes, as plain data for a program that builds its own commands."""

from typing import Any

from ..dice.notation import DiceField
from ..inputs.field import Field
from ..inputs.fields import Choice, Flag, Length, Measured, Weight, Whole
from ..inputs.part_fields import PartNumbers, PartSet
from ..rules.multipliers import MOST_TIMES, Multiplier
from ..rules.notes import Ruling
from ..rules.rule import Rule


def describe_rule(rule: Rule) -> dict[str, Any]:
    return {
        "id": rule.id,
        "game": rule.game.title,
        "title": rule.full_title,
        "summary": rule.summary,
        "inputs": {field.name: _input(field) for field in rule.fields},
        "rulings": {ruling.name: _ruling(ruling) for ruling in rule.rulings},
        "tables": [table.name for table in rule.tables],
        "curve": rule.curve.field.name if rule.curve else None,
    }


def _input(field: Field[object]) -> dict[str, object]:
    default = field.default
    if not (default is None or isinstance(default, int | str)):
        default = field.written(default)[field.name]
    return {
        "label": field.label,
        "help": field.help_line,
        "required": field.required,
        "default": default,
        "stand_in": field.stand_in,
        "belongs": "moment" if field.belongs == "status" else field.belongs,
        "unit": field.unit if isinstance(field, Measured) else None,
        "choices": None,
        "limits": None,
        **_by_kind(field),
    }


def _by_kind(field: Field[object]) -> dict[str, object]:
    match field:
        case Length():
            return {"kind": "length", "limits": [0, field.most]}
        case Weight():
            return {"kind": "weight", "limits": [0, field.most]}
        case Whole():
            return {"kind": "number", "limits": list(field.limits)}
        case Flag():
            return {"kind": "flag"}
        case Choice():
            return {"kind": "choice", "choices": dict(field.choices)}
        case Multiplier():
            choices = {name: field.shown(each) for name, each in field.table.standard.items()}
            return {"kind": "multiplier", "choices": choices, "limits": [0, MOST_TIMES]}
        case PartNumbers():
            return {"kind": "number_by_part", "limits": [0, field.most], "parts": list(field.parts)}
        case PartSet():
            return {"kind": "flag_by_part", "parts": list(field.parts)}
    return {"kind": "dice" if isinstance(field, DiceField) else "text"}


def _ruling(ruling: Ruling) -> dict[str, object]:
    return {
        "label": ruling.title,
        "help": ruling.reason,
        "default": ruling.default,
        "choices": {reading.value: reading.meaning for reading in ruling.readings},
    }
