// Runs before Python: shows the right prerendered form, and queues what the player does in it.
// Once Python is up, the same listeners pass each call straight on.
import { earlyForm } from "./early-form.js";
import { listen } from "./listening.js";
import { listenToRuler } from "./ruler.js";

const byId = (id) => document.getElementById(id);
const root = document.documentElement;
const settings = JSON.parse(byId("settings").textContent);
const home = new URL(".", location.href).pathname;
const early = [];
let receive = null;
let markStarted;

// The browser can refuse its small stores outright.
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

const form = earlyForm({ settings, home, attempt, early });

function sendEarly(call) {
  const [name, , text] = call;
  if (name === "switch_game") return form.chooseGame(text);
  if (name === "roll" && !("failed" in root.dataset)) {
    if (early[early.length - 1]?.[1][0] === "roll_early") return;
    call = ["roll_early", form.texts()];
    byId("starting-text").textContent = "Your roll comes as soon as the rules have started…";
  }
  early.push([form.rule(), call]);
  form.fill();
}

const shell = (window.hardLanding = {
  settings,
  home,
  attempt,
  early,
  form,
  moving: false, // the address has changed, and Python has yet to hear of it
  started: new Promise((resolve) => (markStarted = resolve)),
  send: (...call) => (receive ? receive(JSON.stringify(call)) : sendEarly(call)),
  report: (name, holds) => shell.send("report_device", name, Boolean(holds)),
  takeOver(python) {
    receive = python;
    byId("starting").remove();
    root.dataset.ready = "";
    delete root.dataset.failed;
    markStarted();
  },
  fail(why) {
    if (receive || "failed" in root.dataset) return;
    byId("starting").className = "notice urgent";
    byId("starting-text").textContent = why;
    root.dataset.failed = "";
  },
});

listen(shell);
listenToRuler(shell);
addEventListener("hashchange", () => {
  shell.moving = false;
  document.body.classList.remove("choosing");
  if (!receive) return form.show();
  shell.send("go_to", location.hash.slice(1));
  form.keepRule();
});
form.show();
