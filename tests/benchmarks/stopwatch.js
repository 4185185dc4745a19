// Times a tap from its event to the end of the first frame that shows the page's answer (`answer`),
// to the end of the last frame that draws any more of it (`drawn`), and so for each of LATE_PARTS.
(() => {
  const STILL_MS = 60;
  const PATIENCE_MS = 120_000;
  const ASIDES = "head, #toast, #announcer";
  const ASKING = "#roll-screen:not(.away) #asking:not(.hidden)";
  const LATE_PARTS = { odds: "#odds-line", bars: "#ruler-bars", chart: "#pit" };
  let wanted = null;
  let tap = null;
  let busy = 0; // frames and storage transactions that have not ended
  let lastActive = 0;
  let longestTask = 0;

  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const elementOf = (node) => (node instanceof Element ? node : node.parentElement);

  function begin() {
    busy++;
    return () => {
      busy--;
      lastActive = performance.now();
    };
  }

  function afterPaint(then) {
    const end = begin();
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => {
        then(performance.now());
        end();
      };
      channel.port2.postMessage(0);
    });
  }

  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    const opened = transaction.apply(this, given);
    const end = begin();
    for (const ending of ["complete", "abort"]) opened.addEventListener(ending, end);
    return opened;
  };

  for (const kind of ["click", "keydown", "input", "pointermove"]) {
    const start = ({ timeStamp, buttons }) => {
      if (kind === "pointermove" && !buttons) return;
      lastActive = performance.now();
      if (wanted) tap ??= { start: timeStamp };
    };
    addEventListener(kind, start, { capture: true });
  }

  new MutationObserver((changes) => {
    lastActive = performance.now();
    if (!tap) return;
    const [timed, { within, showing }] = [tap, wanted];
    const changed = changes.map(({ target }) => elementOf(target)).filter(Boolean);
    const drawing = changed.some((each) => !each.closest(ASIDES));
    const answering = within ? changed.some((each) => each.closest(within)) : drawing;
    if (!drawing && !answering) return;
    const answered = answering && (!showing || document.querySelector(showing));
    const parts = Object.keys(LATE_PARTS).filter((part) =>
      changed.some((each) => each.closest(LATE_PARTS[part])),
    );
    afterPaint((now) => {
      timed.drawn = now - timed.start;
      if (answered) timed.answer ??= timed.drawn;
      for (const part of parts) timed[part] = timed.drawn;
    });
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: "longtask" });

  async function until(holds, what, patience = PATIENCE_MS) {
    const deadline = performance.now() + patience;
    while (!holds()) {
      if (performance.now() > deadline) throw new Error(`Waited in vain for ${what}`);
      await pause(20);
    }
  }

  const idle = () => new Promise((resolve) => requestIdleCallback(resolve));
  const oddsDue = () =>
    document.querySelector(`${ASKING} #odds`)?.textContent.includes("Working out") ||
    document.querySelector(`${ASKING} #ruler-bars .waiting`);
  const still = () => !busy && performance.now() - lastActive > STILL_MS && !oddsDue();

  // Work that is done in slices changes nothing for a while, but leaves the browser no idle time.
  async function quiet() {
    do {
      await until(still, "the page to finish");
      await idle();
    } while (!still());
  }

  // Finding and scrolling to a control is done beforehand, so that it does not count as its work.
  async function reach(selector, luck) {
    await until(() => document.querySelector(selector), selector, PATIENCE_MS / 10);
    const found = document.querySelectorAll(selector);
    const control = found[Math.floor(luck * found.length)];
    for (let tries = 0; tries < 5; tries++) {
      const { x, y, width, height } = control.getBoundingClientRect();
      const spot = [x + width / 2, y + height / 2];
      if (control.contains(document.elementFromPoint(...spot))) return { control, spot };
      control.scrollIntoView({ block: "center", behavior: "instant" });
      await new Promise(afterPaint);
      await quiet();
    }
    throw new Error(`${selector} is hidden or covered`);
  }

  window.stopwatch = {
    quiet,
    reach,
    until,
    arm(answer) {
      [wanted, tap] = [answer, null];
    },
    async read() {
      await quiet();
      if (tap) await until(() => tap.answer, "an answer", PATIENCE_MS / 10).then(quiet);
      const timed = tap;
      wanted = tap = null;
      return timed;
    },
    takeLongestTask() {
      const longest = longestTask;
      longestTask = 0;
      return longest;
    },
  };
})();
