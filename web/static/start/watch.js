// Turns any failure to start into a message that names its cause.
// It is part of the page, so it runs even when no other script arrives.
const PATIENCE_SECONDS = 45;

const shell = window.hardLanding;
const { failures } = shell.settings;
let over = false;
let downloading = true;
let quietSeconds = 0;

// Counted in ticks, so that time spent frozen in the background is not taken for a stall.
const ticker = setInterval(() => {
  quietSeconds += 1;
  if (quietSeconds < PATIENCE_SECONDS) return;
  clearInterval(ticker);
  shell.fail(downloading ? failures.stalledDownload : failures.stalledStart);
}, 1000);

function stop() {
  over = true;
  clearInterval(ticker);
}

// Only the first failure is told: the rest follow from it.
function fail(text) {
  if (!over) shell.fail(text);
  stop();
}

function crashed(error) {
  const detail = String(error?.message ? `${error.name}: ${error.message}` : error);
  if (/out of memory|allocat|MemoryError|WebAssembly\.Memory|\bOOM\b/i.test(detail)) {
    fail(failures.noMemory);
  } else if (error?.name === "CompileError") {
    fail(failures.tooOld);
  } else {
    fail(`${failures.noStart} (${detail.slice(0, 200)})`);
  }
}

shell.crashed = crashed;
shell.watch = {
  progressed: () => (quietSeconds = 0),
  downloaded: () => (downloading = false),
  downloadFailed: () => fail(failures.noDownload),
};
shell.started.then(stop);

addEventListener("unhandledrejection", ({ reason }) => crashed(reason));
addEventListener("error", ({ error, filename }) => {
  const fromAnExtension = /^([\w-]+-extension|webkit-masked-url):/.test(filename);
  if (error && !fromAnExtension) crashed(error);
});
// PyScript only logs an error in its own Python, and then reports the script as done.
addEventListener("py:done", () => crashed("Python ended early"), { capture: true });

if (typeof WebAssembly !== "object") fail(failures.noWasm);
else if (!window.earlyWasm || typeof DecompressionStream !== "function") fail(failures.tooOld);
