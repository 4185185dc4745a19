// IndexedDB as one store of { text, lists } rows. Python decides what they mean.
// Transactions are run here, since one would close while Python's event loop had its turn.
import { openDB } from "idb";

const STORE = "items", INDEX = "lists", MOST_ANNOUNCED = 200;
const between = (start, end) => IDBKeyRange.bound(start, end);
// A row that is not ours still gets a text, so that it can be set aside and reported.
const textOf = (row) => row === undefined ? null : typeof row?.text === "string" ? row.text : `?${JSON.stringify(row)}`;

export function openStore(name, version, onChange) {
  const channel = new BroadcastChannel(name);
  channel.onmessage = ({ data }) => onChange(data);
  let connection = null;

  const connect = () => (connection ??= (async () => openDB(name, version, {
    upgrade: (db) => db.createObjectStore(STORE).createIndex(INDEX, INDEX, { multiEntry: true }),
    blocking: (_old, _new, { target }) => { target.close(); connection = null; },
    terminated: () => { connection = null; },
  }))());

  // iOS closes the connection in the background, so each job gets a second try on a new one.
  async function transact(mode, job, retry = true) {
    let transaction;
    try {
      transaction = (await connect()).transaction(STORE, mode, { durability: "strict" });
      const done = transaction.done.catch((error) => error);
      const answer = await job(transaction.store);
      const failure = await done;
      if (failure) throw failure;
      return JSON.stringify(answer);
    } catch (error) {
      try { transaction?.abort(); } catch { /* it has ended already */ }
      const cause = transaction?.error ?? error;
      // Pyodide cannot raise Chromium's own class for a full disk, so it gets a plain error.
      const plain = Object.assign(new Error(cause.message), { name: cause.name });
      if (cause.name === "QuotaExceededError") throw plain;
      connection?.then((db) => db.close(), () => {});
      connection = null;
      if (retry) return transact(mode, job, false);
      throw plain;
    }
  }

  const rowsAt = (store, keys) => Promise.all(keys.map(async (key) => [key, textOf(await store.get(key))]));

  async function inChunks(items, job) {
    for (let start = 0; start < items.length; start += 50) await Promise.all(items.slice(start, start + 50).map(job));
  }

  return {
    get: (keys) => transact("readonly", (store) => rowsAt(store, JSON.parse(keys))),

    // Everything but the log, however long that is.
    launchRows: () => transact("readonly", async (store) => {
      const ranges = [between("", "record/"), between("record0", "working/")];
      return rowsAt(store, (await Promise.all(ranges.map((range) => store.getAllKeys(range)))).flat());
    }),

    keys: (prefix) => transact("readonly", (store) => store.getAllKeys(between(prefix, `${prefix}~`))),

    listed: (stretches) => transact("readonly", async (store) => {
      const found = await Promise.all(JSON.parse(stretches).map(async ([start, end, last]) => {
        const index = store.index(INDEX), range = between(start, end), keys = [];
        if (!last) return index.getAllKeys(range);
        let cursor = await index.openKeyCursor(range, "prev");
        while (cursor && keys.push(cursor.primaryKey) < last) cursor = await cursor.continue();
        return keys;
      }));
      return [...new Set(found.flat())];
    }),

    unlisted: (prefix, list) => transact("readonly", async (store) => {
      const all = between(prefix, `${prefix}~`), listed = between(list, `${list}~`), index = store.index(INDEX);
      if ((await store.count(all)) === (await index.count(listed))) return [];
      const known = new Set(await index.getAllKeys(listed));
      return (await store.getAllKeys(all)).filter((key) => !known.has(key));
    }),

    batch() {
      const changes = [];
      const commit = async () => {
        const clashes = await transact("readwrite", async (store) => {
          const found = [];
          await inChunks(changes.filter((change) => "expected" in change), async ({ key, expected, row }) => {
            const present = textOf(await store.get(key));
            if (present !== expected && present !== (row?.text ?? null)) found.push(key);
          });
          if (!found.length) await inChunks(changes, async ({ key, row }) => row ? store.put(row, key) : store.delete(key));
          return found;
        });
        const keys = changes.filter((change) => !change.quiet).map((change) => change.key);
        if (clashes === "[]" && keys.length) channel.postMessage(JSON.stringify(keys.length > MOST_ANNOUNCED ? [] : keys));
        return clashes;
      };
      return { add: (text) => void changes.push(...JSON.parse(text)), commit };
    },
  };
}
