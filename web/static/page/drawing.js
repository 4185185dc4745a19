// Puts what Python has drawn into the DOM, without losing the focus.
import { Idiomorph } from "idiomorph";

const byId = (id) => document.getElementById(id);
// shell.js marks a control that holds more than its markup says, so that it never counts as equal.
const differs = (old, wanted) => !old.isEqualNode(wanted);
// Given text, idiomorph would make a whole new document to parse it in.
const parser = document.createElement("template");

let regionOfFocus = "main";
addEventListener("focusin", ({ target }) => { regionOfFocus = target.parentElement?.closest("div[id], main")?.id ?? "main"; });

function morph(region, html, afresh) {
  const worthKeeping = html && !afresh && region.querySelector("a, button, input, select, summary, textarea");
  (worthKeeping ? parser : region).innerHTML = html;
  if (worthKeeping) Idiomorph.morph(region, parser.content, { morphStyle: "innerHTML", callbacks: { beforeNodeMorphed: differs } });
}

function showSheet(wanted) {
  const sheet = byId("sheet");
  if (!wanted) sheet.close();
  else if (!sheet.open) { sheet.showModal(); sheet.scrollTop = 0; }
}

function keepFocus(was) {
  if (was === document.body || document.activeElement !== document.body) return;
  const region = byId(regionOfFocus);
  const target = byId(was.id) ?? (region?.offsetHeight ? region : byId("main"));
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

export function draw(changes) {
  const { screen, layout, toTop, regions, afresh, sheet } = JSON.parse(changes), focused = document.activeElement;
  if (toTop) scrollTo(0, 0); // first, while the page is still laid out
  if (layout) { document.body.className = `on-${screen}`; byId("main").innerHTML = layout; }
  for (const [id, html] of Object.entries(regions)) morph(byId(id), html, id === afresh);
  if (sheet !== undefined) showSheet(sheet);
  keepFocus(focused);
}
