// Notices storage that neither answers nor fails, as when iOS suspends a tab in mid-transaction.
const TICK_MS = 250;
const PATIENCE_TICKS = 16;

// Time is counted in ticks, so that a page that was frozen or busy is not taken for a stall.
export function watchForStalls() {
  const givingUp = new Set();
  let [waiting, quietTicks, stalled, ticker] = [0, 0, false, null];

  function setStalled(now) {
    if (stalled === now) return;
    stalled = now;
    stalls.onChange();
    if (stalled) givingUp.forEach((giveUp) => giveUp());
  }

  const stalls = {
    onChange: null,
    noteProgress() {
      quietTicks = 0;
      setStalled(false);
    },
    async watch(promise) {
      const tick = () => ++quietTicks >= PATIENCE_TICKS && setStalled(true);
      if (waiting++ === 0) ticker = setInterval(tick, TICK_MS);
      try {
        return await promise;
      } finally {
        if (--waiting === 0) clearInterval(ticker);
        stalls.noteProgress();
      }
    },
    // Resolves to what the job gives, or to `instead` once storage has stalled.
    giveUpOn: (job, instead) =>
      new Promise((resolve) => {
        const giveUp = () => resolve(instead);
        if (stalled) return giveUp();
        givingUp.add(giveUp);
        stalls.watch(job()).then((answer) => {
          givingUp.delete(giveUp);
          resolve(answer);
        });
      }),
  };
  return stalls;
}
