"""A device as version 1 left it. That version itself wrote the rows: never remake them."""

import json
from pathlib import Path

# Its database, and the tab's sessionStorage, whose journal has a roll that a reload cut short.
DEVICE = json.loads(Path(__file__).with_name("database-version-1.json").read_text("utf-8"))
ROWS = DEVICE["rows"]

WRITE = """([name, rows]) => new Promise((done) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("items");
        store.createIndex("lists", "lists", { multiEntry: true });
        for (const [key, row] of Object.entries(JSON.parse(rows))) store.put(row, key);
    };
    request.onsuccess = () => done(void (window.connection = request.result));
})"""


def as_version_1(phone, rows=ROWS):
    """Leaves the tab on a page that holds the database open, as `connection`."""
    phone.page.goto(f"{phone.url}reference.html")
    phone.page.evaluate(WRITE, [phone.database, json.dumps(rows)])
    phone.page.evaluate("connection.onversionchange = () => connection.close(), null")
    phone.page.evaluate("(items) => void Object.assign(localStorage, items)", DEVICE["local"])
    return phone


def with_its_journal(phone):
    phone.page.evaluate("(items) => void Object.assign(sessionStorage, items)", DEVICE["session"])
    return phone


def records(rows=ROWS):
    """Newest first."""
    found = [json.loads(row["text"]) for key, row in rows.items() if key.startswith("record/")]
    return sorted(found, key=lambda record: -record["time"])


def left_in_version_1(phone):
    keys = phone.in_storage("(store) => store.getAllKeys()", store="items")
    return dict(
        zip(keys, phone.in_storage("(store) => store.getAll()", store="items"), strict=True)
    )
