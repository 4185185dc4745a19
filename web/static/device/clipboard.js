// Safari lets a page write to the clipboard only during a tap, so call this in the tap itself.
// Text that is not ready yet goes in as a promise.
export async function copy(textOrPromise) {
  if (typeof textOrPromise === "string") return navigator.clipboard.writeText(textOrPromise);
  // Python's proxy of a future lasts only for this call, so it is subscribed to at once.
  const text = new Promise((resolve, reject) => textOrPromise.then(resolve, reject));
  // Firefox before 127 has no ClipboardItem, but allows a write for a few seconds after the tap.
  if (!window.ClipboardItem) return navigator.clipboard.writeText(await text);
  const type = "text/plain";
  const blob = text.then((ready) => new Blob([ready], { type }));
  await Promise.all([
    navigator.clipboard.write([new window.ClipboardItem({ [type]: blob })]),
    blob,
  ]);
}
