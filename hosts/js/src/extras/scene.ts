/** Scene files and levels, as ordinary lights, occluders and layers of tiles. */

import type { Canvas, Paint } from "../canvas.js";
import { check } from "../check.js";
import {
  type BakedLightOptions,
  type CameraFields,
  type LightingOptions,
  LookFields,
  type MaterialOptions,
  type SceneOptions,
  type SpriteOptions,
} from "../generated/fields.js";
import { SCENE_OPTIONS } from "../generated/structs.js";
import { Lighting } from "../lighting.js";
import { Light2dError, fetchBytes, warnOnce } from "../module.js";
import { Light, Silhouette, Sun, Viewer } from "../objects.js";
import { Occluder } from "../occluder.js";
import { RetainedMesh, TileLayer, TileSet } from "../tiles.js";
import type { Rgba } from "../values.js";
import { type Description, type PieceDescription, type ReadFile, type SpriteChanges, describe } from "./description.js";

export interface LoadOptions extends SceneOptions {
  /** Whether to load the art. Turn this off if your engine draws the level itself. Default: `true`. */
  art?: boolean;
  /** Gives each file by its path, in place of `fetch`. */
  readFile?: ReadFile;
}

/** An object of a Tiled map or an entity of an LDtk level, such as a place to start from. */
export interface LevelObject {
  name: string;
  /** Its class, or its kind of entity. */
  className: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** A value that is no text is written as JSON. */
  properties: Map<string, string>;
}

/** One layer of a scene's art. */
export interface SceneLayer {
  /** Its name in its level, or an empty one. */
  readonly name: string;
  /** Its grids, which can be changed. One of LDtk's layers has as many as its tiles are stacked high. */
  readonly tiles: readonly TileLayer[];
  readonly draw: Paint;
}

const LISTS = ["lights", "suns", "viewers", "silhouettes"] as const;

/** A description spells each setting out, and its colours as numbers. */
function isDefault(key: string, value: unknown, plain: Lighting): boolean {
  if (key === "ambient") return String(value) === "0,0,0,1";
  if (key === "bakedLight") return !(value as BakedLightOptions).lightmap;
  return JSON.stringify(value) === JSON.stringify(key === "look" ? new LookFields() : Reflect.get(plain, key));
}

/** All that a scene file, a Tiled map or an LDtk project describes. */
export class Scene {
  /** Its lights, occluders and settings. */
  readonly lighting = new Lighting();
  /** The view of a scene file, or one of all of a level. */
  readonly camera: CameraFields;
  readonly background: Rgba;
  /** Its art, from the back to the front. */
  readonly layers: readonly SceneLayer[];
  readonly objects: readonly LevelObject[];
  /** The top left and the bottom right corner of its level, if it has one. */
  readonly bounds: readonly [[number, number], [number, number]] | null;
  /** A line for each thing in its files that was passed over, or looks wrong. They have been written to the console. */
  readonly warnings: readonly string[];
  private readonly settings: LightingOptions;
  /** The settings that it has taken the place of, in each lighting that it is applied to. */
  private readonly replaced = new WeakMap<Lighting, LightingOptions>();
  private readonly lightsByName: Map<string, Light>;
  private readonly occludersByName = new Map<string | null, Occluder[]>();
  private readonly tileNumbers: Description["tiles"];

  /** @internal */
  constructor(description: Description) {
    const { lights, suns, viewers, silhouettes, ...settings } = description.lighting;
    // The package fills these in itself.
    const {
      occluders: _moving,
      fixedOccluders: _fixed,
      time: _time,
      ...own
    } = settings as typeof settings & Record<string, unknown>;
    const { lighting } = this;
    Object.assign(lighting, (this.settings = own));
    lighting.lights = lights.map((it) => new Light(it));
    lighting.suns = suns.map((it) => new Sun(it));
    lighting.viewers = (viewers ?? []).map((it) => new Viewer(it));
    lighting.silhouettes = silhouettes.map((it) => new Silhouette(it));
    for (const { name, options } of description.occluders) {
      if (!this.occludersByName.has(name)) this.occludersByName.set(name, []);
      this.occludersByName.get(name)!.push(lighting.add(new Occluder(options)));
    }
    this.lightsByName = new Map(description.lightNames.map(([name, index]) => [name, lighting.lights[index] as Light]));
    this.layers = description.layers.map(({ name, pieces }) => layerOf(name, pieces));
    this.objects = description.objects.map((it) => ({ ...it, properties: new Map(it.properties) }));
    this.camera = description.camera;
    this.background = description.background;
    this.bounds = description.bounds;
    this.warnings = description.warnings;
    this.tileNumbers = description.tiles;
  }

