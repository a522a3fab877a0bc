/**
 * Empties the functions that are never to run, and all the code and data that only they need.
 *
 * To Binaryen a pointer is any number, so it must keep all data and every function in the table. The linker's relocations say which
 * numbers are pointers. Their format is in the `Linking.md` of WebAssembly's tool conventions.
 */

import { EMPTY_MODULE, readerOf, sectionsOf, segmentsOf } from "./sections.js";

const [EXPORT_SECTION, FUNCTION_NAMES, SYMBOL_TABLE] = ["7", 1, 8];
const [FUNCTION, DATA, SECTION] = [0, 1, 3];
const [UNDEFINED, EXPLICIT_NAME] = [0x10, 0x40];
const TYPE_RELOCATION = 6;
const RELOCATIONS_WITH_ADDENDS = [3, 4, 5, 8, 9, 11];
const [UNREACHABLE, END] = [0x00, 0x0b];

/** @typedef {{ section: "code" | "data", start: number, bytes: Buffer }} Piece A function's body or a value, in its section. */

/** @type {(module: Buffer, section: string, id: number, skipped?: number) => import("./sections.js").Reader} */
function subsectionOf(module, section, id, skipped = 0) {
  const reader = readerOf(module, section);
  reader.at += skipped;
  const part = reader.parts().find((it) => it.id === id);
  if (!part) throw new Error(`the section named ${section} has no part ${id}`);
  return part.contents;
}

/**
 * The body of each function by its number. Imports come first, and have none.
 * @type {(module: Buffer<ArrayBuffer>) => (Piece | undefined)[]}
 */
function functionsOf(module) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(module)).filter((it) => it.kind === "function");
  const code = readerOf(module, "code");
  const bodies = code.list(() => {
    const bytes = code.block();
    return /** @type {Piece} */ ({ section: "code", start: code.at - bytes.length, bytes });
  });
  return [...imports.map(() => undefined), ...bodies];
}

/**
 * What each symbol stands for, if that is code or data.
 * @type {(module: Buffer, functions: (Piece | undefined)[]) => (Piece | undefined)[]}
 */
function symbolsOf(module, functions) {
  // The section starts with a byte for its version.
  const [table, segments] = [subsectionOf(module, "linking", SYMBOL_TABLE, 1), segmentsOf(module)];
  return table.list(() => {
    const [kind, flags] = [table.number(), table.number()];
    if (kind !== DATA) {
      const number = table.number();
      if (kind !== SECTION && (!(flags & UNDEFINED) || flags & EXPLICIT_NAME)) table.block();
      return kind === FUNCTION ? functions[number] : undefined;
    }
    table.block();
    if (flags & UNDEFINED) return undefined;
    const [segment, offset, size] = [segments[table.number()], table.number(), table.number()];
    // One that starts as zeros is in no segment.
    return (
      segment && {
        section: "data",
        start: segment.start + offset,
        bytes: segment.bytes.subarray(offset, offset + size),
      }
    );
  });
}

/**
 * The places in a section that point to a symbol.
 * @type {(module: Buffer, name: string) => { at: number, symbol: number }[]}
 */
function pointersOf(module, name) {
  const reader = readerOf(module, name);
  // It starts with the number of its section.
  reader.number();
  const relocations = reader.list(() => {
    const [type, at, symbol] = [reader.number(), reader.number(), reader.number()];
    if (RELOCATIONS_WITH_ADDENDS.includes(type)) reader.number();
    return { type, at, symbol };
  });
  return relocations.filter((it) => it.type !== TYPE_RELOCATION);
}

/**
 * @param {Uint8Array} linked A module that was linked with `--emit-relocs`, and has its functions' names.
 * @param {RegExp[]} cuts The paths in Rust of the functions that are only to trap.
 * @param {(name: string) => boolean} isUnused Picks the exports that nothing calls.
 * @returns {Buffer} The module, less its relocations.
 */
export function prune(linked, cuts, isUnused) {
  const module = Buffer.from(linked);
  const functions = functionsOf(module);
  const symbols = symbolsOf(module, functions);
  const pointers = { code: pointersOf(module, "reloc.CODE"), data: pointersOf(module, "reloc.DATA") };
  const [names, exports] = [subsectionOf(module, "name", FUNCTION_NAMES), readerOf(module, EXPORT_SECTION)];
  const paths = new Map(
    names.list(() => [functions[names.number()], String(names.block()).replace(/\[[0-9a-f]+\]/g, "")]),
  );

  /** @type {Set<Piece>} */
  const needed = new Set();
  const need = (/** @type {Piece | undefined} */ piece) => {
    if (piece && !cuts.some((it) => it.test(paths.get(piece) ?? ""))) needed.add(piece);
  };
  exports.list(() => {
    const [name, kind, number] = [String(exports.block()), exports.number(), exports.number()];
    if (kind === FUNCTION && !isUnused(name)) need(functions[number]);
  });
  for (const { section, start, bytes } of needed) {
    for (const { at, symbol } of pointers[section]) if (at >= start && at < start + bytes.length) need(symbols[symbol]);
  }

  // Values may share bytes, so those that are needed are written back afterwards.
  const kept = [...needed].map(({ bytes }) => [Buffer.from(bytes), bytes]);
  for (const piece of [...functions, ...symbols]) {
    if (piece?.section === "data") piece.bytes.fill(0);
    // A body's first byte is then also its count of variables.
    else piece?.bytes.fill(UNREACHABLE).fill(END, piece.bytes.length - 1);
  }
  for (const [copy, bytes] of kept) copy.copy(bytes);

  const sections = [...sectionsOf(module)].filter(([name]) => name !== "linking" && !name.startsWith("reloc."));
  return Buffer.concat([EMPTY_MODULE, ...sections.map(([, it]) => it.whole)]);
}
