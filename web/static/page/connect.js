// Opens storage while Python starts, and gives Python its handles on the page.
import { makeHost } from "./host.js";
import { openStore } from "./store.js";
import { tabStore } from "./tab-store.js";

const BLOCKED = "Close this site's other tabs, so that your data can be converted.";
const PATIENCE_MS = 4000;

// Only an old tab that will not let go keeps the database from opening. The `blocked` event would
// tell just the first tab that waits for it, and only once: the wait would then pass for a stall.
function explainWait(shell, opened) {
  const line = document.getElementById("starting-text");
  const usual = line.textContent;
  const reminder = setInterval(() => shell.host.progress(BLOCKED, 0), PATIENCE_MS);
  opened.then(() => {
    clearInterval(reminder);
    if (line.textContent === BLOCKED) line.textContent = usual;
  });
}

export function connectPage(shell) {
  const { settings, home } = shell;
  const tab = tabStore(shell);
  const { store, opened } = openStore(`hard-landing:${home}`, settings.formatVersion, {
    keepForTab: tab.keep,
    onChange: (keys) => shell.started.then(() => shell.send("ChangedElsewhere", keys)),
  });
  shell.host = makeHost(shell, store, tab);
  explainWait(shell, opened);
  shell.oldJournal = tab.oldJournal;
  shell.soFar = () =>
    JSON.stringify({
      home: location.origin + home,
      rule: shell.earlyRule(),
      address: location.hash.slice(1),
      early: shell.early,
      tab: tab.rows(),
      journal: tab.journal(),
    });

  shell.connect = (receive, unwritten, trouble) => {
    if (!trouble) tab.forgetOldJournal();
    tab.setJournal(unwritten());
    // Leaving the page aborts any write that is under way, so the next launch finishes it.
    addEventListener("pagehide", () => tab.setJournal(unwritten()));
    document.addEventListener("visibilitychange", () => {
      tab.setJournal(unwritten());
      if (!document.hidden) shell.send("ChangedElsewhere"); // a frozen tab misses announcements
    });
    shell.takeOver(receive);
  };
}
