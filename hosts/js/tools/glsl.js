/**
 * Shortens the GLSL that naga writes, and changes nothing that it computes.
 *
 * It relies on that GLSL's habits: no two variables of a function share a name, every body has braces, and a variable changes
 * only as the target of a statement or as an `inout` argument.
 */

const TOKEN = /[A-Za-z_]\w*|\d[\w.]*(?:(?<=e)[-+]\d+)?|\+\+|--|&&|\|\||<<|>>|[-+*/<>=!&|^]=|\S/g;
const NAME = /^[A-Za-z_]/;
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** The library looks for this constant, to give it a value. */
const FEATURES = "FEATURES";

/** The operators that stand between operands, from the loosest to the tightest. */
const OPERATORS = ["? :", "||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"];
const [TERNARY, PREFIX, POSTFIX] = [1, OPERATORS.length + 1, OPERATORS.length + 2];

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

/** @type {(item: string[]) => boolean} */
const isFunction = (item) => item.at(-1) === "}";

/**
 * The name of the struct, the constant or the function that an item declares, unless others must know it by that.
 * @type {(item: string[]) => string | undefined}
 */
function privateName(item) {
  const name =
    item[0] === "const" ? item[item.indexOf("=") - 1] : item[0] === "struct" || isFunction(item) ? item[1] : undefined;
  return name === "main" || name?.startsWith("light2d_") ? undefined : name;
}

/**
 * Writes the constants that are whole numbers where they are used. A float keeps its name, and with that its precision.
 * @type {(items: string[][]) => string[][]}
 */
function withWholeNumbersInPlace(items) {
  const numbers = items.filter((it) => /^const uint \w+ = \d+u ;$/.test(it.join(" ")) && it[2] !== FEATURES);
  const values = new Map(numbers.map((it) => [it[2], it[4]]));
  return items.filter((it) => !numbers.includes(it)).map((item) => item.map((token) => values.get(token) ?? token));
}

/**
 * Drops the private items that nothing uses. Each item comes after those that it uses.
 * @type {(items: string[][]) => string[][]}
 */
function withoutUnused(items) {
  const used = new Set([FEATURES]);
  const isUsed = (/** @type {string[]} */ item) => {
    const name = privateName(item);
    if (name !== undefined && !used.has(name)) return false;
    for (const token of item) used.add(token);
    return true;
  };
  return items.toReversed().filter(isUsed).toReversed();
}

/**
 * Writes each value that is used only once, by the next statement, into that statement.
 * @param {string[]} item A function.
 * @param {Set<string>} writers The functions that have an `inout` parameter.
 * @returns {string[]}
 */
function withoutTemporaries(item, writers) {
  /** @type {(tokens: string[], name: string) => number[]} */
  const placesOf = (tokens, name) => tokens.flatMap((it, at) => (it === name && tokens[at - 1] !== "." ? [at] : []));
  const statements = item
    .join(" ")
    .split(/(?<=[;{}]) /)
    .map((it) => it.split(" "));
  for (let index = statements.length - 2; index > 0; index--) {
    const [[type, name, sign, ...rest], next] = [statements[index], statements[index + 1]];
    if (sign !== "=" || !NAME.test(type) || !NAME.test(name) || placesOf(item, name).length !== 2) continue;
    const [value, [place]] = [rest.slice(0, -1), placesOf(next, name)];
    // Only naga's own temporaries are sure never to be `inout` arguments.
    const mayWrite = [...value, ...next.slice(name.startsWith("_e") ? 1 : 0)].some((it) => writers.has(it));
    // A value must not come to depend on a condition, since a compiler might make a branch of that.
    const mayBranch = next.some((it) => ["?", "&&", "||"].includes(it));
    // What these give has only medium precision until it is stored.
    const isCoarse = value.some((it) => it.startsWith("unpackHalf"));
    if (place > 0 && !mayWrite && !mayBranch && !isCoarse)
      statements.splice(index, 2, next.toSpliced(place, 1, "(", ...value, ")"));
  }
  return statements.flat();
}

/**
 * How tightly a token holds what is beside it, or 0 if it is no operator.
 * @type {(tokens: string[], at: number) => number}
 */
function precedenceAt(tokens, at) {
  const [before = "", token = ""] = [tokens[at - 1], tokens[at]];
  if (["-", "!", "~"].includes(token) && (before === "return" || !/[\w)\]]$/.test(before))) return PREFIX;
  return 1 + OPERATORS.findIndex((level) => level.split(" ").includes(token));
}

