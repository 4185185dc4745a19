"""What web/static/page/store.js does, over dicts.

`Rows` answers at once and in plain values, so that a browser test can put the same questions to
both. `Store` is one tab's connection to it, which answers later and in JSON.
"""

import json

from .scheduler import Wait

INDEXES = {
    "time": ("time", "id"),
    "rule": ("rule", "time", "id"),
    "character": ("character", "time", "id"),
}
LOG_PREFIXES = ("entry/", "wording/", "working/")
WRITE_FIELDS = {"key", "text", "expected", "guarded", "per_tab", "fields"}
UP_TO_DATE = "converted/3"


class TroubleError(Exception):
    pass


def rank(key):
    """IndexedDB's order: numbers, then texts by their UTF-16 units, then lists."""
    if type(key) in (int, float):
        return 0, key
    if isinstance(key, str):
        return 1, key.encode("utf-16-be", "surrogatepass")
    assert isinstance(key, list), f"{key!r} cannot be a key"
    return 2, tuple(map(rank, key))


class Rows:
    def __init__(self):
        self.rows = {}  # by key: its text, and the fields that the indexes read
        self.old = {}  # format 1, by key: its text
        self.was_formats = []  # those that the database has been upgraded from
        self.room = None  # the most characters that fit
        self.reads = 0  # rows and index entries that have been looked at
        self._indexes = {}

    def texts(self, *prefixes):
        return {
            key: row["text"] for key, row in self.rows.items() if key.startswith(prefixes or "")
        }

    def size(self):
        return sum(len(row["text"]) for row in self.rows.values())

    def _text(self, key):
        return self.rows[key]["text"] if key in self.rows else None

    def _keys(self, prefix):
        return sorted((key for key in self.rows if key.startswith(prefix)), key=rank)

    def _index(self, name):
        """Each index key's rank, with its row's key, in order."""
        if name not in self._indexes:
            found = []
            for key, row in self.rows.items():
                if all(field in row for field in INDEXES[name]):
                    found.append((rank([row[field] for field in INDEXES[name]]), key))
            self._indexes[name] = sorted(found, key=lambda each: (each[0], rank(each[1])))
        return self._indexes[name]

    def _range(self, index, low, high):
        low, high = rank(low), rank(high)
        if low > high:
            raise TroubleError("refused")
        return [each for each in self._index(index) if low <= each[0] <= high]

    def _exactly(self, keys):
        return keys

    def _between(self, index, low, high, last):
        found = [key for _, key in self._range(index, low, high)]
        return found[::-1][:last] if last else found

    def _prefixed(self, prefix):
        return self._keys(prefix)

    def find(self, queries):
        finders = {
            "Exactly": self._exactly,
            "Prefixed": self._prefixed,
            "Between": self._between,
        }
        found = []
        for query in queries:
            terms = {name: term for name, term in query.items() if name != "kind"}
            found += finders[query["kind"]](**terms)
        self.reads += len(found)
        return list(dict.fromkeys(found))

    def get(self, keys):
        self.reads += len(keys)
        return [[key, self._text(key)] for key in keys]

    def launch(self):
        return self.get([key for key in self._keys("") if not key.startswith(LOG_PREFIXES)])

    def wordings(self):
        return self.get(self._keys("wording/"))

    def snapshot(self, queries):
        found = []
        for query in queries:
            for key in self.find([query]):
                twinned = query["kind"] != "Prefixed" and key.startswith("entry/")
                found += [key, key.replace("entry/", "working/", 1)] if twinned else [key]
        return self.get(list(dict.fromkeys(found)))

    def count(self):
        indexed = {key for _, key in self._index("time")}
        return [len(indexed), [key for key in self._keys("entry/") if key not in indexed]]

    def former_formats(self):
        return [*self.was_formats, *([1] if self.old else [])]

    def old_keys(self):
        return sorted(self.old, key=rank)

    def old_rows(self, keys):
        return [[key, self.old.get(key)] for key in keys]

    def commit(self, writes):
        """Gives the keys that clash, in which case nothing is written."""
        assert all(write.keys() <= WRITE_FIELDS for write in writes)
        if clashes := [
            write["key"]
            for write in writes
            if write.get("guarded") and self._text(write["key"]) != write.get("expected")
        ]:
            return clashes
        before, size = self.rows, self.size()
        self.rows, self._indexes = dict(before), {}
        for write in writes:
            if "text" in write:
                assert isinstance(write["text"], str)
                self.rows[write["key"]] = {"text": write["text"], **write.get("fields", {})}
            else:
                self.rows.pop(write["key"], None)
        if self.room is not None and self.size() > max(self.room, size):
            self.rows = before
            raise TroubleError("full")
        if any(write["key"] == UP_TO_DATE for write in writes):
            self.old = {}
        return []


class Store:
    def __init__(self, device, own, broadcast):
        self.device, self.own, self.broadcast = device, own, broadcast
        self.rows, self.taken = device.rows, []

    async def _transact(self, job, *arguments, gives_up=True):
        """The page can go before the transaction, or between it and its answer."""
        await Wait("transaction")
        if job == self._commit and self.device.stalls_at_a_write:
            self.device.stall()
        if self.device.stalled and not gives_up:
            await Wait(lambda: not self.device.stalled)
        try:
            if self.device.stalled:
                raise TroubleError("stalled")
            if self.device.trouble:
                raise TroubleError(self.device.trouble)
            if self.device.rows is not self.rows:
                raise TroubleError("deleted")
            answer = {"value": job(*arguments)}
        except TroubleError as error:
            answer = {"trouble": error.args[0]}
        await Wait("answer")
        return json.dumps(answer)

    def launch(self):
        return self._transact(self.device.rows.launch)

    def get(self, keys):
        return self._transact(self.device.rows.get, json.loads(keys))

    def find(self, queries):
        return self._transact(self.device.rows.find, json.loads(queries))

    def wordings(self):
        return self._transact(self.device.rows.wordings)

    def snapshot(self, queries):
        return self._transact(self._snapshot, json.loads(queries))

    def _snapshot(self, queries):
        self.taken = self.device.rows.snapshot(queries)
        return len(self.taken)

    def from_snapshot(self, count):
        some, self.taken = self.taken[:count], self.taken[count:]
        return json.dumps(some)

    def count(self):
        return self._transact(self.device.rows.count)

    def former_formats(self):
        return self._transact(self.device.rows.former_formats)

    def old_keys(self):
        return self._transact(self.device.rows.old_keys)

    def old_rows(self, keys):
        return self._transact(self.device.rows.old_rows, json.loads(keys))

    def batch(self):
        return Batch(self)

    def commit(self, writes, gives_up):
        for write in writes:
            if write.get("per_tab") and write.get("text"):
                self.own[write["key"]] = write["text"]
            elif write.get("per_tab"):
                self.own.pop(write["key"], None)
        return self._transact(self._commit, writes, gives_up=gives_up)

    def _commit(self, writes):
        clashes = self.device.rows.commit(writes)
        if not clashes and not all(each.get("per_tab") for each in writes):
            self.broadcast()
        return clashes


class Batch:
    def __init__(self, store):
        self.store, self.writes = store, []

    def add(self, writes):
        self.writes += json.loads(writes)

    def commit(self, gives_up):
        return self.store.commit(self.writes, gives_up)
