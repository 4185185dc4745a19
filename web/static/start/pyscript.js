// Loads PyScript, which runs the page's Python on the interpreter that runtime.js starts.

// PyScript opens a database for its package cache before Python starts, and never starts if that
// is refused. We install no packages, so it is given an empty one that never touches the disk.
function withoutPackageCache() {
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const answering = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answering([]), clear: () => answering() };
  const empty = { transaction: () => ({ objectStore: () => store }), close() {} };
  const open = (name, ...rest) =>
    name.startsWith("IDBMap/")
      ? answering(empty)
      : (real.get?.call(window) ?? real.value).open(name, ...rest);
  Object.defineProperty(window, "indexedDB", { configurable: true, value: { open } });
  return () => real && Object.defineProperty(window, "indexedDB", real);
}

export async function startPyScript({ settings, started, watch }) {
  started.then(withoutPackageCache());
  // PyScript imports the interpreter too, but later, and would not say if that failed.
  const modules = [settings.pyscript, settings.interpreter];
  await Promise.all(modules.map((address) => import(new URL(address, location.href)))).catch(
    watch.downloadFailed,
  );
}
