// Mistakes, and anything that a browser in .browserslistrc lacks.
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

// Too new for those browsers, and not caught by the plug-in.
const TOO_NEW = [
  "AbortSignal.any",
  "Array.fromAsync",
  "Map.groupBy",
  "Object.groupBy",
  "Promise.try",
  "Promise.withResolvers",
  "URL.canParse",
  "URL.parse",
].map((name) => name.split("."));

export default [
  js.configs.recommended,
  { ...compat.configs["flat/recommended"], files: ["web/static/**/*.js"] },
  {
    files: ["web/static/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...TOO_NEW.map(([object, property]) => ({ object, property })),
      ],
    },
    // Those under `polyfills` are looked for before they are used.
    settings: { lintAllEsApis: true, polyfills: ["ClipboardItem", "navigator.wakeLock"] },
  },
  { files: ["web/tooling/*.mjs"], languageOptions: { globals: globals.node } },
];
