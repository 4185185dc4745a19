import { isAppleApp } from "./kind.js";

// Before iOS 18.4 an installed app's lock does nothing (WebKit bug 254545). An iPad does not give
// its version, so that is told by `Iterator`, which came in the same release.
export const canStayAwake = "wakeLock" in navigator && !(isAppleApp && !window.Iterator?.from);

// Keeps the screen on. Returns `keepAwake(wanted)`; `onChange` hears whether the lock is held.
export function wakeLock(onChange) {
  let wanted = false;
  let lock = null;
  let asking = false;

  async function ask() {
    if (!wanted || lock || asking || document.hidden || !canStayAwake) return;
    asking = true;
    lock = await navigator.wakeLock.request("screen").catch(() => null);
    asking = false;
    if (!lock) return;
    lock.addEventListener("release", () => {
      lock = null;
      onChange(false);
    });
    if (wanted) onChange(true);
    else lock.release();
  }

  // A browser takes the lock back when the page is hidden, and Safari grants it only during a tap.
  document.addEventListener("visibilitychange", ask);
  for (const tap of ["click", "keydown"]) addEventListener(tap, ask, { capture: true });

  onChange(false);
  return (nowWanted) => {
    if (wanted === Boolean(nowWanted)) return;
    wanted = Boolean(nowWanted);
    if (wanted) ask();
    else lock?.release();
  };
}
