"""Random damage to a JSON value."""

import json

JUNK = [
    *(None, True, 0, 1, -1, 2, 99, 0.5, 10**14, -(10**14), 10**15 - 1, 10**40, float("nan")),
    *("", " ", "-", "\ud800", "\0", "<b>", "x" * 3000, "dam", "5e", "dam-fall", "head", "legs"),
    *("after", "timed", "lasting", "stunned", [], {}, [[]], [0], [1, 2], [""], {"": ""}, {"a": 1}),
    json.loads("[" * 190 + "]" * 190),
]


def places(value):
    names = value if type(value) is dict else range(len(value)) if type(value) is list else ()
    for name in names:
        yield value, name
        yield from places(value[name])


def damage(value, rng):
    for _ in range(rng.choice([1, 1, 2, 3])):
        if not (every := list(places(value))):
            return
        (holder, name), (source, other) = rng.choice(every), rng.choice(every)
        alike = [each for each in JUNK if type(each) is type(holder[name])]
        new = rng.choice([rng.choice(JUNK), rng.choice(alike or JUNK), source[other]])
        if rng.random() < 0.1:
            del holder[name]
        else:
            holder[name] = json.loads(json.dumps(new))
