/** Layers of tiles, and meshes that last. */

import { assign, check } from "./check.js";
import {
  type MaterialOptions,
  type MeshOptions,
  type SpriteOptions,
  TilePlacementFields,
  type TilePlacementOptions,
} from "./generated/fields.js";
import { MATERIAL, MESH, SPRITE, TILE_PLACEMENT } from "./generated/structs.js";
import { Fixed } from "./pictures.js";
import { Resource } from "./resource.js";
import { type Point, pair } from "./values.js";
import type { Writer } from "./writer.js";

/** The bits of a tile that flip it, as in Tiled. It is transposed first. */
export const TILE_FLIP_X = 0x80000000;
export const TILE_FLIP_Y = 0x40000000;
export const TILE_TRANSPOSE = 0x20000000;

/** An atlas to cut into tiles in reading order, with a margin of texels around them all and spacing between them. */
export interface TileAtlas {
  material: MaterialOptions;
  tileSize: Point;
  margin?: number;
  spacing?: number;
}

/** The kinds of tile that layers are made of, numbered from 0. Its sprites and materials are read when it is first drawn. */
export class TileSet extends Resource<"TileSet", never> {
  /**
   * @param kinds An atlas, or a sprite for each kind, placed as if the origin were the middle of its cell's bottom edge.
   * @param animations For each kind that is animated, the kinds that it shows in turn, each with its seconds.
   */
  constructor(
    private readonly kinds: TileAtlas | readonly SpriteOptions[],
    private readonly animations: Readonly<Record<number, readonly (readonly [tile: number, seconds: number])[]>> = {},
  ) {
    super("TileSet", true);
    if ("material" in kinds) check(MATERIAL, kinds.material);
  }

  /** @internal */
  protected create(writer: Writer): number {
    const { kinds } = this;
    const { module } = writer;
    const handle = module.word((w, place) =>
      "material" in kinds
        ? module.exports.light2d_cut_tile_set(
            w.struct(MATERIAL, kinds.material),
            ...pair(kinds.tileSize),
            kinds.margin ?? 0,
            kinds.spacing ?? 0,
            place,
          )
        : module.exports.light2d_create_tile_set(w.structs(SPRITE, kinds), kinds.length, place),
    );
    try {
      for (const [tile, steps] of Object.entries(this.animations)) {
        const at = writer.allocate(8 * steps.length);
        steps.forEach(([shown, seconds], index) => {
          writer.u32(at + 8 * index, shown);
          writer.f32(at + 8 * index + 4, seconds);
        });
        module.check(module.exports.light2d_animate_tile(handle, Number(tile), at, steps.length));
      }
    } catch (error) {
      module.exports.light2d_destroy_tile_set(handle);
      throw error;
    }
    return handle;
  }
}

class Cells extends Resource<"TileLayer", number> {
  readonly tiles: Uint32Array;

  constructor(
    private readonly set: TileSet,
    readonly columns: number,
    readonly rows: number,
  ) {
    super("TileLayer", true);
    this.tiles = new Uint32Array(columns * rows);
  }

  put(place: number, tile: number): void {
    this.tiles[place] = tile;
    this.edit(place);
  }

  putAll(tiles: ArrayLike<number>): void {
    this.tiles.set(tiles);
    this.forgetCopies();
  }

  /** @internal */
  protected create(writer: Writer): number {
    const { module } = writer;
    const { columns, rows } = this;
    const handle = module.word((w, place) =>
      module.exports.light2d_create_tile_layer(this.set.handleIn(w), columns, rows, place),
    );
    const status = module.exports.light2d_set_tiles(handle, 0, 0, columns, rows, writer.words(this.tiles));
    if (status !== 0) module.exports.light2d_destroy_tile_layer(handle);
    module.check(status);
    return handle;
  }

  /** @internal */
  protected override update(writer: Writer, handle: number, places: number[]): void {
    const { module } = writer;
    const at = writer.words(places.map((place) => this.tiles[place]!));
    const put = (place: number, index: number): number =>
      module.exports.light2d_set_tiles(
        handle,
        place % this.columns,
        Math.floor(place / this.columns),
        1,
        1,
        at + 4 * index,
      );
    // One bad tile must not lose the edits after it.
    module.check(places.map(put).findLast((status) => status !== 0) ?? 0);
  }
}

const MAX_TILES = 2 ** 26;

/**
 * A grid of tiles, of which only those in view cost anything. Its `time` is added to its lighting's.
 *
 * As in Tiled, 0 is no tile, and any other is the number of its kind plus 1, with bits such as `TILE_FLIP_X`.
 */
export class TileLayer extends TilePlacementFields {
  /** @internal */
  readonly cells: Cells;
  /** Figures to sort among its tiles, by their feet. */
  sprites: SpriteOptions[] = [];

  constructor(
    set: TileSet,
    readonly columns: number,
    readonly rows: number,
    options: TilePlacementOptions = {},
  ) {
    super();
    assign<TilePlacementFields>(this, TILE_PLACEMENT, options);
    if (columns !== columns >>> 0 || rows !== rows >>> 0 || columns * rows > MAX_TILES) {
      throw new RangeError(`a layer has up to ${MAX_TILES} whole cells, and not ${columns} by ${rows}`);
    }
    this.cells = new Cells(set, columns, rows);
  }

  get(column: number, row: number): number {
    return this.cells.tiles[this.placeOf(column, row)]!;
  }

  set(column: number, row: number, tile: number): void {
    this.cells.put(this.placeOf(column, row), tile);
  }

  /** Sets every cell, row after row. */
  setAll(tiles: ArrayLike<number>): void {
    if (tiles.length !== this.cells.tiles.length)
      throw new RangeError(`the layer has ${this.cells.tiles.length} cells, and not ${tiles.length}`);
    this.cells.putAll(tiles);
  }

  private placeOf(column: number, row: number): number {
    if (column === column >>> 0 && row === row >>> 0 && column < this.columns && row < this.rows)
      return row * this.columns + column;
    throw new RangeError(`a layer of ${this.columns} by ${this.rows} has no cell at ${column}, ${row}`);
  }
}

/** A mesh that is read and checked once, and is left out of frames that do not see it. */
export class RetainedMesh extends Fixed<"RetainedMesh"> {
  constructor(mesh: MeshOptions) {
    check(MESH, mesh);
    super(
      "RetainedMesh",
      (w, place) => w.module.exports.light2d_create_retained_mesh(w.struct(MESH, mesh), place),
      true,
    );
  }
}
