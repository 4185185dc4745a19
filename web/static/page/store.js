// IndexedDB as one store of rows: a text, and the fields that the indexes read. Python decides
// what they mean. Transactions run here, since one would close while Python had its turn.
import { openDB } from "idb";

const ROWS = "rows";
const FORMAT_1 = "items";
const WAS_FORMAT_2 = "was-format-2"; // an empty store, since even full storage has room for that
const INDEXES = {
  time: ["time", "id"],
  rule: ["rule", "time", "id"],
  character: ["character", "time", "id"],
  hurt: ["hurt", "time", "id"],
  cause: ["game", "start"],
};
const LOG_PREFIXES = ["entry/", "wording/", "working/"];
const TROUBLES = { QuotaExceededError: "full", VersionError: "newer", DeletedError: "deleted" };
const MANY = 200;
const ABOVE_ALL = []; // a list sorts after every number and text

const between = (low, high, open = false) => IDBKeyRange.bound(low, high, open);
const endOf = (prefix) => `${prefix}\uffff`;
const prefixed = (prefix) => between(prefix, endOf(prefix));

// A row that is not ours still gets a text, so that it can be set aside and reported.
function textOf(row) {
  if (row === undefined) return null;
  return typeof row?.text === "string" ? row.text : `?${JSON.stringify(row)}`;
}

const rowsAt = (store, keys) =>
  Promise.all(keys.map(async (key) => [key, textOf(await store.get(key))]));

async function rowsIn(store, range, count) {
  const [keys, rows] = await Promise.all([
    store.getAllKeys(range, count),
    store.getAll(range, count),
  ]);
  return keys.map((key, place) => [key, textOf(rows[place])]);
}

async function inChunks(items, job) {
  for (let start = 0; start < items.length; start += MANY) {
    await Promise.all(items.slice(start, start + MANY).map(job));
  }
}

// The queries of pyrules/campaign/storage/indexes.py.
const FINDERS = {
  Exactly: (store, { keys }) => keys,
  Prefixed: (store, { prefix }) => store.getAllKeys(prefixed(prefix)),
  async Between(store, { index, low, high, last }) {
    if (!last) return store.index(index).getAllKeys(between(low, high));
    const keys = [];
    let cursor = await store.index(index).openKeyCursor(between(low, high), "prev");
    while (cursor && keys.push(cursor.primaryKey) < last) cursor = await cursor.continue();
    return keys;
  },
  // An effect's key is [character, name, end fight, end round, start fight, start round].
  async Longest(store, { character, now }) {
    const keys = [];
    const theirs = between([character], [character, ABOVE_ALL]);
    let cursor = await store.index("effects").openKeyCursor(theirs, "prev");
    while (cursor) {
      const { key, primaryKey } = cursor;
      const begun = IDBKeyRange.upperBound(now).includes(key.slice(4));
      if (begun) keys.push(primaryKey);
      cursor = await cursor.continue(begun ? key.slice(0, 2) : [...key.slice(0, 4), ...now]);
    }
    return keys;
  },
};

