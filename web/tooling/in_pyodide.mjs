// Runs a Python script in Pyodide under Node.
//   node in_pyodide.mjs SETTINGS_JSON
// settings: { script, arguments, mounts: { guest: host }, archives: { guest: host } }
// With archives, those are all the Python there is, exactly as in the page.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const settings = JSON.parse(process.argv[2]);
const archives = Object.entries(settings.archives ?? {});
const shipped = {
  stdLibURL: fileURLToPath(import.meta.url), // any file that is not a zip
  fsInit: async (fs) =>
    archives.forEach(([guest, host]) => fs.writeFile(guest, gunzipSync(readFileSync(host)))),
};
const pyodide = await loadPyodide({
  env: {
    PYTHONHASHSEED: "0",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONNODEBUGRANGES: "1", // byte code keeps its line numbers, and is smaller without columns
    PYTHONPATH: archives.map(([guest]) => guest).join(":"),
  },
  ...(archives.length ? shipped : {}),
});
for (const [guest, host] of Object.entries(settings.mounts ?? {})) pyodide.mountNodeFS(guest, host);
try {
  const globals = pyodide.toPy({ __name__: "__main__", ARGUMENTS: settings.arguments });
  pyodide.runPython(readFileSync(settings.script, "utf8"), { globals, filename: settings.script });
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
