"""A device as version 3 left it. That version itself wrote the rows: never remake them.

Bors's editor is open, with his weight changed to 260. Pip's fall has 3 entered for its damage,
and 4 typed for the parts hit.
"""

import json
from pathlib import Path
from urllib.parse import urlsplit

from .version_2 import write_database

DEVICE = json.loads(Path(__file__).with_name("database-version-3.json").read_text("utf-8"))
ROWS = DEVICE["rows"]
# This is a second tab's sessionStorage. Storage was full as Ann took 9 more, Cy was made prone,
# one more of Bors's wounds was cleared, and D.A.M. went on a round.
UNWRITTEN = DEVICE["session"]
PARTY = {
    "dam": {"Bors": ["3 wounds", "Stunned 4", "Soaked"], "Zoë 龍": []},
    "utaemia": {"Ula": ["Sprained neck"]},
    "5e": {"Ann": ["29 hit points", "Prone"], "Cy": ["30 hit points"]},
    "pf2e": {
        "Kyra": ["14 hit points", "3 temporary", "Prone"],
        "Ezren": ["0 hit points", "Dead", "Prone"],
        "Valeros": ["0 hit points", "Unconscious", "Prone"],
        "Merisiel": ["26 hit points", "Hanging", "Prone"],
    },
}


def as_version_3(phone, rows=ROWS):
    return write_database(phone, 3, rows)


def with_unwritten_changes(phone):
    items = {urlsplit(phone.url).path + name: text for name, text in UNWRITTEN.items()}
    phone.page.evaluate("(items) => void Object.assign(sessionStorage, items)", items)
    return phone
