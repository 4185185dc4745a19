// The service worker's life: saying when the app is whole on this device, and offering updates.

// Resolves to whether the worker has every file stored. See worker.js.
function ask(worker, type) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ type }, [port2]);
  });
}

const takeOver = (worker) => worker.postMessage({ type: "SKIP_WAITING" });

export function goOffline(shell) {
  const workers = navigator.serviceWorker;
  let registration = null;
  let launchedFromCache = false;
  let offered = null;
  const reportReady = (ready) => shell.report("offline_ready", ready);

  // Any site on this origin can clear our cache, so an active worker is no proof of anything.
  async function look() {
    const { active } = registration;
    if (active?.state !== "activated") return;
    let whole = await ask(active, "CHECK");
    if (!whole) {
      reportReady(false);
      whole = await ask(active, "REPAIR");
    }
    if (active !== registration.active) return;
    reportReady(whole);
    // Without a whole cache the page came from the host, and so is the newest build already.
    launchedFromCache ||= whole;
    if (!registration.waiting) return;
    // Each newer build is offered, even if the player has put off the one before.
    if (launchedFromCache && offered !== registration.waiting) {
      offered = registration.waiting;
      shell.report("update", true);
    }
    if (!whole) takeOver(registration.waiting); // the host no longer has the old build's files
  }

  const watch = (worker) => worker?.addEventListener("statechange", look);

  async function refresh() {
    if (document.hidden && registration) return;
    // Registering again does nothing, unless an install failed or another site unregistered us.
    registration = await workers.register("sw.js", { updateViaCache: "none" });
    registration.onupdatefound = () => watch(registration.installing);
    [registration.installing, registration.waiting, registration.active].forEach(watch);
    if (!registration.active) return reportReady(false);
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
      reportReady(false);
      console.warn("Not available offline:", error);
    });
  // An installed app can stay open for weeks without a navigation to prompt this.
  document.addEventListener("visibilitychange", tryRefresh);
  addEventListener("online", tryRefresh);
  tryRefresh();
}
