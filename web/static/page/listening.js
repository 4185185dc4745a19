// Turns taps and typing into the messages that the controls carry.
const DOUBLE_TAP_MS = 350;
const THUMB_PIXELS = 24;
const dialogShown = () => document.getElementById("dialog").firstElementChild?.id;

export function listen(shell) {
  const send = (written, ...more) => shell.send(...JSON.parse(written), ...more);
  let lastOnce = null;
  const actsOnce = ({ timeStamp, clientX, clientY }, control) =>
    (lastOnce = control && { timeStamp, clientX, clientY, control });

  // After a tap that acts once, its double is dropped, whatever has moved under the thumb since.
  // Enter in a form is a click on its button, and so is covered too.
  function isDouble(event) {
    const { timeStamp, clientX, clientY } = event;
    const near = lastOnce && Math.hypot(clientX - lastOnce.clientX, clientY - lastOnce.clientY);
    const control = event.target.closest("[data-once]");
    const inPlace = event.detail ? near < THUMB_PIXELS : control === lastOnce?.control;
    if (lastOnce && inPlace && timeStamp - lastOnce.timeStamp < DOUBLE_TAP_MS) return true;
    actsOnce(event, control);
    return false;
  }

  addEventListener("click", (event) => {
    if (isDouble(event)) return event.preventDefault();
    const opener = event.target.closest("[data-opens]");
    if (opener) return document.getElementById(opener.dataset.opens).click();
    const control = event.target.closest("[data-tap]");
    if (!control) return;
    event.preventDefault(); // Python opens and shuts a fold
    const before = dialogShown();
    send(control.dataset.tap);
    // Another dialog puts other buttons under the thumb, such as Reroll or Delete.
    if (dialogShown() !== before) actsOnce(event, control);
  });

  addEventListener("input", ({ target }) => {
    lastOnce = null;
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

  // A held Enter would press its button, and then whichever took the focus, again and again.
  addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.repeat) event.preventDefault();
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
