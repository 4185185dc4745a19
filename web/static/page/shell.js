// Runs before Python: shows the right prerendered form, and queues what the player does in it.
// Once Python is up, the same listeners pass each event straight on.
(() => {
  const settings = JSON.parse(document.getElementById("settings").textContent);
  const home = new URL(".", location.href).pathname;
  const byId = (id) => document.getElementById(id);
  const attempt = (action) => { try { return action(); } catch { return null; } };
  const early = [], device = {};
  let receive = null, shown = "", markStarted;

  const shell = (window.hardLanding = {
    settings, home, attempt, prerendered: settings.regions,
    send(action, name = "", value = "") {
      if (receive) receive(JSON.stringify([action, name, value]));
      else if (action === "device") device[name] = value;
      else early.push([shown, [action, name, value]]);
    },
    started: new Promise((resolve) => { markStarted = resolve; }),
    report: (name, value) => shell.send("device", name, value),
    soFar: () => JSON.stringify({ early, device, address: location.hash.slice(1) }),
    takeOver(python) {
      receive = python;
      byId("starting").remove();
      document.documentElement.dataset.ready = "";
      delete document.documentElement.dataset.failed;
      markStarted();
    },
    fail(why) {
      if (receive || "failed" in document.documentElement.dataset) return;
      byId("starting").className = "notice urgent";
      byId("starting-text").textContent = why;
      document.documentElement.dataset.failed = "";
    },
    // Shows a link's or a draft's values in the early form, where nothing has been typed.
    prefill(rule, texts) {
      if (receive || rule !== shown) return;
      const typed = early.filter(([on]) => on === rule).map(([, [, name, value]]) => [name, value]);
      for (const [name, value] of [...texts, ...typed]) {
        const control = byId("form").elements.namedItem(name);
        control?.setAttribute?.("data-changed", "");
        if (control?.type === "checkbox") control.checked = value === "yes";
        else if (control && control.value !== value) control.value = value;
      }
    },
  });

  function showEarly() {
    const [place, query] = location.hash.slice(1).split("?");
    const last = attempt(() => localStorage.getItem(`${home}rule`));
    const rule = [place, shown, last, settings.first].find((id) => id && byId(`early-${id}`));
    if (rule !== shown) {
      const parts = byId(`early-${rule}`).content.cloneNode(true).children;
      for (const part of [...parts]) byId(part.dataset.for).replaceChildren(...part.childNodes);
    }
    shown = rule;
    shell.prefill(rule, query ? [...new URLSearchParams(query)] : shell.draftOf?.(rule) ?? []);
  }
  shell.showEarly = showEarly;

  addEventListener("click", ({ target }) => {
    const data = target.closest("[data-action]")?.dataset;
    if (!data) return;
    if (!receive && data.action === "sign") {
      const input = byId("form").elements.namedItem(data.name);
      input.value = input.value.startsWith("-") ? input.value.slice(1) : `-${input.value}`;
      return shell.send("field", data.name, input.value);
    }
    shell.send(data.action, data.name, data.value);
  });
  addEventListener("input", ({ target }) => {
    const action = target.closest("[data-input]")?.dataset.input;
    if (!action) return;
    target.dataset.changed = "";
    if (!receive && action === "game") return void (location.hash = settings.firstOfGame[target.value]);
    if (target.type === "file" && !(shell.chosenFile = target.files[0])) return;
    const ticked = target.checked ? "yes" : "no";
    shell.send(action, target.name, target.type === "checkbox" ? ticked : target.value);
  });
  addEventListener("submit", (event) => {
    event.preventDefault();
    if (!receive && !("failed" in document.documentElement.dataset)) {
      if (early[early.length - 1]?.[1][0] === "roll") return;
      byId("starting-text").textContent = "Your roll comes as soon as the rules have started…";
    }
    shell.send(event.target.dataset.submit);
  });
  // The toggle event comes too late: a redraw in between would shut the fold again.
  addEventListener("click", (event) => {
    const fold = event.target.closest("summary")?.parentElement;
    if (!fold?.dataset.fold) return;
    event.preventDefault();
    fold.open = !fold.open;
    shell.send("fold", fold.dataset.fold, fold.open ? "yes" : "no");
  });
  addEventListener("hashchange", () => receive ? shell.send("address", "", location.hash.slice(1)) : showEarly());

  showEarly();
})();
