// The service worker's life: saying when the app is whole on this device, and offering updates.

const TOAST_MS = 5000;

// Resolves to whether the worker has every file stored. See worker.js.
function ask(worker, type) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ type }, [port2]);
  });
}

const takeOver = (worker) => worker.postMessage({ type: "SKIP_WAITING" });

// Once on a device. It arrives at any moment, so it is not Python's toast: that may hold an Undo,
// and takes the taps that land on it.
function sayReady({ attempt, home }) {
  const isNews = attempt(() => {
    const said = localStorage.getItem(`${home}offline`);
    localStorage.setItem(`${home}offline`, "said");
    return !said;
  });
  if (!isNews) return;
  const toast = document.getElementById("offline").appendChild(document.createElement("p"));
  toast.textContent = "Ready offline";
  setTimeout(() => toast.remove(), TOAST_MS);
}

export function goOffline(shell) {
  const workers = navigator.serviceWorker;
  let registration = null;
  let launchedFromCache = false;

  const reported = {};
  function report(name, value) {
    if (value !== (reported[name] ?? false)) shell.report(name, value);
    reported[name] = value;
  }

  // Any site on this origin can clear our cache, so an active worker is no proof of anything.
  async function look() {
    const { active } = registration;
    if (active?.state !== "activated") return;
    let whole = await ask(active, "CHECK");
    if (!whole) {
      report("offline_ready", false);
      whole = await ask(active, "REPAIR");
    }
    if (active !== registration.active) return;
    report("offline_ready", whole);
    if (whole) sayReady(shell);
    // Without a whole cache the page came from the host, and so is the newest build already.
    launchedFromCache ||= whole;
    if (!registration.waiting) return;
    if (launchedFromCache) report("update", true);
    if (!whole) takeOver(registration.waiting); // the host no longer has the old build's files
  }

  const watch = (worker) => worker?.addEventListener("statechange", look);

  async function refresh() {
    if (document.hidden && registration) return;
    // Registering again does nothing, unless an install failed or another site unregistered us.
    registration = await workers.register("sw.js", { updateViaCache: "none" });
    registration.onupdatefound = () => watch(registration.installing);
    [registration.installing, registration.waiting, registration.active].forEach(watch);
    if (!registration.active) return report("offline_ready", false);
    registration.update().catch(() => {});
    await look();
  }

  shell.update = () => {
    const waiting = registration?.waiting;
    if (!waiting) return location.reload(); // it has taken over already
    waiting.addEventListener("statechange", () => {
      if (waiting.state === "activated") location.reload();
    });
    takeOver(waiting);
  };

  if (!workers) return;
  const tryRefresh = () =>
    refresh().catch((error) => {
      report("offline_ready", false);
      console.warn("Not available offline:", error);
    });
  // An installed app can stay open for weeks without a navigation to prompt this.
  document.addEventListener("visibilitychange", tryRefresh);
  addEventListener("online", tryRefresh);
  tryRefresh();
}
