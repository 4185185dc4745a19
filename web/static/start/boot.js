// Starts Python, and meanwhile readies everything that it will ask for.
import { connectDevice } from "../device/index.js";
import { connectPage } from "../page/connect.js";
import { goOffline } from "./offline.js";
import { startPyScript } from "./pyscript.js";
import { startPython } from "./runtime.js";

const shell = window.hardLanding;
const bar = document.getElementById("starting-bar");

function showProgress(share) {
  shell.watch.progressed();
  if (bar) bar.value = share * 0.9; // the rest is Python starting
}

shell.python = startPython(shell, showProgress);
shell.python.catch(shell.crashed);
startPyScript(shell).catch(shell.crashed);
connectDevice(shell);
connectPage(shell);

// Only then, so that the worker finds the runtime in the browser's cache and does not fetch it too.
shell.started.then(() => goOffline(shell));
