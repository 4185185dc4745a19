// The parts of the page around Python's regions: which screen shows and the dialog.
import { followHistory } from "./history.js";

const byId = (id) => document.getElementById(id);
const FOCUSABLE = "button, input, select, textarea, summary, a[href]";

export function makeFrame(shell) {
  const dialog = byId("dialog");
  let shown = { screen: "roll", dialog: "" };
  let opener = null;
  const keepHistory = followHistory(shell);

  // `showModal` would restyle the whole page behind it, so the dialog holds the focus itself.
  addEventListener("keydown", (event) => {
    if (!dialog.open) return;
    if (event.key === "Escape") shell.send("close_dialog");
    if (event.key !== "Tab") return;
    const stops = [...dialog.querySelectorAll(FOCUSABLE)].filter((each) => each.offsetParent);
    const [from, to] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
    const focused = document.activeElement;
    if (focused !== from && focused !== dialog && dialog.contains(focused)) return;
    event.preventDefault();
    to.focus();
  });

  // iOS lays its keyboard over the page, so the Roll bar and the dialog are lifted clear of it.
  function lift() {
    const { height, offsetTop, scale } = visualViewport;
    const covered = scale > 1.01 ? 0 : Math.max(innerHeight - height - offsetTop, 0);
    document.documentElement.style.setProperty("--keyboard", `${Math.round(covered)}px`);
  }
  for (const change of ["resize", "scroll"]) visualViewport.addEventListener(change, lift);

  function showDialog(wanted) {
    if (dialog.open === wanted) return;
    dialog.open = wanted;
    byId("backdrop").hidden = !wanted;
    const target = wanted ? dialog : opener?.isConnected ? opener : byId(opener?.id);
    if (wanted) opener = document.activeElement;
    (target ?? byId("main")).focus({ preventScroll: true });
  }

  function showScreen(screen) {
    for (const tab of byId("tabs").children) {
      const current = tab.id === `tab-${screen}`;
      if (current) tab.setAttribute("aria-current", "page");
      else tab.removeAttribute("aria-current");
      byId(`${tab.id.slice("tab-".length)}-screen`).classList.toggle("away", !current);
    }
    byId("toast").className = `over-${screen}`;
  }

  return {
    // Before the drawing, while the page is still laid out.
    prepare(frame) {
      if (frame.view !== shown.view && shown.view) scrollTo(0, 0);
      if (frame.dialog !== shown.dialog && shown.dialog && frame.dialog) dialog.scrollTop = 0;
    },
    show(frame) {
      if (frame.screen !== shown.screen) showScreen(frame.screen);
      if (frame.game !== shown.game) document.documentElement.dataset.game = frame.game;
      if (frame.game !== byId("game").value) byId("game").value = frame.game;
      if (frame.rule !== shown.rule) byId("tab-roll").hash = frame.rule;
      if (frame.title !== shown.title) document.title = `${frame.title} · Hard Landing`;
      shell.device.keepAwake(frame.awake);
      showDialog(Boolean(frame.dialog));
      if (frame.used) document.body.classList.remove("choosing");
      if (frame.rule !== shown.rule || frame.used !== shown.used) shell.form.keepRule();
      keepHistory(frame);
      shown = frame;
    },
  };
}
