// WebKit on iOS 18 accepts WebAssembly's garbage-collected types, and then crashes the tab on them
// (WebKit bug 293113). Pyodide tries two small modules that use them, and has JavaScript to fall
// back on for each. Its own check for iOS is gone since 314.0.8, so we refuse them here.
//
// Pyodide's main module is compiled by first.js, with a function that is not touched here.
import { isAppleMobile } from "../device/kind.js";

// An iOS that can suspend WebAssembly (JSPI) is newer than the fix, and is better left alone:
// suspending through the JavaScript fallback is a fatal error.
export const wasmGCIsUnsafe = isAppleMobile && !window.WebAssembly?.Suspending;

const TRAMPOLINE = "trampoline_call";
const ERROR_MARKER = "JsvError_Check";

function refuseIfCollected(bytes) {
  const text = new TextDecoder().decode(bytes);
  if (text.includes(TRAMPOLINE) || text.includes(ERROR_MARKER)) {
    throw new WebAssembly.CompileError("WebAssembly GC is not safe on this device");
  }
}

// Call this before importing Pyodide. It returns a function that undoes it.
export function refuseWasmGC() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseIfCollected(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_target, [bytes]) {
      refuseIfCollected(bytes);
      return new Module(bytes);
    },
  });
  return () => Object.assign(WebAssembly, { compile, Module });
}
