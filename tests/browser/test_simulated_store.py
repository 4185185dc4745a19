"""The store that tests/app runs on answers as the real one does."""

import json
import random

from pyrules.campaign.storage.codec import encode
from pyrules.campaign.storage.indexes import Between, Exactly, Prefixed, Write, find_entries
from tests.app.simulated.store import Rows

# Few of each, so that ties are common. The last two sort one way in Python and the other in JS.
NAMES = ("a", "ab", "B", "é", "ｚ", "🎲")  # noqa: RUF001
PREFIXES = ("entry/", "working/", "wording/", "character/", "zebra/")
ASK_EACH = """(calls) => Promise.all(JSON.parse(calls).map(async ([name, ...terms]) => {
    const { store } = hardLanding.host;
    const texts = terms.map((term) => (Array.isArray(term) ? JSON.stringify(term) : term));
    if (name === "snapshot")
        return store.snapshot(...texts).then(() => `{"value": ${store.from_snapshot(Infinity)}}`);
    if (name !== "commit") return store[name](...texts);
    const batch = store.batch();
    batch.add(texts[0]);
    return batch.commit(false);
}))"""


def random_key(rng):
    return rng.choice([*PREFIXES, *["entry/"] * 5]) + "".join(rng.sample(NAMES, 2))


def random_fields(rng, key):
    always = {"id": key.partition("/")[2], "time": rng.randint(1, 12), "rule": rng.choice(NAMES)}
    return always | ({"character": rng.choice(NAMES[:2])} if rng.random() < 0.8 else {})


def random_write(rng):
    key, text, expected = random_key(rng), *rng.choices([None, "one", "two", "three"], k=2)
    indexed = key.startswith("entry/") and rng.random() < 0.9
    fields = random_fields(rng, key) if indexed else None
    return Write(key, text, expected, guarded=rng.random() < 0.1, fields=fields)


def random_query(rng):
    name, last = rng.choice(NAMES[:3]), rng.choice([0, 1, 3])
    query = rng.choice(
        [
            find_entries(rng.choice(["rule", "character"]), name),
            Between("rule", (name,), (name, rng.randint(1, 12), rng.choice(NAMES)), last),
            Between("rule", ("a",), ("b",), last),
            Between("time", (0,), (rng.randint(1, 12), ()), last),
            Prefixed(rng.choice(PREFIXES)),
            Exactly((random_key(rng),)),
        ]
    )
    return {"kind": type(query).__name__, **vars(query)}


def random_calls(rng):
    return [
        ["commit", [random_write(rng) for _ in range(rng.randint(1, 5))]],
        *[["find", [random_query(rng) for _ in range(count)]] for count in (1, 1, 1, 2)],
        ["get", [random_key(rng) for _ in range(3)]],
        ["snapshot", [random_query(rng) for _ in range(2)]],
        ["wordings"],
        ["count"],
        ["launch"],
    ]


def test_random_writes_and_queries_get_the_same_answers(phone, server):
    rng, simulated = random.Random(1), Rows()
    calls = encode([call for _ in range(150) for call in random_calls(rng)])
    with server.holding(".wasm"):  # Python would write too
        phone.page.goto(phone.url)
        answers = phone.page.evaluate(ASK_EACH, calls)
        phone.page.close()
    for (name, *terms), answer in zip(json.loads(calls), answers, strict=True):
        assert {"value": getattr(simulated, name)(*terms)} == json.loads(answer), (name, terms)
    assert len(simulated.rows) > 50
