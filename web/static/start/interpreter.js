// What PyScript takes for Pyodide. It hands over the one that boot.js has already started.
const shell = window.hardLanding;

// PyScript's first step is a program of 100 kB that writes its Python out as files. The same
// files are in our archive, byte-compiled, so only that program's last step is needed.
function withoutUnpacking(pyodide) {
  const { runPythonAsync } = pyodide;
  pyodide.runPythonAsync = async (code, ...rest) => {
    pyodide.runPythonAsync = runPythonAsync;
    const unpacks = code.includes('_Path("./pyscript/__init__.py")');
    return unpacks ? void pyodide.pyimport("pyscript") : runPythonAsync(code, ...rest);
  };
  return pyodide;
}

export const version = shell.settings.pyodideVersion;
export const loadPyodide = () => shell.python.then(withoutUnpacking);
