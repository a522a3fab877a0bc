/** Loads `extras.wasm`. */

import { type AllExports, Module, type WasmSource, compile } from "../module.js";

export interface ExtraExports extends AllExports {
  light2d_give_file(path: number, bytes: number, size: number): number;
  light2d_describe_scene(path: number, options: number, hasArt: number, json: number): number;
  light2d_end_scene(): number;
}

let loading: Promise<Module<ExtraExports>> | undefined;

async function load(source: WasmSource): Promise<Module<ExtraExports>> {
  const { exports } = await WebAssembly.instantiate(await compile(source, "initExtras()"));
  return new Module(exports as unknown as ExtraExports);
}

export function extras(source?: WasmSource): Promise<Module<ExtraExports>> {
  loading ??= load(source ?? new URL("./extras.wasm", import.meta.url)).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Loads this part, once. All that needs it does so too, so call this only to say where `extras.wasm` is, or to load it early. */
export async function initExtras(source?: WasmSource): Promise<void> {
  await extras(source);
}
