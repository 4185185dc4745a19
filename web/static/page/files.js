// The file that is being imported, and the one that is being made.
export function makeFiles(shell) {
  let pieces = [];
  let file = null;
  return {
    chosen_size: () => shell.chosenFile.size,
    chosen_bytes: () => shell.chosenFile.arrayBuffer().catch(() => undefined),
    begin: () => void (pieces = []),
    append: (text) => void pieces.push(text),
    finish(header, name) {
      const type = name.endsWith(".json") ? "application/json" : "text/plain";
      file = new File([header, ...pieces], name, { type });
      pieces = [];
      return file.size;
    },
    can_share: () => shell.device.canShareFile(file),
    async hand_over(sharing) {
      try {
        if (!sharing) shell.device.download(file);
        return !sharing || (await shell.device.shareFile(file)) ? "taken" : "cancelled";
      } catch {
        return "failed";
      }
    },
  };
}
