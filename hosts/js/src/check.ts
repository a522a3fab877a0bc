/** Refuses misspelt and mistyped options where an object is made. The library checks their ranges as it draws. */

import { Resource } from "./resource.js";
import { cssColor } from "./values.js";
import type { Rule, Struct } from "./writer.js";

const isNumbers = (value: unknown, ...lengths: number[]): boolean =>
  Array.isArray(value) && lengths.includes(value.length) && value.every((it) => typeof it === "number");

const isColorCode = (value: unknown): boolean => typeof value === "number" && (value & 0xffffff) === value;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** What a value should have been, unless it is that. */
function expected(value: unknown, rule: Rule, place: string): string | false {
  if (typeof rule === "number") return !isNumbers(value, rule) && `an array of ${rule} numbers`;
  if (typeof rule === "object") {
    if (!("rules" in rule)) return !rule.includes(value as string) && `one of "${rule.join('", "')}"`;
    if (!isObject(value) || Array.isArray(value)) return "an object of options, or null";
    check(rule, value, place);
    return false;
  }
  switch (rule) {
    case "number":
    case "boolean":
    case "string":
      return typeof value !== rule && `a ${rule}`;
    case "color":
      if (typeof value === "string") return !cssColor(value) && "";
      return !isColorCode(value) && !isNumbers(value, 3, 4) && "a code like 0xffc070, a CSS colour, or 3 or 4 numbers";
    case "point":
      return !isNumbers(isObject(value) && "x" in value ? [value.x, value.y] : value, 2) && "[x, y] or { x, y }";
    case "points":
      return !(Array.isArray(value) && value.every(isObject)) && "an array of points, each [x, y] or { x, y }";
    case "list":
      return !(isObject(value) && "length" in value) && "an array";
    default:
      return !(value instanceof Resource && value.kind === rule) && `a light2d ${rule}`;
  }
}

/** Throws a `TypeError` that names the first option which is wrong. */
export function check(struct: Pick<Struct<never>, "name" | "rules">, options: object, place = struct.name): void {
  for (const [key, value] of Object.entries(options)) {
    const rule = Object.hasOwn(struct.rules, key) ? struct.rules[key] : undefined;
    if (rule === undefined) {
      throw new TypeError(`${place} has no option "${key}". It has: ${Object.keys(struct.rules).join(", ")}`);
    }
    const wanted = value !== undefined && value !== null && expected(value, rule, `${place}.${key}`);
    if (wanted) throw new TypeError(`${place}.${key} must be ${wanted}`);
  }
}

/** Checks some options, and sets those that are given. */
export function assign<T extends object>(
  target: T,
  struct: Pick<Struct<never>, "name" | "rules">,
  options: Partial<T>,
): void {
  check(struct, options);
  for (const key of Object.keys(options) as (keyof T)[]) {
    const value = options[key];
    if (value !== undefined) target[key] = value;
  }
}
