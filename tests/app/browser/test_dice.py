from collections import Counter
from random import Random, SystemRandom

from tests.games.test_edges import assert_frequencies
from web.app.browser.dice import PooledRandom


def test_pooled_dice_are_fair_and_independent(monkeypatch):
    monkeypatch.setattr(SystemRandom, "getrandbits", staticmethod(Random(1).getrandbits))
    dice = PooledRandom()
    pairs = Counter((dice.randrange(10), dice.randrange(6)) for _ in range(30_000))
    assert_frequencies(pairs, {(ten, six): 1 for ten in range(10) for six in range(6)})
