"""Made-up games, for testing the engine apart from the games that ship."""

from collections import Counter

from pyrules.engine import DAMAGE_TAKEN, ROUND_DOWN, Colour, Game, NamedRoll, Rule, Telling, replace
from pyrules.engine.odds.counting import as_fractions, count_ways
from pyrules.engine.rules.measures import Observed
from pyrules.engine.work import drained

GAME = Game("toy", "Toy", "Made up.", "https://example.org", Colour("#000", "#fff"), ROUND_DOWN)
DIE, OTHER = NamedRoll("die", "Die"), NamedRoll("other", "Other")


def rule_of(play, **declared):
    def tell(setup, outcome):
        return Telling(f"Takes {outcome.damage_taken}.")

    plain = Rule("toy-test", GAME, "Test", "A test.", (), play, tell, (DAMAGE_TAKEN,), ())
    return replace(plain, **declared)


def odds_of(setup):
    return as_fractions(drained(count_ways(setup)))


def measured(measure, result):
    """The value that one result gives a measure."""
    if not isinstance(measure, Observed):
        return result.loss + sum(wound.after for wound in result.wounds)
    durations = Counter()
    for effect in result.aftermath:
        durations[effect.kind] += effect.lasts
    return measure.read(durations, result.outcome)
