// Safari lets a page write to the clipboard only during a tap, so call this in the tap itself.
// Text that is not ready yet goes in as a promise.
export async function copy(textOrPromise) {
  if (typeof textOrPromise === "string") return navigator.clipboard.writeText(textOrPromise);
  // It may be a Python future. Calling its `then` before this call returns would crash Pyodide.
  const text = Promise.resolve(textOrPromise);
  // Firefox before 127 has no ClipboardItem, but allows a write for a few seconds after the tap.
  if (!window.ClipboardItem) return navigator.clipboard.writeText(await text);
  const type = "text/plain";
  const blob = text.then((ready) => new Blob([ready], { type }));
  await Promise.all([
    navigator.clipboard.write([new window.ClipboardItem({ [type]: blob })]),
    blob,
  ]);
}
