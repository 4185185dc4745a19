// Fetches the archives of Python, in the order that starts it soonest, and counts what arrives.
const LEAD_BYTES = 700_000; // of the wasm, unzipped: about what arrives while a request is made

// Gzipped whole, an archive is smaller than with each file deflated, and Python reads it faster.
async function fetchArchive(address, onBytes) {
  const response = await fetch(address);
  if (!response.ok) throw new TypeError(`${address} gave ${response.status}`);
  if (onBytes) count(response.clone(), onBytes);
  const unzipped = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unzipped).arrayBuffer());
}

// Whoever uses the file itself reports a failure.
function count(copy, onBytes) {
  const write = (chunk) => void onBytes(chunk.length);
  return copy.body.pipeTo(new WritableStream({ write })).catch(() => {});
}

// `wasmCopy` is a promise of the wasm's response, or null where the files are already stored.
export function fetchArchives(settings, wasmCopy, onProgress) {
  if (!wasmCopy) {
    return { library: fetchArchive(settings.library), app: fetchArchive(settings.app) };
  }
  let received = 0;
  let nearlyThere;
  const wasmNearlyThere = new Promise((resolve) => (nearlyThere = resolve));
  function onBytes(length) {
    received += length;
    onProgress(received / (settings.wasmBytes + settings.archiveBytes));
    if (received > settings.wasmBytes - LEAD_BYTES) nearlyThere();
  }
  // The network is the limit, so the files take turns, and each is put to work as the next comes.
  const wasm = wasmCopy.then((copy) => count(copy, onBytes));
  const library = Promise.race([wasm, wasmNearlyThere]).then(() =>
    fetchArchive(settings.library, onBytes),
  );
  return { library, app: library.then(() => fetchArchive(settings.app, onBytes)) };
}
