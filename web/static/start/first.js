// The first thing on the page: the longest download, and its compiling, start before all else.
(() => {
  const address = document.currentScript.dataset.wasm;
  if (typeof WebAssembly !== "object" || !WebAssembly.compileStreaming) return;
  const response = fetch(address);
  // A copy lets a first visit show its progress. Later launches are quicker without one.
  const copy = navigator.serviceWorker?.controller
    ? null
    : response.then((answer) => answer.clone());
  const compiling = WebAssembly.compileStreaming(response);
  window.earlyWasm = { address, copy, compiling };
  // runtime.js may not be here yet, and only it can tell what a failure means.
  for (const promise of [copy, compiling]) promise?.catch(() => {});
})();
