// What PyScript takes for Pyodide. It hands over the one that boot.js has already started.
export const version = window.hardLanding.settings.pyodideVersion;
export const loadPyodide = () => window.hardLanding.python;
