// Makes a page as strict as the phones are. Each rule is that of the source file named beside it.
window.seen = { reports: {}, locks: [], shared: [], copied: null };
const refusal = (name) => new DOMException("Refused", name);

let tapping = false;
addEventListener(
  "click",
  () => {
    tapping = true;
    setTimeout(() => (tapping = false));
  },
  { capture: true },
);

// WebKit's WakeLock.cpp: a document's first lock is granted only during a tap.
let everGranted = false;
const wakeLock = {
  async request() {
    if (!tapping && !everGranted) throw refusal("NotAllowedError");
    everGranted = true;
    const lock = Object.assign(new EventTarget(), { released: false });
    lock.release = async () => {
      lock.released = true;
      lock.dispatchEvent(new Event("release"));
    };
    window.seen.locks.push(lock);
    return lock;
  },
};

// WebKit's Clipboard.cpp: a write must begin during a tap.
const clipboard = {
  async writeText(text) {
    if (!tapping) throw refusal("NotAllowedError");
    window.seen.copied = text;
  },
  async write([item]) {
    if (!tapping) throw refusal("NotAllowedError");
    window.seen.copied = await (await item.getType("text/plain")).text();
  },
};

// Chromium's navigator_share.cc and share_service_impl.cc: only `share` looks at a file's kind.
const canShare = () => true;
async function share({ files = [], url }) {
  const permitted = ({ name, type }) =>
    /\.(txt|csv)$/.test(name) && /^text\/(plain|csv)$/.test(type);
  if (!tapping || !files.every(permitted)) throw refusal("NotAllowedError");
  if (window.sheetEndsIn) throw refusal(window.sheetEndsIn);
  window.seen.shared.push(url ?? [files[0].name, await files[0].text()]);
}

for (const [name, value] of Object.entries({ wakeLock, clipboard, canShare, share })) {
  Object.defineProperty(navigator, name, { value });
}

// This comes after the page's inline scripts, and before its modules.
document.addEventListener(
  "readystatechange",
  () => {
    const { report } = window.hardLanding;
    window.hardLanding.report = (name, value) => report(name, (window.seen.reports[name] = value));
  },
  { once: true },
);