  /** Draws all its layers. */
  readonly draw: Paint = (canvas) => this.layers.forEach((layer) => layer.draw(canvas));

  /** Adds its lights and occluders to another lighting, such as an engine's, and gives that the settings which its file has changed. */
  applyTo(other: Lighting): void {
    this.removeFrom(other);
    const plain = new Lighting();
    const changed = Object.entries(this.settings).filter(([key, value]) => !isDefault(key, value, plain));
    this.replaced.set(other, Object.fromEntries(changed.map(([key]) => [key, Reflect.get(other, key)])));
    Object.assign(other, Object.fromEntries(changed));
    for (const list of LISTS) Reflect.set(other, list, [...other[list], ...this.lighting[list]]);
    for (const occluder of this.lighting.occluders) other.add(occluder);
  }

  /** Undoes that, as the game goes on to its next level. */
  removeFrom(other: Lighting): void {
    Object.assign(other, this.replaced.get(other));
    this.replaced.delete(other);
    for (const list of LISTS) {
      const own = new Set<object>(this.lighting[list]);
      Reflect.set(
        other,
        list,
        other[list].filter((item) => !own.has(item)),
      );
    }
    for (const occluder of this.lighting.occluders) other.remove(occluder);
  }

  /** The first light that has a name in its file. */
  light(name: string): Light | undefined {
    return this.lightsByName.get(name);
  }

  /** The occluders of its level that have a name, to open a door. Those with none have the name `""`. */
  occluders(name: string): readonly Occluder[] {
    return this.occludersByName.get(name) ?? [];
  }

  /** What to put in one of its level's layers for the tile with an id in the set of a name. */
  tile(set: string, id: number): number | undefined {
    return this.tileNumbers.find((it) => it[0] === set && it[1] === id)?.[2];
  }
}

function spritesOf(changes: SpriteChanges): SpriteOptions[] {
  let [sprite, material]: [SpriteOptions, MaterialOptions] = [{}, {}];
  return changes.map(([ofSprite, ofMaterial]) => {
    if (Object.keys(ofMaterial).length > 0) material = { ...material, ...ofMaterial };
    return (sprite = { ...sprite, ...ofSprite, material });
  });
}

function layerOf(name: string, pieces: PieceDescription[]): SceneLayer {
  const tiles: TileLayer[] = [];
  const paints = pieces.map((piece): Paint => {
    if ("mesh" in piece) {
      const mesh = new RetainedMesh(piece.mesh);
      return (canvas) => canvas.mesh(mesh);
    }
    const sprites = spritesOf(piece.sprites);
    if ("instances" in piece) return (canvas) => canvas.instances(sprites[0]!, piece.instances);
    const layer = new TileLayer(
      new TileSet(spritesOf(piece.kinds), Object.fromEntries(piece.animations)),
      ...piece.size,
      piece.placement,
    );
    layer.setAll(piece.tiles);
    layer.sprites = sprites;
    tiles.push(layer);
    return (canvas) => canvas.tiles(layer);
  });
  return { name, tiles, draw: (canvas: Canvas) => paints.forEach((paint) => paint(canvas)) };
}

/** Loads a scene file, a Tiled map or an LDtk project, with all the files that it names. In Node, give it a `file:` URL. */
export async function loadScene(
  source: string | URL,
  { art = true, readFile, ...options }: LoadOptions = {},
): Promise<Scene> {
  check(SCENE_OPTIONS, options, "loadScene");
  let path = String(source);
  if (!readFile) {
    const page = globalThis.document?.baseURI ?? globalThis.location?.href;
    if (!URL.canParse(source, page))
      throw new Light2dError("badFile", `${path} is no URL, and there is no page for it to be relative to`);
    const url = new URL(source, page);
    path = decodeURIComponent(url.pathname);
    // A file's name may have characters that mean something in a URL.
    readFile = (name) => fetchBytes(new URL(name.split("/").map(encodeURIComponent).join("/") + url.search, url));
  }
  const scene = new Scene(await describe(path, options, art, readFile));
  for (const line of scene.warnings) warnOnce(line);
  return scene;
}
