// Browser chores that Python asks for by name.
import { draw } from "./drawing.js";

const byId = (id) => document.getElementById(id);

export function domHelpers(shell) {
  const timers = {};
  let sheetOpen = false, onSheetEntry = Boolean(history.state?.sheet), place = location.hash;

  // A sheet gets a history entry, so that Back closes it. Closing it another way leaves the entry
  // to be used again, or skipped: going back by script would race with the player's next tap.
  addEventListener("popstate", () => {
    const leftSheetEntry = onSheetEntry && !history.state?.sheet && location.hash === place;
    [onSheetEntry, place] = [Boolean(history.state?.sheet), location.hash];
    if (sheetOpen) shell.send("close");
    else if (leftSheetEntry) history.back();
  });
  const sheet = byId("sheet");
  sheet.addEventListener("close", () => sheetOpen && !sheet.open && shell.send("close"));
  sheet.addEventListener("click", ({ target }) => target === sheet && shell.send("close"));

  // Enter moves on through a grid of numbers, instead of rolling.
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches(".parts input[inputmode]")) return;
    const inputs = [...event.target.closest("details").querySelectorAll("input")];
    const next = inputs[inputs.indexOf(event.target) + 1];
    if (next) { event.preventDefault(); next.focus(); }
  });

  // iOS lays its keyboard over the page, so the Roll bar is lifted clear of it.
  const lift = () => {
    const { height, offsetTop, scale } = visualViewport;
    const covered = scale > 1.01 ? 0 : Math.max(innerHeight - height - offsetTop, 0);
    document.documentElement.style.setProperty("--keyboard", `${Math.round(covered)}px`);
  };
  for (const change of ["resize", "scroll"]) visualViewport.addEventListener(change, lift);

  return {
    draw,
    focus(id) {
      const control = byId(id);
      control?.focus({ preventScroll: id === "entry" });
      if (control?.type === "text") control.selectionStart = control.value.length;
    },
    // A hidden tab never paints, so there is a timer too.
    painted: () => new Promise((resolve) => { requestAnimationFrame(() => setTimeout(resolve)); setTimeout(resolve, 200); }),
    announce(text) { byId("announcer").replaceChildren(Object.assign(document.createElement("p"), { textContent: text })); },
    reveal(id) {
      if (id === "result" && document.activeElement.matches("#form input")) byId("roll").focus({ preventScroll: true });
      const besideTheForm = id === "result" && matchMedia("(min-width: 52rem)").matches;
      const target = (id === "result" && byId("opened")) || byId(id); // one of a group
      if (besideTheForm) byId(id).scrollTop = target.id === id ? 0 : target.offsetTop - 12;
      else target.scrollIntoView({ block: "start" });
    },
    later(action, milliseconds) {
      clearTimeout(timers[action]);
      if (milliseconds != null) timers[action] = setTimeout(() => shell.send(action), milliseconds);
    },
    setAddress(address, replace) {
      history[replace || onSheetEntry ? "replaceState" : "pushState"](null, "", `#${address}`);
      [onSheetEntry, place] = [false, location.hash];
    },
    follow(hasSheet, awake, rule) {
      sheetOpen = hasSheet;
      if (hasSheet && !onSheetEntry) history.pushState({ sheet: (onSheetEntry = true) }, "");
      shell.device.keepAwake(awake);
      shell.attempt(() => localStorage.setItem(`${shell.home}rule`, rule));
    },
  };
}
