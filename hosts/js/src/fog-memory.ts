/** What the viewers of a fog have seen. */

import { base } from "./base.js";
import { check } from "./check.js";
import { Resource } from "./resource.js";
import { type Point, pair } from "./values.js";
import type { Writer } from "./writer.js";

/** A grid of cells, which start at a point and run towards greater x and y. */
export interface FogMemoryOptions {
  x?: number;
  y?: number;
  columns: number;
  rows: number;
  cellSize: number;
}

const RULES = { x: "number", y: "number", columns: "number", rows: "number", cellSize: "number" };

/** What the viewers of a fog have seen. Give it to a lighting as its `fog.memory`. */
export class FogMemory extends Resource<"FogMemory", "changed"> {
  readonly grid: Readonly<Required<FogMemoryOptions>>;
  /** Once the base has a copy, that is the truth, since each frame adds to it. */
  private first: Uint8Array | null = null;
  private isInBase = false;

  constructor(grid: FogMemoryOptions) {
    super("FogMemory");
    check({ name: "FogMemory", rules: RULES }, grid);
    this.grid = { x: 0, y: 0, ...grid };
  }

  /** How well a point has been seen before, from 0 to 1. */
  known(point: Point): number {
    const { exports } = base();
    return new Float32Array(
      base().filled(4, (w, place) => exports.light2d_known(this.handleIn(w), ...pair(point), place)),
    )[0]!;
  }

  /** A byte for each cell, row after row, for a saved game. */
  save(): Uint8Array {
    const count = this.grid.columns * this.grid.rows;
    if (!this.isInBase) return this.first?.slice() ?? new Uint8Array(count);
    return new Uint8Array(
      base().filled(count, (w, place) => w.module.exports.light2d_save_fog_memory(this.handleIn(w), place, count)),
    );
  }

  /** Puts such bytes back. */
  restore(cells: ArrayLike<number>): void {
    const count = this.grid.columns * this.grid.rows;
    if (cells.length !== count) throw new RangeError(`the memory has ${count} cells, and not ${cells.length}`);
    this.first = Uint8Array.from(cells);
    this.isInBase = false;
    this.forgetCopies();
  }

  /** @internal Called once the base has added to its copy. */
  didReveal(): void {
    this.isInBase = true;
    this.first = null;
    this.edit("changed");
  }

  /** @internal */
  protected create(writer: Writer): number {
    const { module } = writer;
    const { x, y, columns, rows, cellSize } = this.grid;
    const handle = module.word((_, place) =>
      module.exports.light2d_create_fog_memory(x, y, columns, rows, cellSize, place),
    );
    if (this.first || this.isInBase) this.fill(writer, handle);
    return handle;
  }

  /** @internal */
  protected override update(writer: Writer, handle: number): void {
    if (writer.module !== base()) this.fill(writer, handle);
  }

  private fill(writer: Writer, handle: number): void {
    const cells = this.save();
    writer.module.check(writer.module.exports.light2d_restore_fog_memory(handle, writer.bytes(cells), cells.length));
  }
}
