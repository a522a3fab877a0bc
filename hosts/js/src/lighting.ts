/** All that lights a picture, and what game logic can ask of it. */

import { base } from "./base.js";
import { assign, check } from "./check.js";
import {
  LightingFields,
  type LightingOptions,
  type SightOptions,
  type SurfaceOptions,
  type ViewerOptions,
} from "./generated/fields.js";
import { FIXED_OCCLUDERS_OFFSET, LIGHTING, SIGHT, SURFACE, VIEWER } from "./generated/structs.js";
import { Light, Silhouette, Sun, Viewer } from "./objects.js";
import { Occluder, OccluderIndex } from "./occluder.js";
import { type Point, type Rgba, pair } from "./values.js";
import type { Writer } from "./writer.js";

/** What a lighting holds. */
export type Item = Light | Sun | Viewer | Silhouette | Occluder;

type Question = "light2d_light_at" | "light2d_highlight_at" | "light2d_glow_at";

/** Lines of sight need none of these, which are most of the work of writing a lighting. */
const NO_LIGHTS = { lights: [], suns: [], silhouettes: [] };

/** The lights, the occluders and the settings of a picture. Its questions need no GPU, and agree with that picture. */
export class Lighting extends LightingFields {
  /** @internal */
  protected isYDown = false;
  private readonly index = new OccluderIndex();

  constructor(options: LightingOptions = {}) {
    super();
    assign<LightingFields>(this, LIGHTING, options);
  }

  /** Those that have been added. One that stands still is indexed once. */
  get occluders(): ReadonlySet<Occluder> {
    return this.index.members;
  }

  /** Adds a light or any other item, and returns it. */
  add<T extends Item>(item: T): T {
    if (item instanceof Occluder) this.index.add(item);
    else this.listOf(item).push(item);
    return item;
  }

  /** Removes an item, if it is there. */
  remove(item: Item): void {
    if (item instanceof Occluder) return this.index.remove(item);
    const list = this.listOf(item);
    const place = list.indexOf(item);
    if (place >= 0) list.splice(place, 1);
  }

  /** All the direct light on the ground at a point, ambient light included. `surface` says more of what is there. */
  lightAt(point: Point, surface: SurfaceOptions = {}): Rgba {
    return this.lightsAt([point], surface)[0]!;
  }

  /** The same for many points. Each call looks at every light once, so this is the faster way. */
  lightsAt(points: readonly Point[], surface: SurfaceOptions = {}): Rgba[] {
    return this.colorsAt("light2d_light_at", points, surface);
  }

  /** The highlights at a point, as on a white specular material. */
  highlightAt(point: Point, surface: SurfaceOptions = {}): Rgba {
    return this.colorsAt("light2d_highlight_at", [point], surface)[0]!;
  }

  /** The glow of the air over a point. */
  glowAt(point: Point): Rgba {
    return this.colorsAt("light2d_glow_at", [point], {})[0]!;
  }

  /** The share of a light or a sun that occluders leave to a point, from 0 to 1. */
  visibilityOf(source: Light | Sun, point: Point, surface: SurfaceOptions = {}): number {
    const only = source instanceof Sun ? { lights: [], suns: [source] } : { lights: [source], suns: [] };
    const ask = (w: Writer, place: number): number =>
      w.module.exports.light2d_light_visibility(this.write(w, only), 0, writeSurfaces(w, [point], surface), 1, place);
    return new Float32Array(base().filled(4, ask))[0]!;
  }

  /** Whether no occluder lies between two points. */
  lineOfSight(from: Point, to: Point, sight: SightOptions = {}): boolean {
    const ask = (w: Writer, place: number): number =>
      w.module.exports.light2d_line_of_sight(
        this.write(w, NO_LIGHTS),
        w.struct(SIGHT, { ...sight, from: pair(from), to: pair(to) }),
        1,
        place,
      );
    return base().word(ask) !== 0;
  }

  /** How well the viewers of its fog see a point, from 0 to 1. */
  seen(point: Point, surface: SurfaceOptions = {}): number {
    const ask = (w: Writer, place: number): number =>
      w.module.exports.light2d_seen(this.write(w, NO_LIGHTS), writeSurfaces(w, [point], surface), 1, place);
    return new Float32Array(base().filled(4, ask))[0]!;
  }

  /** The corners of all that a viewer sees. */
  visibilityPolygon(viewer: ViewerOptions): [number, number][] {
    for (let room = 1024; ;) {
      const ask = (w: Writer, place: number): number =>
        w.module.exports.light2d_visibility_polygon(
          this.write(w, NO_LIGHTS),
          w.struct(VIEWER, viewer),
          place + 4,
          room,
          place,
        );
      const answer = base().filled(4 + 8 * room, ask);
      const [count = 0] = new Uint32Array(answer);
      const numbers = new Float32Array(answer, 4);
      if (count <= room)
        return Array.from({ length: count }, (_, index) => [numbers[2 * index]!, numbers[2 * index + 1]!]);
      room = count;
    }
  }

  /** Adds what its viewers see now to the memory of its fog, if it has one. A `Renderer` does so as it draws. */
  reveal(): void {
    const memory = this.fog?.memory;
    if (!memory) return;
    base().writer.scope((w) => w.module.check(w.module.exports.light2d_reveal(this.write(w, NO_LIGHTS))));
    memory.didReveal();
  }

  /** @internal Writes it, with some other fields, and has the colours that follow written in its space. */
  write(writer: Writer, changes?: LightingOptions): number {
    const { ambient, look, bounce, fog, bakedLight } = this;
    check(LIGHTING, { ambient, look, bounce, fog, bakedLight });
    writer.isGamma = this.colorSpace === "gamma";
    writer.yDown = this.isYDown;
    const at = writer.struct<LightingOptions>(LIGHTING, changes ? { ...this, ...changes } : this);
    writer.resource(at + FIXED_OCCLUDERS_OFFSET, this.index);
    return at;
  }

  private colorsAt(question: Question, points: readonly Point[], surface: SurfaceOptions): Rgba[] {
    const ask = (w: Writer, place: number): number =>
      w.module.exports[question](this.write(w), writeSurfaces(w, points, surface), points.length, place);
    return colorsIn(base().filled(16 * points.length, ask));
  }

  private listOf(item: Item): object[] {
    if (item instanceof Light) return this.lights;
    if (item instanceof Sun) return this.suns;
    if (item instanceof Viewer) return this.viewers;
    if (item instanceof Silhouette) return this.silhouettes;
    throw new TypeError("a lighting takes a Light, a Sun, a Viewer, a Silhouette or an Occluder");
  }
}

export function writeSurfaces(writer: Writer, points: readonly Point[], surface: SurfaceOptions): number {
  const placed = (point: Point): SurfaceOptions => {
    const [x, y] = pair(point);
    return { ...surface, x, y };
  };
  return writer.structs(SURFACE, points.map(placed));
}

export function colorsIn(bytes: ArrayBuffer): Rgba[] {
  return Array.from(
    { length: bytes.byteLength / 16 },
    (_, index) => [...new Float32Array(bytes, 16 * index, 4)] as Rgba,
  );
}
