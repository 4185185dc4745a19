// Bundles and minifies web/static. Prints each file by name, in base64, as JSON.
import browserslist from "browserslist";
import { build } from "esbuild";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";

const STATIC = fileURLToPath(new URL("../static", import.meta.url));
const browsers = browserslist(undefined, { path: STATIC }).map((browser) =>
  browser.replace("ios_saf", "ios").replace(" ", "").replace(/-.*/, ""),
);

const shared = {
  absWorkingDir: STATIC,
  outdir: STATIC,
  write: false,
  bundle: true,
  minify: true,
  entryNames: "[name]",
  define: { "process.env.NODE_ENV": '"production"' },
  // Old enough that a browser which cannot run Python still parses the script that says so.
  target: "es2018",
  supported: { "dynamic-import": true },
};
const bundles = [
  { format: "esm", entryPoints: ["start/boot.js", "start/interpreter.js"] },
  {
    format: "iife",
    entryPoints: ["start/first.js", "page/shell.js", "start/watch.js", "start/worker.js"],
  },
  {
    entryPoints: ["styles/index.css"],
    target: browsers,
    // The styles become part of each page, so their addresses are relative to the site's root.
    external: ["icon.svg"],
    loader: { ".woff2": "file" },
    assetNames: "app/[hash]/[name]",
  },
];

const results = await Promise.all(bundles.map((bundle) => build({ ...shared, ...bundle })));
const files = results
  .flatMap(({ outputFiles }) => outputFiles)
  .map(({ path, contents }) => [
    relative(STATIC, path).replaceAll("\\", "/"),
    Buffer.from(contents).toString("base64"),
  ]);
console.log(JSON.stringify(Object.fromEntries(files)));
