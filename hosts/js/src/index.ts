/** light2d: 2D lights, normal maps, soft shadows and bounce light, on any WebGL2 context. */

export { init } from "./base.js";
export { FrameBudget, type GpuTimes } from "./budget.js";
export type { Canvas, Paint } from "./canvas.js";
export { FogMemory, type FogMemoryOptions } from "./fog-memory.js";
export { Frame, type View } from "./frame.js";
export type * from "./generated/fields.js";
export { type Item, Lighting } from "./lighting.js";
export { Light2dError, type Status, type WasmSource } from "./module.js";
export { Light, Material, Silhouette, Sprite, Sun, Viewer } from "./objects.js";
export { Occluder, type OccluderSettings } from "./occluder.js";
export {
  CookieImage,
  Cutout,
  ImageTexture,
  Lightmap,
  type Outline,
  type PictureOptions,
  type Texture,
} from "./pictures.js";
export { type Picture, type Pixels, loadPixels } from "./pixels.js";
export type { ProgramInUse, ProgramOptions } from "./program.js";
export { Renderer, type RendererOptions, kelvin } from "./renderer.js";
export { RetainedMesh, TILE_FLIP_X, TILE_FLIP_Y, TILE_TRANSPOSE, type TileAtlas, TileLayer, TileSet } from "./tiles.js";
export type { Color, Point, Region, Rgba, Transform, Vec3 } from "./values.js";
