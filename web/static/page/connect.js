// Opens storage while Python starts, and gives Python its handles on the page.
import { makeHost } from "./host.js";
import { openStore } from "./store.js";
import { tabStore } from "./tab-store.js";

export function connectPage(shell) {
  const { settings, home } = shell;
  const tab = tabStore(shell);
  const store = openStore(`hard-landing:${home}`, settings.formatVersion, {
    keepForTab: tab.keep,
    onChange: () => shell.started.then(() => shell.send("report_change")),
    onWritten: tab.forgetOld, // nothing is written before what an older version left is converted
  });
  shell.host = makeHost(shell, store, tab);
  shell.oldTab = () => JSON.stringify(tab.readOld());
  shell.soFar = () =>
    JSON.stringify({
      home: location.origin + home,
      rule: shell.form.rule(),
      chosen: shell.form.isChosen(),
      address: location.hash.slice(1),
      early: shell.early,
      tab: tab.rows(),
      journal: tab.journal(),
    });

  shell.connect = (receive, unwritten, trouble) => {
    if (!trouble) tab.forgetOld();
    tab.setJournal(unwritten());
    // Leaving the page aborts any write that is under way, so the next launch finishes it.
    function leave() {
      shell.send("store_figures");
      tab.setJournal(unwritten());
    }
    addEventListener("pagehide", leave);
    // A frozen tab misses announcements, so it reads everything again when it comes back.
    document.addEventListener("visibilitychange", () =>
      document.hidden ? leave() : shell.send("report_change"),
    );
    shell.takeOver(receive);
  };
}
