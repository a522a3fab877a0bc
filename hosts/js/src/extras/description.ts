/** Has the module read a scene, and fetches the files that it asks for. `hosts/js/wasm/src/scene.rs` writes what comes back. */

import { FogMemory, type FogMemoryOptions } from "../fog-memory.js";
import type * as fields from "../generated/fields.js";
import { SCENE_OPTIONS } from "../generated/structs.js";
import type { Module } from "../module.js";
import { Fixed, ImageTexture } from "../pictures.js";
import type { Resource } from "../resource.js";
import { type Rgba, pair } from "../values.js";
import { type ExtraExports, extras } from "./load.js";

/** The keys in which each sprite, and its material, differ from the last. */
export type SpriteChanges = [fields.SpriteOptions, fields.MaterialOptions][];

export interface TilesDescription {
  kinds: SpriteChanges;
  animations: [tile: number, steps: [number, number][]][];
  size: [number, number];
  tiles: Uint32Array;
  placement: fields.TilePlacementOptions;
  sprites: SpriteChanges;
}

export type PieceDescription =
  TilesDescription | { mesh: fields.MeshOptions } | { sprites: SpriteChanges; instances: fields.InstanceOptions[] };

export interface Description {
  camera: fields.CameraFields;
  background: Rgba;
  lighting: fields.LightingFields;
  lightNames: [name: string, index: number][];
  occluders: { name: string | null; options: fields.OccluderOptions }[];
  layers: { name: string; pieces: PieceDescription[] }[];
  tiles: [set: string, id: number, tile: number][];
  bounds: [[number, number], [number, number]] | null;
  objects: {
    name: string;
    className: string;
    x: number;
    y: number;
    width: number;
    height: number;
    properties: [string, string][];
  }[];
  warnings: string[];
}

type Bytes = [at: number, size: number];

interface ResourceDescription {
  id: number;
  kind: "Texture" | "FogMemory" | keyof typeof IMPORTS;
  bytes: Bytes;
  options: unknown;
}

const IMPORTS = {
  CookieImage: "light2d_import_cookie_image",
  Cutout: "light2d_import_cutout",
  Lightmap: "light2d_import_lightmap",
  Outline: "light2d_import_outline",
} as const;

/** Gives the bytes of a file, or null if there is none. */
export type ReadFile = (path: string) => Promise<Uint8Array | null> | Uint8Array | null;

export async function describe(
  path: string,
  options: fields.SceneOptions,
  hasArt: boolean,
  readFile: ReadFile,
): Promise<Description> {
  const module = await extras();
  const files = new Map<string, Uint8Array | null>();
  // The module cannot wait for a file. So it reads until it lacks some, and again once those have been fetched.
  for (let lacking = [path]; ;) {
    await Promise.all(lacking.map(async (name) => files.set(name, await readFile(name))));
    try {
      for (const [name, bytes] of files) {
        module.writer.scope((w) =>
          module.check(module.exports.light2d_give_file(w.text(name), bytes ? w.bytes(bytes) : 0, bytes?.length ?? 0)),
        );
      }
      const text = module.word((w, place) =>
        module.exports.light2d_describe_scene(w.text(path), w.struct(SCENE_OPTIONS, options), +hasArt, place),
      );
      const found = parse(module, module.textAt(text));
      if (!("lacking" in found)) return found;
      ({ lacking } = found);
    } finally {
      module.exports.light2d_end_scene();
    }
  }
}

/** The resources come first, and so are made before any handle is met. */
function parse(module: Module<ExtraExports>, json: string): Description | { lacking: string[] } {
  const resources = new Map<number, Resource>();
  const copy = ([at, size]: Bytes): ArrayBuffer => module.exports.memory.buffer.slice(at, at + size);
  return JSON.parse(json, function (this: object, key, value: unknown) {
    if (key === "resources")
      for (const it of value as ResourceDescription[]) resources.set(it.id, resourceOf(it, copy(it.bytes)));
    if (key === "tiles" && "kinds" in this) return new Uint32Array(copy(value as Bytes));
    if (typeof value === "object" && value && "handle" in value) return resources.get(value.handle as number);
    // An array that a record lacks takes its default.
    return value === null && ["polygon", "curve", "points", "solid", "viewers"].includes(key) ? undefined : value;
  }) as Description;
}

function resourceOf({ kind, options }: ResourceDescription, bytes: ArrayBuffer): Resource {
  if (kind === "Texture") {
    const { size, kind: usage, colorSpace, alpha, mipmaps } = options as fields.ImageFields;
    const [width, height] = pair(size);
    return new ImageTexture(
      { width, height, data: new Uint8Array(bytes) },
      { kind: usage, colorSpace, alpha, mipmaps },
    );
  }
  if (kind === "FogMemory") {
    const memory = new FogMemory(options as FogMemoryOptions);
    memory.restore(new Uint8Array(bytes));
    return memory;
  }
  const words = new Uint32Array(bytes);
  return new Fixed(kind, (w, place) => w.module.exports[IMPORTS[kind]](w.words(words), words.length, place));
}
