// What one tab keeps for itself: its own drafts, and a journal of what it has not yet written.
const OLD_NAME = /^(journal$|unwritten$|own\/|tab\/)/; // as formats 1 to 3 had them

export function tabStore({ home, attempt }) {
  const set = (name, text) =>
    attempt(() =>
      text ? sessionStorage.setItem(home + name, text) : sessionStorage.removeItem(home + name),
    );
  const listUnder = (prefix) =>
    (attempt(() => Object.entries(sessionStorage)) ?? [])
      .filter(([name]) => name.startsWith(home + prefix))
      .map(([name, text]) => [name.slice((home + prefix).length), text]);
  const old = listUnder("").filter(([name]) => OLD_NAME.test(name));
  return {
    keep: (key, text) => set(`rows/${key}`, text),
    rows: () => Object.fromEntries(listUnder("rows/")),
    journal: () => attempt(() => sessionStorage.getItem(`${home}steps`)) ?? "",
    setJournal: (text) => void set("steps", text),
    readOld: () => Object.fromEntries(old),
    forgetOld: () => old.splice(0).forEach(([name]) => set(name, "")),
  };
}
