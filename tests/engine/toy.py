"""Made-up games, for testing the engine apart from the games that ship."""

from pyrules.engine import DAMAGE_TAKEN, ROUND_DOWN, Colour, Game, NamedRoll, Rule, Telling, replace
from pyrules.engine.odds.counting import as_fractions, count_ways
from pyrules.engine.work import drained

GAME = Game(
    "toy", "Toy", "Made up.", "https://example.org", "tick", Colour("#000", "#fff"), ROUND_DOWN
)
DIE, OTHER = NamedRoll("die", "Die"), NamedRoll("other", "Other")


def rule_of(play, **declared):
    def tell(setup, outcome):
        return Telling(f"Takes {outcome.damage_taken}.")

    plain = Rule("toy-test", GAME, "Test", "A test.", (), play, tell, (DAMAGE_TAKEN,), ())
    return replace(plain, **declared)


def odds_of(setup):
    return as_fractions(drained(count_ways(setup)))
