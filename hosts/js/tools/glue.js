/** Trims the script that wasm-bindgen writes for the base. */

/** The package compiles the module itself, so a bundler can drop wasm-bindgen's own ways of loading it. */
const START = `
export const start = async (module) =>
  __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);
`;

/**
 * Each import's name ends in a hash, which gzip cannot shorten. A count of those with the same name takes its place, and is as long.
 * @param {string} script
 * @param {Buffer} module
 * @returns {[script: string, module: Buffer]}
 */
export function trimGlue(script, module) {
  /** @type {Map<string, string>} */
  const names = new Map();
  const rename = (/** @type {string} */ text) =>
    text.replace(/(__wbg_\w+?_)[0-9a-f]{16}/g, (name, stem) => {
      const count = [...names.keys()].filter((it) => it.startsWith(stem)).length;
      if (!names.has(name)) names.set(name, stem + String(count).padStart(16, "0"));
      return names.get(name) ?? name;
    });
  return [rename(script) + START, Buffer.from(rename(module.toString("latin1")), "latin1")];
}
