/** Reads and writes the sections of a module's file. */

/** A module with nothing in it. */
export const EMPTY_MODULE = Buffer.from("\0asm\x01\0\0\0");

/** The names of the standard sections that are read here, by their ids. */
const NAMES = new Map([
  [10, "code"],
  [11, "data"],
]);

/** Takes the values of a file in turn. Each `Buffer` that it gives shares the file's memory. */
export class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @returns {number} */
  number() {
    const first = this.bytes.readUInt8(this.at++);
    return first < 128 ? first : first - 128 + 128 * this.number();
  }

  /** Some bytes that follow their count. */
  block() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /**
   * Some items that follow their count.
   * @template T
   * @param {() => T} item
   */
  list(item) {
    return Array.from({ length: this.number() }, item);
  }

  /** The rest, as blocks that each follow an id. */
  parts() {
    const parts = [];
    while (this.at < this.bytes.length) {
      const start = this.at;
      parts.push({ id: this.number(), contents: new Reader(this.block()), whole: this.bytes.subarray(start, this.at) });
    }
    return parts;
  }
}

/**
 * Each section by its name, with a reader of what follows that.
 * @type {(module: Buffer) => Map<string, { contents: Reader, whole: Buffer }>}
 */
export function sectionsOf(module) {
  const parts = new Reader(module.subarray(EMPTY_MODULE.length)).parts();
  return new Map(parts.map((it) => [String(it.id === 0 ? it.contents.block() : (NAMES.get(it.id) ?? it.id)), it]));
}

/**
 * The segments of a module's data, each with its address in memory and its place in the section.
 * @type {(module: Buffer) => { address: number, start: number, bytes: Buffer }[]}
 */
export function segmentsOf(module) {
  const data = readerOf(module, "data");
  return data.list(() => {
    // Each starts with its kind, and the instructions `i32.const address` and `end`.
    const [, , address] = Array.from({ length: 4 }, () => data.number());
    const bytes = data.block();
    return { address, start: data.at - bytes.length, bytes };
  });
}

/** @type {(module: Buffer, name: string) => Reader} */
export function readerOf(module, name) {
  const section = sectionsOf(module).get(name);
  if (!section) throw new Error(`the module has no section named ${name}`);
  return section.contents;
}

/**
 * Shows `edit` the memory that a module starts with, and returns a module that starts with what that has left.
 * @type {(module: Uint8Array, edit: (memory: Buffer) => void) => Buffer}
 */
export function withEditedData(module, edit) {
  const file = Buffer.from(module);
  const segments = segmentsOf(file);
  const memory = Buffer.alloc(Math.max(...segments.map((it) => it.address + it.bytes.length)));
  for (const { address, bytes } of segments) bytes.copy(memory, address);
  edit(memory);
  for (const { address, bytes } of segments) memory.copy(bytes, 0, address);
  return file;
}

/** @type {(number: number) => number[]} */
const leb128 = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >>> 7)]);

/**
 * A module with one more custom section.
 * @type {(module: Uint8Array, name: string, contents: Uint8Array) => Buffer<ArrayBuffer>}
 */
export function withSection(module, name, contents) {
  const section = Buffer.concat([Buffer.from([name.length]), Buffer.from(name), contents]);
  return Buffer.concat([module, Buffer.from([0, ...leb128(section.length)]), section]);
}
