"""Devices as version 2 left them. That version itself wrote the rows: never remake them."""

import json
from pathlib import Path

ROWS = json.loads(Path(__file__).with_name("database-version-2.json").read_text("utf-8"))
# Each character here is named for a way in which version 3 converted them wrongly. The rows that
# it changed in doing so are here too.
TRAPS = json.loads(Path(__file__).with_name("database-version-2-traps.json").read_text("utf-8"))

WRITE = """([name, version, rows]) => new Promise((done) => {
    const request = indexedDB.open(name, version);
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


def write_database(phone, version, rows):
    """Versions 2 and 3 had the same stores. The tab stays on a page that holds them open."""
    phone.page.goto(f"{phone.url}reference.html")
    phone.page.evaluate(WRITE, [phone.database, version, json.dumps(rows)])
    return phone


def as_version_2(phone):
    return write_database(phone, 2, ROWS)
