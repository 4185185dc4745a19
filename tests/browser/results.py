"""Results that put the page to the test."""

import random

import pyrules
from pyrules.engine.render.links import write_link
from tests.scenes import random_scene


def random_results(rule, count):
    rng = random.Random(rule.id)
    scenes = [random_scene(rule, rng)[0] for _ in range(count)]
    # The page always says which hit points it uses.
    scenes = [{"hp": each["max_hp"], **each} if "max_hp" in each else each for each in scenes]
    return [pyrules.resolve(rule.id, each, rng=rng) for each in scenes]


def longest_told(rule):
    """A result with about as long a sentence as this rule has."""
    return max(random_results(rule, 150), key=lambda each: len(each.sentence))


def telling_results(rule):
    """A few as they come, and those with the most to show of each kind."""
    results = random_results(rule, 150)
    sizes = (
        lambda each: len(each.sentence),
        lambda each: len(each.aftermath),
        lambda each: len({wound.part for wound in each.wounds if not wound.after}),
    )
    return [*results[:3], *(max(results, key=size) for size in sizes)]


def links_by_severity(rules):
    found = {each.severity: (rule, each) for rule in rules for each in random_results(rule, 150)}
    return {severity: write_link(*each) for severity, each in found.items()}
