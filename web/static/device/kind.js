// What sort of device this is.
const { userAgent, maxTouchPoints } = navigator;

// Every browser on these is WebKit. An iPad calls itself a Mac, but no Mac has a touch screen.
export const isAppleMobile =
  /iPhone|iPad|iPod/.test(userAgent) || (/Mac/.test(userAgent) && maxTouchPoints > 1);

export const isInstalled =
  matchMedia("(display-mode: standalone)").matches || navigator.standalone === true;

export const isAppleApp = isAppleMobile && isInstalled;
