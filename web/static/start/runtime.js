// Starts Pyodide at once, instead of waiting for PyScript to ask.
import { compileWhole, fetchArchives } from "./downloads.js";
import { refuseWasmGC, wasmGCIsUnsafe } from "./wasm-gc.js";

const LIBRARY = "/library.zip";
const APP = "/app.zip";

// Pyodide has no setting for a module that is already compiled, so its two calls are answered here.
// It only logs a failure to instantiate and then waits for ever, so that is passed on too.
function supplyWasm(compiling) {
  const realFetch = window.fetch;
  const realInstantiate = WebAssembly.instantiateStreaming;
  window.fetch = (address, ...rest) =>
    `${address}`.endsWith(".asm.wasm") ? Promise.resolve() : realFetch(address, ...rest);
  return new Promise((resolve) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      window.fetch = realFetch;
      WebAssembly.instantiateStreaming = realInstantiate;
      const module = await compiling;
      const instantiating = WebAssembly.instantiate(module, imports);
      resolve(instantiating);
      return { module, instance: await instantiating };
    };
  });
}

export async function startPython({ settings, started, watch }, onProgress) {
  const { address, copy, compiling } = window.earlyWasm;
  const module = compiling.catch(() => compileWhole(address, settings.bytes.wasm));
  const restoreWasmGC = wasmGCIsUnsafe ? refuseWasmGC() : null;
  const indexURL = new URL(settings.runtime, location.href).href;
  const scripts = Promise.all([
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
  ]);
  const { library, app } = fetchArchives(settings, copy, onProgress);
  const downloads = Promise.all([module, scripts, library, app]).then(watch.downloaded, (error) => {
    // A download fails with a TypeError, or sometimes an AbortError if it is cut off.
    if (["TypeError", "AbortError"].includes(error.name)) watch.downloadFailed();
    throw error;
  });

  const instantiated = supplyWasm(module);
  const python = scripts.then(([{ loadPyodide }, { default: createPyodideModule }]) =>
    loadPyodide({
      indexURL,
      createPyodideModule,
      stdLibURL: "data:,",
      lockFileContents: settings.lockFile,
      env: { PYTHONPATH: LIBRARY },
      fsInit: async (files) => files.writeFile(LIBRARY, await library, { canOwn: true }),
    }),
  );
  const [pyodide] = await Promise.all([python, downloads, instantiated]);
  restoreWasmGC?.();

  // See web/tooling/importer.py, which also pauses the garbage collector.
  pyodide.FS.writeFile(APP, await app, { canOwn: true });
  pyodide.pyimport("sitecustomize").importer.add_archive(APP);
  started.then(() => pyodide.pyimport("gc").enable());
  return pyodide;
}
