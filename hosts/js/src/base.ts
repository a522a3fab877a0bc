/** Loads `light2d.wasm`. */

import { start } from "./glue.js";
import { type AllExports, Light2dError, Module, type WasmSource, compile } from "./module.js";
import { unpackShaders } from "./shaders.js";
import { joinStreams } from "./streams.js";

export interface BaseExports extends AllExports {
  light2d_cocos_light(radius: number, reachAndHeight: number): number;
}

let loading: Promise<void> | undefined;
let loaded: Module<BaseExports> | undefined;

async function load(source: WasmSource): Promise<void> {
  const [streams] = WebAssembly.Module.customSections(await compile(source, "init()"), "streams");
  if (!streams) throw new Light2dError("badFile", "the WebAssembly that was passed to init() is not light2d.wasm");
  const module = await WebAssembly.compile(joinStreams(streams));
  const exports = (await start(module)) as BaseExports;
  unpackShaders(module, exports.memory);
  loaded = new Module(exports);
}

/**
 * Loads the library, once. Each `create` waits for this, so call it only to ask questions before there is a renderer,
 * or to say where `light2d.wasm` is if that is not beside this file.
 */
export function init(source?: WasmSource): Promise<void> {
  loading ??= load(source ?? new URL("./light2d.wasm", import.meta.url)).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

export function base(): Module<BaseExports> {
  if (!loaded) throw new Error("light2d has not been loaded yet: first `await init()`, or create a renderer");
  return loaded;
}
