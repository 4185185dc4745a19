"""Entries with the effects that a test asks for."""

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


def timed(name, lasts):
    return Aftermath(name.lower(), name, "timed", lasts)


def entry(round, *effects, fight=1, character="bors", **more):
    at = Moment(fight, round)
    return Entry(1, "dam", at, "Fall", "Falls.", character=character, effects=effects, **more)


def result_of(scene, seed=0):
    try:
        return pyrules.resolve(scene[0], **scene[1], rng=Random(seed))
    except MissingRowError:
        reject()


def fall(height=35, weight=250, armour=0, **rolls):
    """Unless told otherwise: stunned for 6 rounds, not knocked out, and 4 wounds."""
    inputs = {"height": height, "weight": weight, "armour": armour}
    rolls = {"stun": 6, "knockout_save": "pass", "hits": 4, **rolls}
    return pyrules.resolve("dam-fall", inputs, rolls, rng=Random(1))
