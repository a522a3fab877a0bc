/** Prints what a game downloads for the base: its minified script and its WebAssembly, both gzipped. It fails past a limit. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { build } from "vite";

const LIMIT = 250_000;
const dist = join(import.meta.dirname, "../dist");

const input = join(dist, "index.js");
const options = {
  write: false,
  assetsInlineLimit: 0,
  rolldownOptions: { input, preserveEntrySignatures: /** @type {const} */ ("strict") },
};
const built = await build({ logLevel: "error", configFile: false, build: options });
const chunks = "output" in built ? built.output.filter((it) => it.type === "chunk") : [];
const [script, wasm] = [chunks.map((it) => it.code).join(""), readFileSync(join(dist, "light2d.wasm"))].map(
  (it) => gzipSync(it, { level: 9 }).length,
);
console.log(`The base is ${script + wasm} bytes gzipped: ${script} of script, and ${wasm} of WebAssembly.`);
if (chunks.length === 0 || script + wasm > LIMIT) throw new Error(`That is past the limit of ${LIMIT}.`);