/**
 * Drops the parentheses that the precedence of operators makes needless.
 * @type {(item: string[]) => string[]}
 */
function withoutSpareParentheses(item) {
  const spare = new Set();
  /** @type {{ start: number, loosest: number }[]} */
  const open = [{ start: -1, loosest: 0 }];
  item.forEach((token, at) => {
    if (token === "(") return void open.push({ start: at, loosest: POSTFIX });
    let inner = precedenceAt(item, at) || POSTFIX;
    if (token === ")") {
      const [{ start, loosest }] = open.splice(-1);
      const isCall = /[\w\]]$/.test(item[start - 1]) && item[start - 1] !== "return";
      const right = [".", "["].includes(item[at + 1]) ? POSTFIX : precedenceAt(item, at + 1);
      const holds = loosest > precedenceAt(item, start - 1) && loosest >= right + Number(right === TERNARY);
      if (isCall || !holds) return;
      spare.add(start).add(at);
      inner = loosest;
    }
    const group = open[open.length - 1];
    group.loosest = Math.min(group.loosest, inner);
  });
  return item.filter((_, at) => !spare.has(at));
}

/** @type {(struct: string[]) => string[]} */
const fieldsOf = (struct) => struct.filter((_, at) => struct[at + 1] === ";" && at + 2 < struct.length);

/**
 * The new names of what some items declare. Those at the top level start with `@`, which stands for the private prefix.
 * @type {(items: string[][]) => { globals: Map<string, string>, fields: Map<string, string> }}
 */
function shortNamesFor(items) {
  /** @type {(names: string[], prefix: string) => Map<string, string>} */
  const numbered = (names, prefix) => new Map([...new Set(names)].map((it, at) => [it, prefix + shortName(at)]));
  const structs = items.filter((it) => it[0] === "struct");
  const kept = new Set(structs.filter((it) => !privateName(it)).flatMap(fieldsOf));
  // A field that looks like a swizzle keeps its name.
  const fields = structs.flatMap(fieldsOf).filter((it) => !kept.has(it) && !/^[xyzw]{1,4}$/.test(it));
  const globals = items.flatMap((it) => privateName(it) ?? []);
  return { globals: numbered(globals, "@").set(FEATURES, `@${FEATURES}`), fields: numbered(fields, "f") };
}

/**
 * One item, with short names. A function's own are numbered as they appear, so that its copies become the same.
 * @type {(item: string[], names: ReturnType<typeof shortNamesFor>) => string[]}
 */
function renamed(item, { globals, fields }) {
  /** @type {Map<string, string>} */
  const locals = new Map();
  return item.map((token, index) => {
    const [before = "", after = ""] = [item[index - 1], item[index + 1]];
    const isDeclared =
      NAME.test(token) && NAME.test(before) && "=,;)".includes(after) && !["return", "else"].includes(before);
    if (before === "." || (item[0] === "struct" && isDeclared)) return fields.get(token) ?? token;
    if (isFunction(item) && isDeclared) locals.set(token, shortName(locals.size));
    return locals.get(token) ?? globals.get(token) ?? token;
  });
}

/** @type {(tokens: string[]) => string} */
function textOf(tokens) {
  const needsSpace = (/** @type {string} */ one, /** @type {string} */ other) =>
    (/[\w.]$/.test(one) && /^[\w@]/.test(other) && one !== ".") || ("+-".includes(one) && other.startsWith(one));
  const spaced = tokens.map((token, at) => (at > 0 && needsSpace(tokens[at - 1], token) ? ` ${token}` : token));
  return spaced.join("").replace(`${FEATURES}=`, `${FEATURES} = `);
}

/** @type {(shader: string) => string[][]} */
function simplified(shader) {
  const items = withoutUnused(withWholeNumbersInPlace(itemsOf(shader)));
  const writers = new Set(items.filter((it) => it.includes("inout")).map((it) => it[1]));
  return items.map((item) => (isFunction(item) ? withoutSpareParentheses(withoutTemporaries(item, writers)) : item));
}

/**
 * For each shader, the text of each declaration that it needs. One that several have is the same in all.
 * @type {(shaders: string[]) => string[][]}
 */
export function shortItemsOf(shaders) {
  const all = shaders.map(simplified);
  const names = shortNamesFor(all.flat());
  return all.map((items) => items.map((item) => textOf(renamed(item, names))));
}
