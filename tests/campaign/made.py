"""Effects and results for tests to start from."""

from random import Random

from hypothesis import reject

import pyrules
from pyrules.campaign.clock import Moment
from pyrules.campaign.entries import Entry
from pyrules.engine import MissingRowError
from pyrules.engine.rules.effects import Aftermath

STUNNED, OUT, SLOW = "Stunned", "Unconscious", "Loses initiative"
INITIATIVE = Aftermath("loses_initiative", SLOW, "after", waits_for=("stunned", "unconscious"))
PRONE = Aftermath("prone", "Prone", "fight")
SPRAIN = Aftermath("sprain", "Sprain", "lasting")
ENTRY = Entry(1, "dam", Moment(1, 1), "Fall", "Falls.", character="bors")


def timed(name, lasts):
    return Aftermath(name.lower(), name, "timed", lasts)


def result_of(scene, seed=0):
    try:
        return pyrules.resolve(scene[0], **scene[1], rng=Random(seed))
    except MissingRowError:
        reject()


def fall(height=35, weight=250, armour=0, **rolls):
    """By default they are stunned for 6 rounds, are not knocked out, and take 4 wounds."""
    inputs = {"height": height, "weight": weight, "armour": armour}
    rolls = {"stun": 6, "knockout_save": "pass", "hits": 4, **rolls}
    return pyrules.resolve("dam-fall", inputs, rolls, rng=Random(1))
