/** Writes arguments into a module's memory, as the structs that its functions take. */

import type { Device } from "./device.js";
import type { Module } from "./module.js";
import type { Resource } from "./resource.js";
import { type Color, type Point, cssColor } from "./values.js";

/** What an option may be: a kind of value or of resource, so many numbers, one of some words, or more options. */
export type Rule = string | number | readonly string[] | Pick<Struct<never>, "name" | "rules">;

/** How options become a struct. */
export interface Struct<Options> {
  readonly name: string;
  readonly size: number;
  readonly write: (writer: Writer, at: number, options: Options) => void;
  readonly rules: Readonly<Record<string, Rule>>;
}

/** The least `f32`, which leaves a value to the library. */
const AUTO = -3.4028234663852886e38;
const BLOCK_SIZE = 1 << 16;

/** Each byte of sRGB as it stands in linear light, and in the gamma colour space. */
const LINEAR = Float32Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 3294.6 : ((byte + 14.025) / 269.025) ** 2.4,
);
const GAMMA = Float32Array.from({ length: 256 }, (_, byte) => byte / 255);

/** Its memory is a stack: all that a `scope` has written is given back as that ends. */
export class Writer {
  /** The renderer that textures are for. */
  device: Device | null = null;
  /** Whether the world's y is known to point down, as an engine's does. */
  yDown = false;
  private channels = LINEAR;
  private view: DataView;
  private next = 0;
  private end = 0;
  private readonly blocks: [at: number, size: number][] = [];
  private written: Map<object, number> | null = null;

  constructor(readonly module: Module) {
    this.view = new DataView(module.exports.memory.buffer);
    this.allocate(1);
  }

  /** Says whether colours are for the gamma colour space. */
  set isGamma(isGamma: boolean) {
    this.channels = isGamma ? GAMMA : LINEAR;
  }

  scope<T>(work: (writer: this) => T): T {
    const { next, end, written, device, channels } = this;
    const count = this.blocks.length;
    this.written = null;
    this.refresh();
    try {
      return work(this);
    } finally {
      for (const [at, size] of this.blocks.splice(count)) this.module.exports.light2d_free(at, size);
      Object.assign(this, { next, end, written, device, channels });
    }
  }

  /** Any call may have made the memory grow, which empties each view of it. */
  refresh(): DataView {
    const { buffer } = this.module.exports.memory;
    return this.view.buffer === buffer ? this.view : (this.view = new DataView(buffer));
  }

  allocate(size: number): number {
    if (this.next + size > this.end) {
      const length = Math.max(Math.ceil(size / 8) * 8, BLOCK_SIZE);
      const at = length < 2 ** 31 ? this.module.exports.light2d_allocate(length) >>> 0 : 0;
      if (at === 0) throw new RangeError(`light2d has no room for ${size} bytes`);
      this.blocks.push([at, length]);
      [this.next, this.end] = [at, at + length];
      this.refresh();
    }
    const at = this.next;
    this.next += Math.ceil(size / 8) * 8;
    return at;
  }

  f32(at: number, value: number): void {
    this.view.setFloat32(at, value, true);
  }

  f64(at: number, value: number): void {
    this.view.setFloat64(at, value, true);
  }

  u32(at: number, value: number): void {
    this.view.setUint32(at, value, true);
  }

  flag(at: number, value: boolean): void {
    this.view.setUint8(at, value ? 1 : 0);
  }

  auto(at: number): void {
    this.f32(at, AUTO);
  }

  clear(at: number, size: number): void {
    for (let offset = 0; offset < size; offset += 4) this.u32(at + offset, 0);
  }

  word(at: number, value: string, words: readonly string[], name: string): void {
    const number = value === words[0] ? 0 : words.indexOf(value);
    if (number < 0) throw new TypeError(`${name} is "${value}", but must be one of "${words.join('", "')}"`);
    this.u32(at, number);
  }

  point(at: number, value: Point): void {
    this.f32(at, "x" in value ? value.x : value[0]);
    this.f32(at + 4, "x" in value ? value.y : value[1]);
  }

  wholePoint(at: number, value: Point): void {
    this.u32(at, "x" in value ? value.x : value[0]);
    this.u32(at + 4, "x" in value ? value.y : value[1]);
  }

  numbers(at: number, values: ArrayLike<number>, count: number): void {
    for (let index = 0; index < count; index++) this.f32(at + 4 * index, values[index]!);
  }

  wholeNumbers(at: number, values: ArrayLike<number>, count: number): void {
    for (let index = 0; index < count; index++) this.u32(at + 4 * index, values[index]!);
  }

  color(at: number, value: Color): void {
    if (typeof value === "number") {
      const { channels } = this;
      this.f32(at, channels[(value >> 16) & 255]!);
      this.f32(at + 4, channels[(value >> 8) & 255]!);
      this.f32(at + 8, channels[value & 255]!);
      this.f32(at + 12, 1);
    } else if (typeof value === "string") {
      const css = cssColor(value);
      this.color(at, css[0]);
      this.f32(at + 12, css[1]);
    } else {
      this.numbers(at, value, 3);
      this.f32(at + 12, value[3] ?? 1);
    }
  }

  resource(at: number, value: Resource | null | undefined): void {
    this.u32(at, value ? value.handleIn(this) : 0);
  }

  textField(at: number, value: string | null | undefined): void {
    this.u32(at, typeof value === "string" ? this.text(value) : 0);
  }

  structRange<T>(at: number, struct: Struct<T>, items: readonly T[] | undefined): void {
    this.range(at, items?.length ? this.structs(struct, items) : 0, items);
  }

  pointRange(at: number, points: readonly Point[] | undefined): void {
    this.range(at, points?.length ? this.points(points) : 0, points);
  }

  wordRange(at: number, words: ArrayLike<number> | undefined): void {
    this.range(at, words?.length ? this.words(words) : 0, words);
  }

  byteRange(at: number, bytes: ArrayLike<number | boolean> | undefined): void {
    this.range(at, bytes?.length ? this.bytes(bytes) : 0, bytes);
  }

  private range(at: number, first: number, items: ArrayLike<unknown> | undefined): void {
    this.u32(at, first);
    this.u32(at + 4, items?.length ?? 0);
  }

  /** This and the methods below each return the address of what they have written. */
  struct<T>(struct: Struct<T>, options: T): number {
    const at = this.allocate(struct.size);
    struct.write(this, at, options);
    return at;
  }

  /** As `struct`, once for each object in a scope. */
  shared<T extends object>(struct: Struct<T>, options: T | null | undefined): number {
    if (!options) return 0;
    let at = this.written?.get(options);
    if (at === undefined) {
      at = this.struct(struct, options);
      (this.written ??= new Map()).set(options, at);
    }
    return at;
  }

  structs<T>({ size, write }: Struct<T>, items: readonly T[]): number {
    const at = this.allocate(size * items.length);
    for (let index = 0; index < items.length; index++) write(this, at + size * index, items[index]!);
    return at;
  }

  points(points: readonly Point[]): number {
    const at = this.allocate(8 * points.length);
    points.forEach((point, index) => this.point(at + 8 * index, point));
    return at;
  }

  words(words: ArrayLike<number>): number {
    const at = this.allocate(4 * words.length);
    new Uint32Array(this.view.buffer, at, words.length).set(words);
    return at;
  }

  bytes(bytes: ArrayLike<number | boolean>): number {
    const at = this.allocate(bytes.length);
    new Uint8Array(this.view.buffer, at, bytes.length).set(bytes as ArrayLike<number>);
    return at;
  }

  text(text: string): number {
    return this.bytes(new TextEncoder().encode(`${text}\0`));
  }
}
