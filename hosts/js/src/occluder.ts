/** What casts shadows, and the index that a lighting keeps of it. */

import { assign, check } from "./check.js";
import { OccluderFields, type OccluderOptions, type TraceOptions } from "./generated/fields.js";
import { OCCLUDER, TRACE } from "./generated/structs.js";
import { Light2dError, warnOnce } from "./module.js";
import { Fixed, writeImage } from "./pictures.js";
import { type Picture, pixelsOf } from "./pixels.js";
import { Resource } from "./resource.js";
import type { Point } from "./values.js";
import type { Writer } from "./writer.js";

/** The options of an occluder that are not its shape. */
export type OccluderSettings = Omit<
  OccluderOptions,
  "shape" | "size" | "radius" | "length" | "columns" | "outline" | "points" | "solid"
>;

/** All of an occluder, or one of its tiles. */
type Edit = Occluder | readonly [Occluder, column: number, row: number];

/** An occluder that names no shape has the first of these whose option it is given. */
const IMPLIED_SHAPES = {
  outline: "outline",
  solid: "tiles",
  points: "polygon",
  length: "capsule",
  radius: "circle",
} as const;

const indexesOf = new WeakMap<object, Set<OccluderIndex>>();

const WATCHER: ProxyHandler<Occluder> = {
  set(target, key, value, occluder: Occluder) {
    if (Reflect.get(target, key) !== value) for (const index of indexesOf.get(occluder) ?? []) index.changed(occluder);
    return Reflect.set(target, key, value);
  },
};

/**
 * A shape on the ground that casts shadows. A solid is itself lit, and its shadow starts behind it.
 *
 * It is indexed again only when one of its fields is set. So to change its `points` or its `transform`, give it a new array.
 */
export class Occluder extends OccluderFields {
  constructor(options: OccluderOptions = {}) {
    super();
    assign<OccluderFields>(this, OCCLUDER, options);
    const [implied] = Object.entries(IMPLIED_SHAPES).filter(([key]) => key in options);
    if (!options.shape && implied) this.shape = implied[1];
    if (this.shape === "tiles") this.solid = Uint8Array.from(this.solid, Number);
    return new Proxy(this, WATCHER);
  }

  /** A solid rectangle around its position. */
  static rectangle(width: number, height: number, settings: OccluderSettings = {}): Occluder {
    return new Occluder({ ...settings, shape: "rectangle", size: [width, height] });
  }

  static circle(radius: number, settings: OccluderSettings = {}): Occluder {
    return new Occluder({ ...settings, shape: "circle", radius });
  }

  /** A solid of all that is near a line along x. */
  static capsule(length: number, radius: number, settings: OccluderSettings = {}): Occluder {
    return new Occluder({ ...settings, shape: "capsule", length, radius });
  }

  /** A solid with some corners. It may be concave. */
  static polygon(points: readonly Point[], settings: OccluderSettings = {}): Occluder {
    return new Occluder({ ...settings, shape: "polygon", points });
  }

  /** A thin wall, which blocks from both sides. */
  static polyline(points: readonly Point[], settings: OccluderSettings = {}): Occluder {
    return new Occluder({ ...settings, shape: "polyline", points });
  }

  /** The solid tiles of a grid, as one piece. A tile starts at its column and its row times the size. */
  static tiles(
    rows: readonly ArrayLike<boolean | number>[],
    tileSize: Point,
    settings: OccluderSettings = {},
  ): Occluder {
    const columns = rows[0]?.length ?? 0;
    if (rows.some((row) => row.length !== columns)) throw new RangeError("the rows of tiles differ in length");
    return new Occluder({
      ...settings,
      shape: "tiles",
      size: tileSize,
      columns,
      solid: rows.flatMap((row) => Array.from(row)),
    });
  }

  /** The opaque texels of a picture, around its middle, with one unit for each. */
  static traced(picture: Picture, trace: TraceOptions = {}, settings: OccluderSettings = {}): Occluder {
    check(TRACE, trace);
    const pixels = pixelsOf(picture);
    const outline = new Fixed("Outline", (w, place) =>
      w.module.exports.light2d_trace_outline(writeImage(w, pixels, {}), w.struct(TRACE, trace), place),
    );
    return new Occluder({ ...settings, shape: "outline", outline });
  }

  /** One solid of all that is now inside any of some solids, so that none casts a shadow on the next. */
  static joined(solids: readonly OccluderOptions[], settings: OccluderSettings = {}): Occluder {
    const copies = solids.map((solid) => ({ ...solid }));
    const outline = new Fixed("Outline", (w, place) =>
      w.module.exports.light2d_join_occluders(w.structs(OCCLUDER, copies), copies.length, place),
    );
    return new Occluder({ ...settings, shape: "outline", outline });
  }

