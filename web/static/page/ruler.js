// The ruler under a length, and its steppers' keys. All of it works before Python has started.
const SLOP_PIXELS = 6;
const DIRECTIONS = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

const writeNumber = (number) => String(Math.round(number * 10) / 10);
const theRuler = () => document.getElementById("ruler");
const controlOf = (name) => document.getElementById("form").elements.namedItem(name);

// The field, and the ruler's end and step in the unit that its switch shows.
function reading(ruler) {
  const [kind, name, , gameEnd] = JSON.parse(ruler.dataset.slide);
  const unit = controlOf(`${name}.unit`).value;
  const { value, placeholder } = controlOf(name);
  const typed = parseFloat((value || placeholder).replace(",", "."));
  return { kind, name, gameEnd, unit, value, typed, ...JSON.parse(ruler.dataset.units)[unit] };
}

// Until Python draws it, the ruler follows what the form holds.
export function followEarly() {
  const ruler = theRuler();
  if (!ruler) return;
  const { typed, end, unit } = reading(ruler);
  const isSet = !Number.isNaN(typed);
  ruler.setAttribute("aria-valuetext", isSet ? `${typed} ${unit}` : "not set");
  if (!isSet) return void (ruler.className = "unset");
  ruler.style.setProperty("--at", Math.min(typed / end, 1));
  ruler.setAttribute("aria-valuenow", typed);
  ruler.className = unit === ruler.dataset.unit && typed <= end ? "" : "unmarked";
}

export function listenToRuler(shell) {
  let touch = null;

  function write(text) {
    const { kind, name, gameEnd, value } = reading(theRuler());
    if (text !== value) shell.send(kind, name, text, gameEnd);
  }

  function set(steps) {
    const { step, end } = reading(theRuler());
    write(writeNumber(Math.max(Math.min(steps, Math.floor(end / step + 0.001)), 0) * step));
  }

  // The gesture was a scroll or a pinch after all, so the length goes back to what it was.
  function giveUp() {
    if (touch && theRuler()) write(touch.was);
    touch = null;
  }

  function setAt(clientX) {
    const { left, width } = document.getElementById("ruler-marks").getBoundingClientRect();
    const { end, step } = reading(theRuler());
    set(Math.round((((clientX - left) / width) * end) / step));
  }

  // A finger may be about to scroll, so it sets nothing until it moves sideways or lifts.
  addEventListener(
    "pointerdown",
    ({ target, pointerId, pointerType, isPrimary, clientX, clientY, button }) => {
      if (!isPrimary) return giveUp();
      const ruler = target.closest("#ruler");
      if (!ruler || button) return;
      const was = reading(ruler).value;
      touch = { pointerId, clientX, clientY, was, dragging: pointerType === "mouse" };
      ruler.setPointerCapture(pointerId);
      if (touch.dragging) setAt(clientX);
    },
  );
  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (touch?.pointerId !== pointerId || !theRuler()) return;
    const [across, down] = [Math.abs(clientX - touch.clientX), Math.abs(clientY - touch.clientY)];
    touch.dragging ||= across > SLOP_PIXELS && across > down;
    if (touch.dragging) setAt(clientX);
  });
  addEventListener("pointerup", ({ pointerId, clientX, clientY }) => {
    if (touch?.pointerId !== pointerId) return;
    const stayed = Math.abs(clientY - touch.clientY) <= 2 * SLOP_PIXELS;
    if (theRuler() && (touch.dragging || stayed)) setAt(clientX);
    touch = null;
  });
  addEventListener("pointercancel", giveUp);

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return; // these are the browser's
    const onRuler = target.matches("#ruler");
    if (onRuler && (key === "Home" || key === "End")) set(key === "End" ? Infinity : 0);
    else if (
      DIRECTIONS[key] &&
      (onRuler || (target.matches("#length input") && /Up|Down/.test(key)))
    )
      document.querySelector(`#length [data-step="${DIRECTIONS[key]}"]`).click();
    else return;
    event.preventDefault();
  });

  // A stepper carries the number after the example's, and Python is not here to redraw it.
  function aimStepper({ target }) {
    const stepper = target.closest("[data-step]");
    if (!stepper || "ready" in document.documentElement.dataset) return;
    const [kind, name, , ...rest] = JSON.parse(stepper.dataset.tap);
    const { typed, step } = reading(theRuler());
    const signed = step * stepper.dataset.step;
    const next = Math.max((Math.floor((typed || 0) / signed + 0.001) + 1) * signed, 0);
    stepper.dataset.tap = JSON.stringify([kind, name, writeNumber(next), ...rest]);
  }
  addEventListener("click", aimStepper, { capture: true });
}
