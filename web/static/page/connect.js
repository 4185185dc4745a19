// Opens storage while Python starts, and gives Python its handles on the page.
import { makeHost } from "./host.js";
import { openStore } from "./store.js";
import { tabStore } from "./tab-store.js";

const BLOCKED = "Close this site's other tabs, so that your data can be converted.";

export function connectPage(shell) {
  const { settings, home } = shell;
  const tab = tabStore(shell);
  const store = openStore(`hard-landing:${home}`, settings.formatVersion, {
    keepForTab: tab.keep,
    onChange: (keys) => shell.started.then(() => shell.send("ChangedElsewhere", keys)),
    onBlocked: () => shell.host.progress(BLOCKED, 0),
  });
  shell.host = makeHost(shell, store, tab);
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
