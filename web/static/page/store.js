// IndexedDB as one store of rows: a text, and the fields that the indexes read. Python decides
// what they mean. Transactions run here, since one would close while Python had its turn.
import { openDB } from "idb";
import { watchForStalls } from "./stalls.js";

const ROWS = "rows";
const FORMAT_1 = "items";
const WAS_FORMAT = "was-format-"; // names an empty store, since even full storage has room for that
const UP_TO_DATE = "converted/3"; // as in pyrules/campaign/storage/keys.py
const INDEXES = {
  time: ["time", "id"],
  rule: ["rule", "time", "id"],
  character: ["character", "time", "id"],
};
const LOG_PREFIXES = ["entry/", "wording/", "working/"];
const TROUBLES = { QuotaExceededError: "full", VersionError: "newer", DeletedError: "deleted" };
const STALLED = { trouble: "stalled" };
const MANY = 200;

const stalls = watchForStalls();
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
  stalls.noteProgress();
  return keys.map((key, place) => [key, textOf(rows[place])]);
}

async function inChunks(items, job) {
  for (let start = 0; start < items.length; start += MANY) {
    await Promise.all(items.slice(start, start + MANY).map(job));
    stalls.noteProgress();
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
  await inChunks(guarded, async ({ key, expected = null }) => {
    const there = present && !present.has(key) ? null : textOf(await store.get(key));
    if (there !== expected) clashes.push(key);
  });
  return clashes;
}

function upgrade(database, oldVersion) {
  if (oldVersion) database.createObjectStore(WAS_FORMAT + oldVersion);
  // Its other indexes stay: no new row has their fields, and deleting them takes seconds.
  if (oldVersion > 1) return;
  const store = database.createObjectStore(ROWS);
  for (const [name, fields] of Object.entries(INDEXES)) store.createIndex(name, fields);
  // Format 1 stays here, untouched, until Python has converted all of it.
  if (!database.objectStoreNames.contains(FORMAT_1)) database.createObjectStore(FORMAT_1);
  // An empty store, whose name tells this database from one that is made after it is deleted.
  database.createObjectStore(`made ${Date.now()} ${Math.random()}`);
}

export function openStore(name, version, { keepForTab, onChange, onWritten }) {
  const channel = new BroadcastChannel(`${name}:${version}`);
  channel.onmessage = onChange;
  stalls.onChange = onChange; // reading everything again shows whether storage answers
  let connection = null;
  let identity = null;
  let snapshot = [];

  function closed() {
    connection = null;
    onChange(); // reading everything again shows what has become of it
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

  const read = async (job) =>
    JSON.stringify(await stalls.giveUpOn(() => transact("readonly", job), STALLED));

  async function commit(writes) {
    for (const { per_tab, key, text } of writes) if (per_tab) keepForTab(key, text);
    const answer = await transact("readwrite", async (store, old) => {
      const clashes = await clashesIn(store, writes);
      if (clashes.length) return clashes;
      if (writes.some(({ key }) => key === UP_TO_DATE)) await old.clear();
      await inChunks(writes, async ({ key, text, fields }) =>
        text === undefined ? store.delete(key) : store.put({ text, ...fields }, key),
      );
      return [];
    });
    if (answer.value?.length !== 0) return answer;
    onWritten();
    if (writes.some((write) => !write.per_tab)) channel.postMessage(0);
    return answer;
  }

  connection = open(); // at once, so that it is ready when Python is
  stalls.watch(connection.catch(() => {}));
  return {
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
        // Most writes go on waiting after the deadline, since they may still be made.
        commit: async (givesUp) =>
          JSON.stringify(
            await (givesUp
              ? stalls.giveUpOn(() => commit(writes), STALLED)
              : stalls.watch(commit(writes))),
          ),
      };
    },
    former_formats: () =>
      read(async (rows, old) => {
        const stores = [...rows.transaction.db.objectStoreNames];
        const marks = stores.filter((each) => each.startsWith(WAS_FORMAT));
        return [...marks.map((each) => Number(each.at(-1))), ...((await old.count()) ? [1] : [])];
      }),
    old_keys: () => read((rows, old) => old.getAllKeys()),
    old_rows: (keys) => read((rows, old) => rowsAt(old, JSON.parse(keys))),
  };
}