// The rows that the queries find, and each entry's working.
async function rowsFound(store, queries) {
  const found = new Map();
  for (const query of queries) {
    if (query.kind === "Prefixed") {
      let range = prefixed(query.prefix);
      for (let rows; (rows = await rowsIn(store, range, MANY)).length;) {
        for (const [key, text] of rows) found.set(key, text);
        range = between(rows.at(-1)[0], range.upper, true);
      }
    } else {
      const keys = await FINDERS[query.kind](store, query);
      const withWorkings = keys.flatMap((key) => [key, key.replace(/^entry\//, "working/")]);
      await inChunks(withWorkings, async (key) => found.set(key, textOf(await store.get(key))));
    }
  }
  return [...found];
}

async function clashesIn(store, writes) {
  const guarded = writes.filter((write) => write.guarded);
  const present = guarded.length > MANY && new Set(await store.getAllKeys());
  const clashes = [];
  await inChunks(guarded, async ({ key, expected = null, text = null }) => {
    const there = present && !present.has(key) ? null : textOf(await store.get(key));
    if (there !== expected && there !== text) clashes.push(key);
  });
  return clashes;
}

function upgrade(database, oldVersion) {
  if (oldVersion === 2) return void database.createObjectStore(WAS_FORMAT_2);
  const store = database.createObjectStore(ROWS);
  for (const [name, fields] of Object.entries(INDEXES)) store.createIndex(name, fields);
  store.createIndex("effects", "effects", { multiEntry: true });
  // Format 1 stays here, untouched, until Python has converted all of it.
  if (!database.objectStoreNames.contains(FORMAT_1)) database.createObjectStore(FORMAT_1);
  // An empty store, whose name tells this database from one that is made after it is deleted.
  database.createObjectStore(`made ${Date.now()} ${Math.random()}`);
}

export function openStore(name, version, { keepForTab, onChange }) {
  const channel = new BroadcastChannel(`${name}:${version}`);
  channel.onmessage = ({ data }) => onChange(data);
  let connection = null;
  let identity = null;
  let snapshot = [];

  function closed() {
    connection = null;
    onChange([]); // reading everything again shows what has become of it
  }

  async function open() {
    const database = await openDB(name, version, {
      upgrade,
      blocking(oldVersion, newVersion, { target }) {
        target.close();
        closed();
      },
      terminated: closed,
    });
    const stores = [...database.objectStoreNames].join();
    if (stores === (identity ??= stores)) return database;
    database.close();
    throw new DOMException("It is not the database that this page read", "DeletedError");
  }

  // iOS closes the connection in the background, so each job gets a second try on a new one.
  async function transact(mode, job, retry = true) {
    let transaction;
    try {
      const database = await (connection ??= open());
      transaction = database.transaction([ROWS, FORMAT_1], mode, { durability: "strict" });
      const done = transaction.done.catch((error) => error);
      const value = await job(transaction.objectStore(ROWS), transaction.objectStore(FORMAT_1));
      const failure = await done;
      if (failure) throw failure;
      return { value };
    } catch (error) {
      const trouble = TROUBLES[(transaction?.error ?? error).name] ?? "refused";
      try {
        transaction?.abort();
      } catch {
        // It has ended already.
      }
      if (trouble === "full" && transaction) return { trouble }; // the connection is sound
      connection?.then((database) => database.close()).catch(() => {});
      connection = null;
      return retry ? transact(mode, job, false) : { trouble };
    }
  }

  const read = async (job) => JSON.stringify(await transact("readonly", job));

  async function commit(writes, converted) {
    for (const { per_tab, key, text } of writes) if (per_tab) keepForTab(key, text);
    const answer = await transact("readwrite", async (store, old) => {
      if (converted > 0 && (await old.count()) !== converted) return []; // another tab was first
      const clashes = await clashesIn(store, writes);
      if (clashes.length) return clashes;
      if (converted > 0) await old.clear();
      await inChunks(writes, async ({ key, text, fields }) =>
        text === undefined ? store.delete(key) : store.put({ text, ...fields }, key),
      );
      return [];
    });
    const keys = writes.filter((write) => !write.per_tab).map((write) => write.key);
    if (answer.value?.length === 0 && keys.length) {
      channel.postMessage(keys.length > MANY ? [] : keys);
    }
    return JSON.stringify(answer);
  }

  const store = {
    launch: () =>
      read(async (rows) => {
        const starts = ["", ...LOG_PREFIXES.map(endOf)];
        const ends = [...LOG_PREFIXES, endOf("")];
        const found = starts.map((start, place) => rowsIn(rows, between(start, ends[place])));
        return (await Promise.all(found)).flat();
      }),
    get: (keys) => read((rows) => rowsAt(rows, JSON.parse(keys))),
    wordings: () => read((rows) => rowsIn(rows, prefixed("wording/"))),
    find: (queries) =>
      read(async (rows) => {
        const found = JSON.parse(queries).map((query) => FINDERS[query.kind](rows, query));
        return [...new Set((await Promise.all(found)).flat())];
      }),
    // One transaction, so that no other tab can change anything part of the way through.
    snapshot: (queries) =>
      read(async (rows) => (snapshot = await rowsFound(rows, JSON.parse(queries))).length),
    from_snapshot: (count) => JSON.stringify(snapshot.splice(0, count)),
    count: () =>
      read(async (rows) => {
        const [entries, byTime] = [prefixed(LOG_PREFIXES[0]), rows.index("time")];
        const [stored, indexed] = await Promise.all([rows.count(entries), byTime.count()]);
        if (stored === indexed) return [stored, []];
        const known = new Set(await byTime.getAllKeys());
        return [indexed, (await rows.getAllKeys(entries)).filter((key) => !known.has(key))];
      }),
    batch() {
      const writes = [];
      return {
        add: (text) => void writes.push(...JSON.parse(text)),
        commit: (converted) => commit(writes, converted),
      };
    },
    was_format_2: () => read((rows) => rows.transaction.db.objectStoreNames.contains(WAS_FORMAT_2)),
    old_keys: () => read((rows, old) => old.getAllKeys()),
    old_rows: (keys) => read((rows, old) => rowsAt(old, JSON.parse(keys))),
  };
  connection = open(); // at once, so that it is ready when Python is
  return { store, opened: connection.catch(() => {}) };
}
