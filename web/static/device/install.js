// The two ways to keep a browser from clearing our data: asking it not to, and being installed.
export function persist() {
  navigator.storage?.persist?.().catch(() => {});
}

// Returns `install()`; `onChange` hears whether the browser offers it. An offer can be used once.
export function installer(onChange) {
  let offer = null;
  function setOffer(event) {
    offer = event;
    onChange(Boolean(offer));
  }
  addEventListener("beforeinstallprompt", setOffer);
  addEventListener("appinstalled", () => setOffer(null));
  setOffer(null);
  return () =>
    void offer
      ?.prompt()
      .catch(() => {})
      .then(() => setOffer(null));
}
