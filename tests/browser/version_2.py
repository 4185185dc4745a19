"""A device as version 2 left it. That version itself wrote the rows: never remake them."""

import json
from pathlib import Path

ROWS = json.loads(Path(__file__).with_name("database-version-2.json").read_text("utf-8"))

WRITE = """([name, rows]) => new Promise((done) => {
    const request = indexedDB.open(name, 2);
    request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("rows");
        store.createIndex("time", ["time", "id"]);
        for (const index of ["rule", "character", "hurt"]) {
            store.createIndex(index, [index, "time", "id"]);
        }
        store.createIndex("cause", ["game", "start"]);
        store.createIndex("effects", "effects", { multiEntry: true });
        request.result.createObjectStore("items");
        for (const [key, row] of Object.entries(JSON.parse(rows))) store.put(row, key);
    };
    request.onsuccess = () => {
        request.result.onversionchange = () => request.result.close();
        done();
    };
})"""


def as_version_2(phone):
    """Leaves the tab on a page that holds the database open."""
    phone.page.goto(f"{phone.url}reference.html")
    phone.page.evaluate(WRITE, [phone.database, json.dumps(ROWS)])
    return phone
