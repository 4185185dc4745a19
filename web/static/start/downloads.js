// Fetches the archives of Python, in the order that starts it soonest, and counts what arrives.

// About what arrives while the next request is on its way. The wasm is counted unzipped.
const LEAD_BYTES = { wasm: 450_000, library: 150_000 };

// Gzipped whole, an archive is smaller than with each file deflated, and Python reads it faster.
async function unzip(response) {
  const unzipped = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unzipped).arrayBuffer());
}

async function fetchFound(address) {
  const response = await fetch(address);
  if (!response.ok) throw new TypeError(`${address} gave ${response.status}`);
  return response;
}

// Wasm that is cut off can fail to compile before its download is known to have failed. Only a
// file that is here whole shows that the browser is at fault.
export async function compileWhole(address, size) {
  const response = await fetchFound(address);
  const { byteLength } = await response.clone().arrayBuffer();
  if (byteLength !== size) throw new TypeError(`${address} is cut off`);
  return WebAssembly.compileStreaming(response);
}

// `wasmCopy` is a promise of the wasm's response, or null where the files are already stored.
export function fetchArchives({ library, app, bytes }, wasmCopy, onProgress) {
  if (!wasmCopy) {
    return { library: fetchFound(library).then(unzip), app: fetchFound(app).then(unzip) };
  }
  const left = { ...bytes };
  const sum = (sizes) => sizes.wasm + sizes.library + sizes.app;

  // Reads a copy of a file, and resolves once it has nearly arrived.
  const count = (name, copy) =>
    new Promise((resolve) => {
      function write(chunk) {
        left[name] -= chunk.length;
        onProgress(1 - sum(left) / sum(bytes));
        if (left[name] < LEAD_BYTES[name]) resolve();
      }
      // Whoever uses the file itself reports a failure.
      copy.body.pipeTo(new WritableStream({ write })).then(resolve, resolve);
    });

  async function fetchCounted(name, address) {
    const response = await fetchFound(address);
    return { nearlyThere: count(name, response.clone()), data: unzip(response) };
  }

  // The network is the limit, so the files take turns, and each is put to work as the next comes.
  const first = wasmCopy.then((copy) => count("wasm", copy));
  const second = first.then(() => fetchCounted("library", library));
  const third = second.then(({ nearlyThere }) => nearlyThere).then(() => fetchCounted("app", app));
  return { library: second.then(({ data }) => data), app: third.then(({ data }) => data) };
}
