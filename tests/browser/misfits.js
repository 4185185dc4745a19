// What does not fit, or is too small to tap or to type in, in the part of the page that is in reach.
window.misfits = (width) => {
  const LEAST_TARGET = 43.5;
  const LEAST_TYPE = 16;
  const dialog = document.querySelector("dialog[open]");
  const faults = new Set();
  const note = (what, each) =>
    faults.add(
      `${what}: ${each.tagName}#${each.id}.${each.classList} ${each.textContent.slice(0, 30)}`,
    );
  const shown = (selector) =>
    [...(dialog ?? document.body).querySelectorAll(selector)].filter(
      (each) => each.checkVisibility() && !each.closest(".unseen"),
    );
  const inSentence = (link) => link.matches("p > a") && link.parentNode.childNodes.length > 1;

  if (document.documentElement.scrollWidth > width) faults.add("the page scrolls sideways");
  if (dialog?.scrollWidth > dialog?.clientWidth) faults.add("the dialog scrolls sideways");
  for (const control of shown("button, summary, input, select, textarea, a")) {
    const box = (control.closest("label") ?? control).getBoundingClientRect();
    const small = Math.min(box.width, box.height) < LEAST_TARGET;
    if (small && !inSentence(control)) note("small target", control);
    const typedIn = control.matches("input:not([type]), [type=date], select, textarea");
    const { fontSize } = getComputedStyle(control);
    if (typedIn && parseFloat(fontSize) < LEAST_TYPE) note("small type", control);
  }

  // Text is cut off if it leaves the screen, its button, or a box that hides it with no ellipsis.
  const range = document.createRange();
  const isOutside = (box, { left, right }) => box.left < left - 1 || box.right > right + 1;
  function isCutOff(text) {
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    for (let around = text.parentNode; around !== document.body; around = around.parentNode) {
      const { overflowX, textOverflow } = getComputedStyle(around);
      if (textOverflow === "ellipsis" || around.matches(".scrolls")) return false;
      const holds = overflowX !== "visible" || around.matches("button");
      if (holds && isOutside(box, around.getBoundingClientRect())) return true;
    }
    return isOutside(box, { left: 0, right: width });
  }
  for (const each of shown(":not(option, textarea, title, script)")) {
    const texts = [...each.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
    if (texts.some(isCutOff)) note("cut off", each);
  }
  return [...faults];
};
