/** The materials of an engine's sprites, and their numbers in a frame. */

import type { Canvas } from "../canvas.js";
import { check } from "../check.js";
import type { ColorSpace, HeightMapOptions, MaterialOptions, TextureKind, Turn } from "../generated/fields.js";
import { MATERIAL } from "../generated/structs.js";
import { warnOnce } from "../module.js";
import { ImageTexture } from "../pictures.js";
import type { Point } from "../values.js";
import type { OtherMaps } from "./batcher.js";
import { GRAYS } from "./sprite-program.js";

type MapName = "normalMap" | "specularMap" | "emissiveMap";
/** What an engine's sprite says for itself. */
type EnginesOwn = "texture" | "region" | "frame" | "repeat" | "filter" | "flipTexture" | "pixelAlign" | "blend";

/** How an engine's sprite takes light. Its maps are the engine's textures, and each covers the same picture as the sprite's own. */
export type HostMaterial<Image> = Omit<MaterialOptions, MapName | "heightMap" | EnginesOwn> & {
  [Name in MapName]?: Image | null;
} & {
  heightMap?: (Omit<HeightMapOptions, "texture"> & { texture: Image }) | null;
};

const LEFT_OUT = new Set(["texture", "region", "frame", "repeat", "filter", "flipTexture", "pixelAlign", "blend"]);
const RULES = Object.fromEntries(Object.entries(MATERIAL.rules).filter(([key]) => !LEFT_OUT.has(key)));

export function checkMaterial(material: HostMaterial<unknown>, isMap: (value: unknown) => boolean): void {
  const { normalMap, specularMap, emissiveMap, heightMap } = material;
  for (const [name, map] of Object.entries({ normalMap, specularMap, emissiveMap, heightMap: heightMap?.texture })) {
    if (map && !isMap(map))
      throw new TypeError(`a material's ${name} must be one of the engine's own textures, once that has loaded`);
  }
  const noMaps = {
    normalMap: null,
    specularMap: null,
    emissiveMap: null,
    heightMap: heightMap && { ...heightMap, texture: null },
  };
  check({ name: "A sprite's material", rules: RULES }, { ...material, ...noMaps });
  if (material.radiate)
    warnOnce(
      "an engine's own sprites shed no bounce light. Give an occluder an `emission`, or draw the sprite in a drawing",
    );
}

/** What a sprite is drawn with in one frame. */
export interface Use {
  number: number;
  readonly flags: number;
  readonly maps: OtherMaps;
}

/** The size of one of the engine's maps and, unless the engine binds that itself, its texture. */
export type Resolve<Image> = (
  map: Image,
) => (Partial<NonNullable<OtherMaps[number]>> & { size: readonly [number, number] }) | undefined;

const standIns = new Map<string, ImageTexture>();

/** The library never reads a host's maps. It must only be told which there are, and the size of a height map. */
function standIn(kind: TextureKind, colorSpace: ColorSpace, size: readonly [number, number]): ImageTexture {
  const [width, height] = kind === "heightMap" ? size : [1, 1];
  const key = [kind, colorSpace, width, height].join();
  const create = (): ImageTexture =>
    new ImageTexture({ width, height, data: new Uint8Array(4 * width * height).fill(255) }, { kind, colorSpace });
  return standIns.get(key) ?? standIns.set(key, create()).get(key)!;
}

interface Entry {
  options: MaterialOptions;
  uses: Use[];
  anchors: Point[];
  maps: OtherMaps;
}

/** Gathers the materials of one frame, so that each crosses into WebAssembly once. */
export class Uses<Image> {
  private readonly entries = new Map<object, Partial<Record<Turn, Entry>>>();

  constructor(
    private readonly lighting: { readonly colorSpace: ColorSpace },
    private readonly resolve: Resolve<Image>,
    private readonly flipTexture: boolean,
  ) {}

  /** `anchor` gives the sprite's place in the world, and is asked only if its foot line counts from there. */
  of(material: HostMaterial<Image>, anchor: () => Point, turn: Turn = "none"): Use {
    let turns = this.entries.get(material);
    if (!turns) this.entries.set(material, (turns = {}));
    const entry = (turns[turn] ??= this.entryOf(material, turn));
    const isRelative = Boolean(material.upright && (material.upright.relative ?? true));
    if (isRelative || entry.uses.length === 0) {
      entry.anchors.push(isRelative ? anchor() : [0, 0]);
      entry.uses.push({ number: 0, flags: material.gray ? GRAYS : 0, maps: entry.maps });
    }
    return entry.uses.at(-1)!;
  }

  /** Gives each use its number. */
  store(canvas: Canvas): void {
    for (const turns of this.entries.values()) {
      for (const { options, anchors, uses } of Object.values(turns)) {
        canvas.hostMaterial(options, anchors).forEach((number, index) => (uses[index]!.number = number));
      }
    }
  }

  clear(): void {
    this.entries.clear();
  }

  private entryOf(material: HostMaterial<Image>, turn: Turn): Entry {
    const { heightMap } = material;
    const maps = [material.normalMap, heightMap?.texture, material.specularMap, material.emissiveMap].map((map) =>
      map ? this.resolve(map) : undefined,
    );
    const [normalMap = null, heights = null, specularMap = null, emissiveMap = null] = (
      ["normalMap", "heightMap", "color", "color"] as const
    ).map((kind, index) => maps[index] && standIn(kind, this.lighting.colorSpace, maps[index].size));
    const options: MaterialOptions = {
      ...material,
      normalMap,
      specularMap,
      emissiveMap,
      heightMap: heightMap ? { ...heightMap, texture: heights } : null,
      // As in scene files, a map alone is enough.
      specular: material.specular ?? (specularMap ? 0xffffff : 0),
      emissive: material.emissive ?? (emissiveMap ? 0xffffff : 0),
      flipTexture: this.flipTexture,
      frame: turn === "none" || !normalMap ? null : { region: [0, 0, 1, 1], turn },
    };
    return { options, maps: maps as OtherMaps, uses: [], anchors: [] };
  }
}
