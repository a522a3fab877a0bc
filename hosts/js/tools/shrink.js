/** Makes a module of WebAssembly as small as it will go. */

import binaryen from "binaryen";

import { takeShaders } from "./shaders.js";

/** A panic only traps here, so all that would describe one is dead weight. */
const PANICS =
  /^(core::(panicking::|slice::index::slice_\w+_fail|str::slice_error_fail|(option|result)::(unwrap|expect)_failed|cell::panic_|slice::copy_from_slice_impl::len_mismatch)|alloc::(raw_vec::(handle_error|capacity_overflow)|alloc::handle_alloc_error)|std::(panicking::|thread::local::panic_access_error))/;

/** Each pass points to its Rust twin, which only the CPU renderer calls. */
const TWINS = /^light2d_core::passes::[\w:]+::fragment_main\b/;

/** SIMD, and those that Rust turns on for the target. */
const FEATURES = [
  "SIMD128",
  "MutableGlobals",
  "NontrappingFPToInt",
  "BulkMemory",
  "BulkMemoryOpt",
  "SignExt",
  "ReferenceTypes",
  "Multivalue",
  "CallIndirectOverlong",
];

/**
 * @param {Uint8Array} bytes A module that still has its functions' names.
 * @param {string} core The folder of the core's source.
 * @param {(name: string) => boolean} isUnused Picks exports to drop.
 * @param {boolean} isBase Whether it is the module that every game loads. That has no CPU renderer, and is worth optimising.
 * @returns {Uint8Array}
 */
export function shrink(bytes, core, isUnused, isBase) {
  // Binaryen's types lack much of its interface.
  const api = /** @type {any} */ (binaryen);
  const module = api.readBinary(bytes);
  module.setFeatures(FEATURES.reduce((all, name) => all | api.Features[name], 0));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name, body } = api.getFunctionInfo(func);
    const path = name.replace(/\\5b[0-9a-f]+\\5d|\[[0-9a-f]+\]/g, "");
    if (body && (PANICS.test(path) || (isBase && TWINS.test(path)))) api.Function.setBody(func, module.unreachable());
  }
  const exports = Array.from(
    { length: module.getNumExports() },
    (_, index) => api.getExportInfo(module.getExportByIndex(index)).name,
  );
  for (const name of exports.filter(isUnused)) module.removeExport(name);
  api.setOptimizeLevel(2);
  api.setShrinkLevel(2);
  if (isBase) module.optimize();
  module.runPasses(["remove-unused-module-elements", "strip-debug", "strip-producers", "strip-target-features"]);
  return withPackedShaders(Buffer.from(module.emitBinary()), core);
}

/** @type {(number: number) => number[]} */
const leb128 = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >>> 7)]);

/**
 * The data is cleared where it lies in the file. Its addresses come from starting the module with imports that do nothing.
 * @type {(file: Buffer<ArrayBuffer>, core: string) => Uint8Array}
 */
function withPackedShaders(file, core) {
  const imports = new Proxy({}, { get: () => new Proxy({}, { get: () => () => {} }) });
  const { memory } = new WebAssembly.Instance(new WebAssembly.Module(file), imports).exports;
  const packed = takeShaders(file, Buffer.from(/** @type {WebAssembly.Memory} */ (memory).buffer), core);
  const section = Buffer.concat([Buffer.from("\x07shaders"), Buffer.from(packed)]);
  // Packing the memory drops the runs of zeros.
  const api = /** @type {any} */ (binaryen);
  const module = api.readBinary(file);
  module.setFeatures(FEATURES.reduce((all, name) => all | api.Features[name], 0));
  module.runPasses(["memory-packing", "strip-target-features"]);
  return Buffer.concat([module.emitBinary(), Buffer.from([0, ...leb128(section.length)]), section]);
}
