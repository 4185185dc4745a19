// Starts Pyodide at once, with every download in parallel, instead of waiting for PyScript to ask.
import { isAppleMobile } from "../device/kind.js";
import { refuseWasmGC } from "./wasm-gc.js";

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

// Gzipped whole, an archive is smaller than with each file deflated, and Python reads it faster.
async function fetchArchive(address, count) {
  const response = await fetch(address);
  if (!response.ok) throw new TypeError(`${address} gave ${response.status}`);
  count?.(response.clone());
  const unzipped = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unzipped).arrayBuffer());
}

function byteCounter(total, onProgress) {
  let received = 0;
  const write = (chunk) => void onProgress((received += chunk.length) / total);
  // A failure is reported by whoever reads the response itself.
  return (copy) => copy.body.pipeTo(new WritableStream({ write })).catch(() => {});
}

export async function startPython({ settings, started, watch }, onProgress) {
  const { copy, module } = window.earlyWasm;
  const count = copy && byteCounter(settings.bytes, onProgress);
  copy?.then(count, () => {});

  const indexURL = new URL(settings.runtime, location.href).href;
  const paths = Object.keys(settings.archives);
  const archives = Promise.all(paths.map((path) => fetchArchive(settings.archives[path], count)));
  const restoreWasmGC = isAppleMobile ? refuseWasmGC() : null;
  const scripts = Promise.all([
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
  ]);
  const downloads = Promise.all([module, archives, scripts]).then(watch.downloaded, (error) => {
    // Browsers agree that a download fails with a TypeError, or an AbortError if it is cut off.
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
      env: { PYTHONPATH: paths.join(":") },
      async fsInit(files) {
        for (const [index, data] of (await archives).entries()) {
          files.writeFile(paths[index], data, { canOwn: true });
        }
      },
    }),
  );
  const [pyodide] = await Promise.all([python, downloads, instantiated]);
  restoreWasmGC?.();
  started.then(() => pyodide.pyimport("gc").enable()); // importer.py has paused it
  return pyodide;
}
