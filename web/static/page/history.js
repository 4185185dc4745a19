// The address, and the phone's Back. An answer, a fix and a dialog each get a history entry.
// Leaving one by a button leaves its entry to be used again, or skipped: going back by script
// would race with the player's next tap.
const findEntry = () => ({ hash: location.hash, depth: history.state?.depth ?? 0 });

export function followHistory(shell) {
  let wanted = 0;
  let last = findEntry();

  addEventListener("popstate", () => {
    const before = last;
    shell.moving = location.hash !== before.hash;
    // A link to the address that already shows wipes its entry's state.
    if (!shell.moving && !history.state) shell.attempt(() => history.replaceState(before, ""));
    last = findEntry();
    if (shell.moving || last.depth >= before.depth) return;
    if (last.depth < wanted) shell.send("go_back");
    else history.back();
  });

  // An entry with no state is one that the browser made, for a link or an address typed in.
  function write({ address, depth }) {
    const hash = `#${address}`;
    if (!history.state) history.replaceState({ depth: 0 }, "", hash);
    else if (location.hash !== hash) history.pushState({ depth: 0 }, "", hash);
    // It is counted here, since Chrome ignores changes that come too fast.
    for (let at = findEntry().depth; at < depth; at++) history.pushState({ depth: at + 1 }, "");
  }

  return (frame) => {
    wanted = frame.depth;
    if (shell.moving || document.body.classList.contains("choosing")) return;
    shell.attempt(() => write(frame)); // Safari throws after too many changes
    last = findEntry();
  };
}
