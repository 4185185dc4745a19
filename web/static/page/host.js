// What Python asks of the browser: the `Shell` of web/app/session/shell.py.
import { applyPatch, keepingFocus } from "./drawing.js";
import { makeFiles } from "./files.js";
import { makeFrame } from "./frame.js";

const byId = (id) => document.getElementById(id);

// Unlike a timer, this is neither delayed when nested nor slowed in a hidden tab.
const channel = new MessageChannel();
const waiting = [];
channel.port1.onmessage = () => waiting.shift()();
const nextTask = () =>
  new Promise((resolve) => {
    waiting.push(resolve);
    channel.port2.postMessage(0);
  });

// A hidden tab never paints, so there is a timer too.
const painted = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => nextTask().then(resolve));
    setTimeout(resolve, 200);
  });

function focus(id) {
  const control = byId(id);
  if (!control) return void painted().then(() => setTimeout(() => byId(id)?.focus(), 100));
  control.focus();
  if (control.type === "text") control.select();
}

// Starts the job at once, since a browser allows some only during the tap.
async function succeeds(job) {
  try {
    await job();
    return true;
  } catch {
    return false;
  }
}

export function makeHost(shell, store, tab) {
  const frame = makeFrame(shell);
  let held = null; // the clipboard, claimed before its text was ready

  return {
    store,
    files: makeFiles(shell),
    now: Date.now,
    painted,
    pause: (milliseconds) =>
      milliseconds ? new Promise((resolve) => setTimeout(resolve, milliseconds)) : nextTask(),
    draw(changes) {
      const { patch, frame: wanted } = JSON.parse(changes);
      if (wanted) frame.prepare(wanted);
      keepingFocus(() => {
        applyPatch(patch);
        if (wanted) frame.show(wanted);
      });
    },
    announce(text) {
      const line = Object.assign(document.createElement("p"), { textContent: text });
      // A group's sentences are long, and laying them out would hold up the answer.
      painted().then(() => byId("announcer").replaceChildren(line));
    },
    focus,
    reveal: (id) => byId(id)?.scrollIntoView({ block: "start" }),
    remember: (rule, texts) =>
      void shell.attempt(() => localStorage.setItem(`${shell.home}form/${rule}`, texts)),
    journal: tab.setJournal,
    progress(text, done) {
      shell.watch.progressed();
      if (!byId("starting") || "failed" in document.documentElement.dataset) return;
      byId("starting-text").textContent = text;
      byId("starting-bar").value = done / 100;
    },
    hold_clipboard() {
      held = {};
      const text = new Promise((resolve) => (held.supply = resolve));
      held.copied = succeeds(() => shell.device.copy(text));
    },
    copy(text) {
      const claim = held;
      held = null;
      claim?.supply(text);
      return claim?.copied ?? succeeds(() => shell.device.copy(text));
    },
    share: (text, link) => succeeds(() => shell.device.share(text, link)),
    persist: () => void shell.device.persist(),
    install: () => void shell.device.install(),
    update: () => void shell.update(),
  };
}