  /** Whether one of its tiles is solid. */
  isSolid(column: number, row: number): boolean {
    return Boolean(this.solid[this.placeOf(column, row)]);
  }

  /** Builds or breaks one of its tiles. That costs the same in a level of any size. */
  setSolid(column: number, row: number, isSolid: boolean): void {
    (this.solid as Uint8Array)[this.placeOf(column, row)] = +isSolid;
    for (const index of indexesOf.get(this) ?? []) index.changed([this, column, row]);
  }

  private placeOf(column: number, row: number): number {
    const place = row * this.columns + column;
    if (this.shape !== "tiles") throw new TypeError("the occluder's shape is not tiles");
    if (column === column >>> 0 && row === row >>> 0 && column < this.columns && place < this.solid.length)
      return place;
    throw new RangeError(`the occluder has no tile at ${column}, ${row}`);
  }
}

/** A lighting's occluders. Each copy is a set, in which the work follows what has changed. */
export class OccluderIndex extends Resource<"OccluderSet", Edit> {
  readonly members = new Set<Occluder>();
  /** The ids of the members in each module's set. A bad one has none. */
  private readonly ids = new WeakMap<Writer, Map<Occluder, number>>();

  constructor() {
    super("OccluderSet");
  }

  add(occluder: Occluder): void {
    this.members.add(occluder);
    indexesOf.set(occluder, (indexesOf.get(occluder) ?? new Set()).add(this));
    this.edit(occluder);
  }

  remove(occluder: Occluder): void {
    if (this.members.delete(occluder)) this.edit(occluder);
    indexesOf.get(occluder)?.delete(this);
  }

  changed(edit: Edit): void {
    this.edit(edit);
  }

  /** @internal */
  protected create(writer: Writer): number {
    const handle = writer.module.word((_, place) => writer.module.exports.light2d_create_occluder_set(place));
    this.ids.set(writer, new Map());
    this.update(writer, handle, [...this.members]);
    return handle;
  }

  /** @internal */
  protected override update(writer: Writer, set: number, edits: Edit[]): void {
    const { module } = writer;
    const ids = this.ids.get(writer)!;
    const idsOf = (occluders: Occluder[]): number => writer.words(occluders.map((it) => ids.get(it)!));
    const remove = (occluders: Occluder[]): void => {
      const known = occluders.filter((it) => ids.has(it));
      if (known.length > 0) module.check(module.exports.light2d_remove_occluders(set, idsOf(known), known.length));
      for (const occluder of known) ids.delete(occluder);
    };
    const insert = (occluders: Occluder[]): void => {
      const count = occluders.length;
      const made = module.filled(4 * count, (w, place) =>
        module.exports.light2d_insert_occluders(set, w.structs(OCCLUDER, occluders), count, place),
      );
      new Uint32Array(made).forEach((id, index) => ids.set(occluders[index]!, id));
    };
    const replace = (occluders: Occluder[]): void => {
      module.check(
        module.exports.light2d_replace_occluders(
          set,
          idsOf(occluders),
          writer.structs(OCCLUDER, occluders),
          occluders.length,
        ),
      );
    };

    const whole = edits.filter((edit) => edit instanceof Occluder);
    remove(whole.filter((it) => !this.members.has(it)));
    const present = whole.filter((it) => this.members.has(it));
    const fresh = present.filter((it) => !ids.has(it));
    skippingBad(
      present.filter((it) => ids.has(it)),
      replace,
      remove,
    );
    skippingBad(fresh, insert, remove);
    for (const edit of edits) {
      if (edit instanceof Occluder || !ids.has(edit[0]) || whole.includes(edit[0])) continue;
      const [occluder, column, row] = edit;
      module.check(
        module.exports.light2d_set_solid(set, ids.get(occluder)!, column, row, +occluder.isSolid(column, row)),
      );
    }
  }
}

/** Does some work on all occluders at once. If that fails it halves them, until those at fault are found and left out. */
function skippingBad(
  occluders: Occluder[],
  work: (some: Occluder[]) => void,
  leaveOut: (some: Occluder[]) => void,
): void {
  if (occluders.length === 0) return;
  try {
    work(occluders);
  } catch (error) {
    if (!(error instanceof Light2dError || error instanceof TypeError)) throw error;
    if (occluders.length > 1) {
      const half = occluders.length >> 1;
      skippingBad(occluders.slice(0, half), work, leaveOut);
      return skippingBad(occluders.slice(half), work, leaveOut);
    }
    leaveOut(occluders);
    const cause = error.message.replace("occluders[0]: ", "");
    warnOnce(
      `left out the ${occluders[0]!.shape} occluder at ${occluders[0]!.x}, ${occluders[0]!.y}: ${cause}`,
      cause.replace(/ is .*/, ""),
    );
  }
}
