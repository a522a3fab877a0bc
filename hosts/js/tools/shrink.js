/** Packs a pruned module's shaders, and has Binaryen make the rest as small as it will go. */

import binaryen from "binaryen";

import { clearLocations } from "./panics.js";
import { withEditedData, withSection } from "./sections.js";
import { takeShaders } from "./shaders.js";

/** Stable Rust has these only in `std`, so libm works them out bit by bit. The instructions give the same results. */
const INSTRUCTIONS = /^libm::math::\w+::(sqrt|floor|ceil)(f?)(::h\w+)?$/;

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

/** Sorting by name puts the copies of a generic function where gzip sees them together. Packing drops the runs of zeros. */
const LAST_PASSES = [
  "remove-unused-module-elements",
  "reorder-functions-by-name",
  "memory-packing",
  "strip-debug",
  "strip-producers",
  "strip-target-features",
];

/**
 * @param {Uint8Array} bytes A module that still has its functions' names.
 * @param {string} core The folder of the core's source.
 * @param {(name: string) => boolean} isUnused Picks exports to drop.
 * @param {boolean} isBase Whether it is the module that every game loads. Only that is worth optimising.
 * @returns {Buffer}
 */
export function shrink(bytes, core, isUnused, isBase) {
  let shaders = "";
  const cleared = withEditedData(bytes, (memory) => {
    shaders = takeShaders(memory, core);
    clearLocations(memory);
  });
  // Binaryen's types lack much of its interface.
  const api = /** @type {any} */ (binaryen);
  const module = api.readBinary(cleared);
  module.setFeatures(FEATURES.reduce((all, name) => all | api.Features[name], 0));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const [, instruction, isSingle] = INSTRUCTIONS.exec(api.getFunctionInfo(func).name) ?? [];
    const type = isSingle ? "f32" : "f64";
    if (instruction) api.Function.setBody(func, module[type][instruction](module.local.get(0, api[type])));
  }
  const exports = Array.from(
    { length: module.getNumExports() },
    (_, index) => api.getExportInfo(module.getExportByIndex(index)).name,
  );
  for (const name of exports.filter(isUnused)) module.removeExport(name);
  api.setOptimizeLevel(2);
  api.setShrinkLevel(2);
  // The stack comes first in memory, and grows down.
  api.setLowMemoryUnused(true);
  // Inlining a long function makes its variables' numbers larger, and those gzip worse.
  api.setOneCallerInlineMaxSize(20);
  if (isBase) for (let round = 0; round < 2; round++) module.optimize();
  module.runPasses(LAST_PASSES);
  return withSection(module.emitBinary(), "shaders", Buffer.from(shaders));
}
