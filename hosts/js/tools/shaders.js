/**
 * Takes the shaders out of a module's data, and packs them.
 *
 * Each generated GLSL file is a whole shader, so most of the lighting is in the module four times, too far apart for gzip to
 * see. Here each function is kept once, with short names and no spaces. `src/shaders.ts` writes the files back as the module
 * starts. The WGSL, which WebGL has no use for, is only cleared.
 */

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const TOKEN = /[A-Za-z_]\w*|\d[\w.]*(?:(?<=e)[-+]\d+)?|\+\+|--|&&|\|\||<<|>>|[-+*/<>=!&|^]=|\S/g;
const NAME = /^[A-Za-z_]/;
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** The library looks for this, to give it a value. */
const FEATURES = "FEATURES";

/** @type {(number: number) => string} */
const shortName = (number) =>
  LETTERS.charAt(number % LETTERS.length) + (number < LETTERS.length ? "" : Math.floor(number / LETTERS.length));

/**
 * The tokens of each declaration at the top level. Private names lose their prefix, which only the include has.
 * @type {(text: string) => string[][]}
 */
function itemsOf(text) {
  const tokens =
    text
      .replace(/\/\/.*/g, "")
      .replace(/\bl2d_/g, "")
      .match(TOKEN) ?? [];
  /** @type {string[][]} */
  const items = [];
  let [start, depth] = [0, 0];
  tokens.forEach((token, index) => {
    depth += Number(token === "{") - Number(token === "}");
    if (depth === 0 && (token === ";" || (token === "}" && tokens[index + 1] !== ";")))
      items.push(tokens.slice(start, (start = index + 1)));
  });
  return items;
}

/**
 * The name of the struct, the constant or the function that an item declares, unless others must know it by that.
 * @type {(item: string[]) => string | undefined}
 */
function privateName(item) {
  const name =
    item[0] === "const"
      ? item[item.indexOf("=") - 1]
      : item[0] === "struct" || item.at(-1) === "}"
        ? item[1]
        : undefined;
  return name === "main" || name?.startsWith("light2d_") ? undefined : name;
}

/**
 * One item, with short names. A function's own are numbered as they appear, so that its copies become the same.
 * @type {(item: string[], globals: Set<string>, shortGlobal: (name: string) => string) => string}
 */
function shortened(item, globals, shortGlobal) {
  const isFunction = item.at(-1) === "}";
  /** @type {Map<string, string>} */
  const locals = new Map();
  const renamed = item.map((token, index) => {
    const [before = "", after = ""] = [item[index - 1], item[index + 1]];
    const isDeclared =
      NAME.test(token) && NAME.test(before) && "=,;)".includes(after) && !["return", "else"].includes(before);
    if (before === "." || (item[0] === "struct" && isDeclared)) return token;
    if (isFunction && isDeclared) locals.set(token, shortName(locals.size));
    return locals.get(token) ?? (globals.has(token) ? shortGlobal(token) : token);
  });
  const needsSpace = (/** @type {string} */ one, /** @type {string} */ other) =>
    (/[\w.]$/.test(one) && /^[\w@]/.test(other) && one !== ".") || ("+-".includes(one) && other.startsWith(one));
  const text = renamed
    .map((token, index) => (index > 0 && needsSpace(renamed[index - 1] ?? "", token) ? ` ${token}` : token))
    .join("");
  return text.replace(`${FEATURES}=`, `${FEATURES} = `);
}

/**
 * Clears each shader in a module's file, and returns what `src/shaders.ts` needs to put the GLSL back.
 * @param {Buffer} module
 * @param {Buffer} memory That of the module once it has started.
 * @param {string} core The folder of the core's source.
 * @returns {string}
 */
export function takeShaders(module, memory, core) {
  /** @type {(bytes: Buffer, text: Buffer) => number[]} */
  const clear = (bytes, text) => {
    const places = [];
    for (let at = bytes.indexOf(text); at >= 0; at = bytes.indexOf(text, at)) {
      bytes.fill(0, at, at + text.length);
      places.push(at);
    }
    return places;
  };
  /** @type {[Map<string, number>, Map<string, number>]} */
  const [names, items] = [new Map(), new Map()];
  /** @type {(map: Map<string, number>, key: string) => number} */
  const numberOf = (map, key) => map.get(key) ?? map.set(key, map.size).size - 1;
  const shortGlobal = (/** @type {string} */ name) => `@${name === FEATURES ? name : shortName(numberOf(names, name))}`;

  const shaders = [];
  for (const file of readdirSync(core, { recursive: true, encoding: "utf8" }).toSorted()) {
    if (!/\.(wgsl|glsl|vert|frag)$/.test(file)) continue;
    const text = readFileSync(join(core, file));
    const places = clear(module, text).length > 0 ? clear(memory, text) : [];
    if (file.endsWith(".wgsl") || places.length === 0) continue;
    const own = itemsOf(text.toString());
    const globals = new Set(own.map(privateName).filter((name) => name !== undefined));
    const numbers = own.map((item) => numberOf(items, shortened(item, globals, shortGlobal)));
    const steps = numbers.map((number, index) => number - (numbers[index - 1] ?? 0));
    shaders.push(...places.map((address) => [address, text.length, steps]));
  }
  return JSON.stringify([[...items.keys()], shaders]);
}
