/**
 * Takes the shaders out of a module's data, and packs them.
 *
 * Each generated GLSL file is a whole shader, so most of the lighting is in the module four times, too far apart for gzip to
 * see. Here each function is kept once, as short as `glsl.js` makes it. `src/shaders.ts` writes the files back as the module
 * starts. The WGSL, which WebGL has no use for, is only cleared.
 */

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { shortItemsOf } from "./glsl.js";

/**
 * Clears each shader in a module's memory, and returns what `src/shaders.ts` needs to put the GLSL back.
 * @param {Buffer} memory
 * @param {string} core The folder of the core's source.
 * @returns {string}
 */
export function takeShaders(memory, core) {
  /** @type {(text: Buffer) => number[]} */
  const clear = (text) => {
    const places = [];
    for (let at = memory.indexOf(text); at >= 0; at = memory.indexOf(text, at)) {
      memory.fill(0, at, at + text.length);
      places.push(at);
    }
    return places;
  };
  const found = [];
  for (const file of readdirSync(core, { recursive: true, encoding: "utf8" }).toSorted()) {
    if (!/\.(wgsl|glsl|vert|frag)$/.test(file)) continue;
    const text = readFileSync(join(core, file));
    const places = clear(text);
    if (!file.endsWith(".wgsl") && places.length > 0) found.push({ text, places });
  }

  const shortened = shortItemsOf(found.map(({ text }) => text.toString()));
  const items = [...new Set(shortened.flat())];
  const shaders = found.flatMap(({ text, places }, shader) => {
    const numbers = shortened[shader].map((item) => items.indexOf(item));
    const steps = numbers.map((number, index) => number - (numbers[index - 1] ?? 0));
    return places.map((address) => [address, text.length, steps]);
  });
  return JSON.stringify([items, shaders]);
}
