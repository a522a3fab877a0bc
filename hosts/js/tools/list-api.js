/** Prints each declaration in `dist` that a program can reach from an entry point, with one line for each of its members. */

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const dist = join(import.meta.dirname, "../dist");
const ENTRIES = ["index", "extras/index", "pixi", "phaser", "cocos/index"];
const DECLARED = /^export (?:declare )?(?:abstract )?(?:class|const|function|interface|type) (\w+)/;

/** @type {(path: string) => string[]} */
const statementsOf = (path) =>
  readFileSync(join(dist, path), "utf8")
    .replaceAll(/ *\/\*\*.*?\*\/\n/gs, "")
    .split(/\n(?=[a-z])/);

/** @type {(name: string, statement: string) => string[]} */
function linesOf(name, statement) {
  const words = /^export [\w ]+(?: = |: readonly \[)(".*")\]?;$/.exec(statement.trim())?.[1].split(/ \| |, /);
  if (words) return words.map((word) => `${name} takes ${word}`);
  const [head, ...members] = statement.trim().split(/\n {4}(?=[^ }])/);
  const open = members.filter((it) => !/^(private|protected|#)/.test(it));
  return [head, ...open.map((it) => `${name}: ${it.replace(/\n}.*$/s, "")}`)].map((it) => it.replaceAll(/\s+/g, " "));
}

/** @type {Map<string, string[]>} */
const declarations = new Map();
for (const path of readdirSync(dist, { recursive: true, encoding: "utf8" }).toSorted()) {
  for (const statement of path.endsWith(".d.ts") ? statementsOf(path) : []) {
    const name = DECLARED.exec(statement)?.[1];
    if (name) declarations.set(name, [...(declarations.get(name) ?? []), ...linesOf(name, statement)]);
  }
}

/** @type {(statement: string) => string[]} */
function exportsOf(statement) {
  const all = /^export type \* from "(.*)\.js"/.exec(statement)?.[1];
  if (all) return statementsOf(`${all}.d.ts`).flatMap(exportsOf);
  const names = /^export (?:type )?{(.*)}/.exec(statement)?.[1] ?? DECLARED.exec(statement)?.[1] ?? "";
  return names.match(/\b(?!type\b)\w+/g) ?? [];
}

/** @type {Set<string>} */
const reached = new Set();
for (const entry of ENTRIES) {
  for (const name of statementsOf(`${entry}.d.ts`).flatMap(exportsOf)) {
    console.log(`${entry} exports ${name}`);
    reached.add(name);
  }
}
// A set's iterator also visits what is added on the way.
for (const name of reached) {
  for (const line of declarations.get(name) ?? []) {
    console.log(line);
    for (const type of line.match(/\b[A-Z]\w+/g) ?? []) reached.add(type);
  }
}
