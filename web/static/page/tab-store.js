// What one tab keeps for itself: its own drafts, and a journal of what it has not yet written.
export function tabStore({ home, attempt }) {
  const prefix = `${home}own/`;
  const [journal, oldJournal] = [`${home}journal`, `${home}unwritten`];
  const get = (name) => attempt(() => sessionStorage.getItem(name)) ?? "";
  const set = (name, text) =>
    attempt(() => (text ? sessionStorage.setItem(name, text) : sessionStorage.removeItem(name)));
  return {
    keep: (key, text) => set(prefix + key, text),
    rows() {
      const every = attempt(() => Object.entries(sessionStorage)) ?? [];
      const own = every.filter(([name]) => name.startsWith(prefix));
      return Object.fromEntries(own.map(([name, text]) => [name.slice(prefix.length), text]));
    },
    journal: () => get(journal),
    setJournal: (text) => void set(journal, text),
    oldJournal: () => get(oldJournal), // in format 1
    forgetOldJournal: () => set(oldJournal, ""),
  };
}
