"""Things that go wrong with storage."""

from urllib.parse import urlsplit

# Each strikes at a working, by which time its entry has been put.
_AT_A_WORKING = """(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (row, key) {
        if (key.startsWith("working/") && !window.mended) { %s }
        return put.call(this, row, key);
    };
})()"""
HANG = _AT_A_WORKING % 'console.log("half written"); for (;;);'
RUN_OUT_OF_ROOM = _AT_A_WORKING % 'throw new DOMException("", "QuotaExceededError");'

# As Safari does, until the page is reloaded.
STOP_ANSWERING = """void (IDBDatabase.prototype.transaction = () => {
    throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
})"""


# Each `open` is made at once, and its success is kept from the page until `answerOpens()`.
SILENT_OPEN = """(() => {
    const answering = new Promise((resolve) => (window.answerOpens = resolve));
    IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
        const later = (event) => answering.then(() => listener(event));
        const heard = type === "success" ? later : listener;
        IDBRequest.prototype.addEventListener.call(this, type, heard);
    };
})()"""


def half_written(phone):
    return phone.page.expect_console_message(lambda line: line.text == "half written")


def set_quota(phone, size):
    """Chromium takes notice only before the database is first opened, or once it is full."""
    quota = {"origin": "{}://{}".format(*urlsplit(phone.url)), "quotaSize": size}
    phone.devtools().send("Storage.overrideQuotaForOrigin", quota)


def hold_a_write_open(phone):
    """Act as a tab that iOS has suspended in mid-transaction, until `window.resumed` is set."""
    phone.page.evaluate(
        """(name) => new Promise((holding) => {
            indexedDB.open(name).onsuccess = ({ target: { result } }) => {
                const store = result.transaction("rows", "readwrite").objectStore("rows");
                const keepBusy = () => {
                    holding();
                    if (window.resumed) result.close();
                    else store.get("").onsuccess = keepBusy;
                };
                store.get("").onsuccess = keepBusy;
            };
        })""",
        phone.database,
    )
