// Turns taps and typing into the calls that the controls carry.
const DOUBLE_TAP_MS = 350;
const THUMB_PIXELS = 24;
const CONTROL = "button, a, summary, [data-tap], [type=checkbox], [type=radio]";

export function listen(shell) {
  const send = (written, ...more) => shell.send(...JSON.parse(written), ...more);
  let lastTap = null;

  // The double of a tap is dropped, whatever has moved under the thumb since, unless the tap was on
  // a control that repeats. Enter in a form is a click on its button, and so is covered too.
  function isDouble({ target, detail, timeStamp, clientX, clientY }) {
    const control = target.closest(CONTROL);
    if (lastTap && timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS) {
      const near = Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) < THUMB_PIXELS;
      if (detail ? near : control === lastTap.control) return true;
    }
    const actsOnce = control && !("repeats" in control.dataset);
    lastTap = actsOnce ? { timeStamp, clientX, clientY, control } : null;
    return false;
  }

  // Leaving a field can redraw the page, and a press is what makes the focus leave. The redrawing
  // waits for the release, or the control could move from under the finger and lose its tap.
  let pressing = false;
  let left = null;
  function sendLeaving() {
    const written = left;
    left = null;
    if (written) send(written);
  }
  addEventListener("mousedown", () => (pressing = true), { capture: true });
  addEventListener("mouseup", () => {
    pressing = false;
    setTimeout(sendLeaving); // a release elsewhere makes no click
  });
  addEventListener("focusout", ({ target }) => {
    left = target.dataset?.leave ?? left;
    if (!pressing) sendLeaving();
  });

  addEventListener("click", (event) => {
    if (isDouble(event)) return event.preventDefault();
    const opener = event.target.closest("[data-opens]");
    if (opener) return document.getElementById(opener.dataset.opens).click();
    const control = event.target.closest("[data-tap]");
    const isEarly = !("ready" in document.documentElement.dataset);
    if (!control || (control.href && isEarly)) return;
    event.preventDefault(); // Python opens and shuts a fold
    send(control.dataset.tap);
  });

  addEventListener("input", ({ target }) => {
    if (!target.matches(CONTROL)) lastTap = null;
    if (target.dataset.file) {
      shell.chosenFile = target.files[0];
      return shell.chosenFile && send(target.dataset.file);
    }
    const written = target.closest("[data-input]")?.dataset.input;
    if (!written) return;
    target.dataset.changed = "";
    const ticked = target.checked ? "yes" : "no";
    const [kind, , , ...rest] = JSON.parse(written);
    shell.send(kind, target.name, target.type === "checkbox" ? ticked : target.value, ...rest);
  });

  addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target.dataset.submit);
  });

  addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    // Enter stores a figure, and does not roll. Held, it would press one button after another.
    const leaving = event.target.dataset?.leave;
    if (leaving || event.repeat) event.preventDefault();
    if (leaving) send(leaving);
  });

  // Enter moves on through a grid of numbers, instead of rolling.
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches(".parts input[inputmode]")) return;
    const inputs = [...event.target.closest("details").querySelectorAll("input")];
    const next = inputs[inputs.indexOf(event.target) + 1];
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
}
