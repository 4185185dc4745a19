// The system's share sheet. Closing it without choosing is no failure, and resolves to false.
async function openSheet(data) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    if (error.name === "AbortError") return false;
    throw error;
  }
}

// Chrome shares only files whose name and type are on its list, and JSON is not. Its `canShare`
// does not look at that list, so the refusal would come only after the tap.
function asPlainText(file) {
  const name = `${file.name.replace(/\.(json|txt)$/, "")}.txt`;
  return new File([file], name, { type: "text/plain" });
}

export const share = (text, url) => openSheet({ text, url });
export const shareFile = (file) => openSheet({ files: [asPlainText(file)] });
export const canShareFile = (file) => Boolean(navigator.canShare?.({ files: [asPlainText(file)] }));
