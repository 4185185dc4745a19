// Gives the page `shell.device`, and tells Python what this device can do.
import { copy } from "./clipboard.js";
import { download } from "./download.js";
import { installer, persist } from "./install.js";
import { isAppleApp, isAppleMobile, isInstalled } from "./kind.js";
import { canShareFile, share, shareFile } from "./share.js";
import { canStayAwake, wakeLock } from "./wake-lock.js";

export function connectDevice(shell) {
  const report = (name, value) => shell.report(name, value);
  report("installed", isInstalled);
  report("safari_tab", isAppleMobile && !isInstalled);
  report("apple_app", isAppleApp);
  report("can_share", "share" in navigator);
  report("can_stay_awake", canStayAwake);
  const wide = matchMedia("(min-width: 52rem)"); // as in wide.css
  wide.onchange = () => report("wide", wide.matches);
  wide.onchange();
  shell.device = {
    keepAwake: wakeLock((held) => report("awake", held)),
    install: installer((offered) => report("can_install", offered)),
    persist,
    copy,
    share,
    canShareFile,
    shareFile,
    download,
  };
}
