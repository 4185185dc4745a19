// Puts what Python has drawn into the DOM, without losing the focus.
import { Idiomorph } from "idiomorph";

const byId = (id) => document.getElementById(id);
// A control that holds more than its markup says is marked, so that it never counts as equal.
const differs = (old, wanted) => !old.isEqualNode(wanted);
// Given text, idiomorph would make a whole new document to parse it in.
const parser = document.createElement("template");
let pressed = null;
addEventListener("pointerdown", ({ target }) => (pressed = target), { capture: true });
addEventListener("click", () => (pressed = null), { capture: true });
// A field that is left can cause a drawing before the focus reaches the next control.
addEventListener("blur", ({ relatedTarget }) => (pressed = relatedTarget ?? pressed), true);

// Replacing is quicker, but would take a control from under the caret or the finger.
function fill(region, html) {
  const inUse = region.contains(document.activeElement) || region.contains(pressed);
  (inUse ? parser : region).innerHTML = html;
  if (!inUse) return;
  Idiomorph.morph(region, parser.content, {
    morphStyle: "innerHTML",
    callbacks: { beforeNodeMorphed: differs },
  });
}

function arrange(region, outline) {
  const wanted = new Set(outline.map(([id]) => id));
  const kept = new Map();
  for (const child of [...region.childNodes]) {
    if (wanted.has(child.id)) kept.set(child.id, child);
    else child.remove();
  }
  let next = region.firstChild;
  for (const [id, tag, attributes] of outline) {
    const child = kept.get(id) ?? Object.assign(document.createElement(tag), { id });
    for (const [name, value] of Object.entries(attributes)) {
      if (child.getAttribute(name) !== value) child.setAttribute(name, value);
    }
    if (child === next) next = next.nextSibling;
    else region.insertBefore(child, next);
  }
}

export function applyPatch(patch) {
  for (const [id, contents] of patch) {
    if (typeof contents === "string") fill(byId(id), contents);
    else arrange(byId(id), contents);
  }
}

// The browser takes the focus from a hidden control only at its next frame.
const holdsFocus = (element) =>
  element && element !== document.body && !element.closest(".hidden, .away");

// Where the focused control went, its namesake or its screen takes the focus.
export function keepingFocus(draw) {
  const was = document.activeElement;
  draw();
  if (was === document.body || holdsFocus(document.activeElement)) return;
  const dialog = byId("dialog");
  const heirs = [was.id && byId(was.id), dialog.open && dialog, byId("main")];
  heirs.find(holdsFocus).focus({ preventScroll: true });
}
