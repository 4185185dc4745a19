// Reads storage while Python starts, and gives Python its handles on the page.
import { domHelpers } from "./dom.js";
import { openStore } from "./store.js";

export function connectPage(shell) {
const { settings, home } = shell;
let changedElsewhere = null;
shell.store = openStore(`hard-landing:${home}`, settings.formatVersion, (keys) => changedElsewhere?.(keys));

// Each tab also keeps its own drafts, so that reloading one never brings up another's.
const tabPrefix = `${home}tab/`;
shell.keepForThisTab = (key, text) => shell.attempt(() => sessionStorage.setItem(tabPrefix + key, text));

// Leaving the page aborts any write that is under way, so the next launch in this tab finishes it.
const journal = `${home}unwritten`;
const forgetJournal = () => shell.attempt(() => sessionStorage.removeItem(journal));
async function finishWriting() {
  const changes = shell.attempt(() => sessionStorage.getItem(journal)), batch = shell.store.batch();
  if (!changes) return;
  forgetJournal();
  batch.add(changes);
  await batch.commit();
}

const stored = finishWriting().catch(() => {}).then(shell.store.launchRows).then(
  (rows) => ({ rows: new Map(JSON.parse(rows)), trouble: "" }),
  (error) => ({ rows: new Map(), trouble: error.name === "VersionError" ? "newer" : "refused" }),
).then(({ rows, trouble }) => {
  for (const [key, text] of shell.attempt(() => Object.entries(sessionStorage)) ?? []) {
    if (key.startsWith(tabPrefix)) rows.set(key.slice(tabPrefix.length), text);
  }
  shell.draftOf = (rule) => shell.attempt(() => Object.entries(JSON.parse(rows.get(`draft/${rule}`)).texts));
  shell.showEarly();
  return JSON.stringify({ rows: [...rows], trouble });
});
shell.stored = () => stored;

shell.report("home", location.origin + home);
Object.assign(shell, domHelpers(shell));
shell.connect = (receive, onChange, unwritten) => {
  addEventListener("pagehide", () => shell.attempt(() => sessionStorage.setItem(journal, unwritten())));
  addEventListener("pageshow", forgetJournal);
  changedElsewhere = onChange;
  shell.takeOver(receive);
  // A frozen tab misses what the others announce.
  document.addEventListener("visibilitychange", () => document.hidden || onChange("[]"));
};
}
