// What does not fit, cannot be seen, or is too small to tap or to type in, in the part of the page
// that is in reach.
window.misfits = (width) => {
  const LEAST_TARGET = 43.5;
  const LEAST_TYPE = 16;
  const CONTROLS = "button, summary, input, select, textarea, a";
  // Shown by a fold, a tab, or the choice of a game on the first visit.
  const ONE_TAP_AWAY = `details:not([open]) > :not(summary), .away, .hidden,
    .choosing :is(.screen, #tabs, #game), body:not(.choosing) #welcome`;
  const WHOLE_WORDS = ".badge, .tag, .pill, .segments, .row";

  const dialog = document.querySelector("dialog[open]");
  const faults = new Set();
  const note = (what, each) =>
    faults.add(
      `${what}: ${each.tagName}#${each.id}.${each.classList} ${each.textContent.slice(0, 30)}`,
    );
  const inReach = (selector) => [...(dialog ?? document.body).querySelectorAll(selector)];
  const isSeen = (each) =>
    each.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !each.closest(".unseen");
  const shown = (selector) => inReach(selector).filter(isSeen);
  const inSentence = (link) => link.matches("p > a") && link.parentNode.childNodes.length > 1;

  if (document.documentElement.scrollWidth > width) faults.add("the page scrolls sideways");
  if (dialog?.scrollWidth > dialog?.clientWidth) faults.add("the dialog scrolls sideways");
  for (const control of inReach(CONTROLS)) {
    const opener = document.querySelector(`[data-opens="${control.id}"]`);
    if (!isSeen(opener ?? control) && !control.closest(ONE_TAP_AWAY)) note("unseen", control);
  }
  for (const control of shown(CONTROLS)) {
    const box = (control.closest("label") ?? control).getBoundingClientRect();
    const small = Math.min(box.width, box.height) < LEAST_TARGET;
    if (small && !inSentence(control)) note("small target", control);
    const typedIn = control.matches("input:not([type]), [type=date], select, textarea");
    const { fontSize } = getComputedStyle(control);
    if (typedIn && parseFloat(fontSize) < LEAST_TYPE) note("small type", control);
  }

  // Text is cut short if it leaves the screen, its button, or a box that hides it, even behind an
  // ellipsis.
  const range = document.createRange();
  const isOutside = (box, { left, right }) => box.left < left - 1 || box.right > right + 1;
  function isCutShort(text) {
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    const baseline = box.bottom - range.getClientRects()[0]?.height / 4;
    for (let around = text.parentNode; around !== document.body; around = around.parentNode) {
      if (around.matches(".scrolls")) return false;
      const { overflowX, overflowY } = getComputedStyle(around);
      const edges = around.getBoundingClientRect();
      if ((overflowX !== "visible" || around.matches("button")) && isOutside(box, edges))
        return true;
      if (/hidden|clip/.test(overflowY) && baseline > edges.bottom) return true;
    }
    return isOutside(box, { left: 0, right: width });
  }

  function breaksAWord(text) {
    return [...text.data.matchAll(/[\p{L}\d]+/gu)].some(({ 0: word, index }) => {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
    });
  }

  // A drop-down and a placeholder have no text node to measure.
  const pen = document.createElement("canvas").getContext("2d");
  function isTooNarrow(control) {
    const text = control.selectedOptions?.[0]?.label ?? control.placeholder ?? "";
    const own = getComputedStyle(control);
    const style = control.placeholder ? getComputedStyle(control, "::placeholder") : own;
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = control.clientWidth - parseFloat(own.paddingLeft) - parseFloat(own.paddingRight);
    if (own.whiteSpace === "normal") return control.scrollHeight > control.clientHeight + 1;
    return pen.measureText(text).width > room + 1;
  }

  for (const each of shown(":not(option, textarea, title, script)")) {
    const texts = [...each.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
    if (texts.some(isCutShort)) note("cut short", each);
    if (each.closest(WHOLE_WORDS) && texts.some(breaksAWord)) note("broken word", each);
  }
  for (const each of shown("select, input:placeholder-shown")) {
    if (isTooNarrow(each)) note("cut short", each);
  }
  return [...faults];
};
