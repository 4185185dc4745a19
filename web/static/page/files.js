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
    hand_over: (sharing) =>
      succeeds(() => (sharing ? shell.device.shareFile(file) : shell.device.download(file))),
  };
}

// Starts the job at once, since a browser allows some only during the tap.
export async function succeeds(job) {
  try {
    await job();
    return true;
  } catch {
    return false;
  }
}
