// The first thing on the page: the longest download, and its compiling, start before all else.
(() => {
  const address = document.currentScript.dataset.wasm;
  if (typeof WebAssembly !== "object" || !WebAssembly.compileStreaming) return;
  const response = fetch(address);
  // A copy lets a first visit show its progress. Later launches are quicker without one.
  const copy = navigator.serviceWorker?.controller
    ? null
    : response.then((answer) => answer.clone());
  window.earlyWasm = { copy, module: WebAssembly.compileStreaming(response) };
})();
