/** What a frame is drawn on. */

import type {
  AtlasFrameOptions,
  CameraOptions,
  InstanceOptions,
  MaterialOptions,
  MeshOptions,
  SpriteOptions,
} from "./generated/fields.js";
import {
  ATLAS_FRAME,
  CAMERA,
  COLOR_SPACE_WORDS,
  INSTANCE,
  MATERIAL,
  MESH,
  SPRITE,
  TILE_PLACEMENT,
} from "./generated/structs.js";
import type { Lighting } from "./lighting.js";
import type { AllExports } from "./module.js";
import { RetainedMesh, type TileLayer } from "./tiles.js";
import type { Color, Point, Transform } from "./values.js";
import type { Writer } from "./writer.js";

/** Sprites cross into WebAssembly this many at a time. */
const BATCH = 1024;

/** Draws a frame, from the back to the front. */
export type Paint = (canvas: Canvas) => void;

/** Takes what a frame draws, from the back to the front. It can be used only while its frame is being built. */
export class Canvas {
  private first = 0;
  private count = 0;

  /** @internal */
  constructor(
    private openWriter: Writer | null,
    private readonly frame: number,
    private readonly time: number,
  ) {}

  /** @internal Builds a frame within a writer's scope, and returns a line for each item that was left out. */
  static build(
    writer: Writer,
    frame: number,
    camera: CameraOptions,
    lighting: Lighting,
    paint: Paint | undefined,
  ): string[] {
    const { module } = writer;
    const space = COLOR_SPACE_WORDS.indexOf(lighting.colorSpace);
    const { edited } = writer.device!.store;
    for (const texture of edited) if (edited.delete(texture)) texture.handleIn(writer);
    writer.isGamma = lighting.colorSpace === "gamma";
    module.check(module.exports.light2d_begin_frame(frame, writer.struct(CAMERA, camera), space));
    const canvas = new Canvas(writer, frame, lighting.time);
    try {
      if (lighting.bounce?.margin) canvas.allow(0, lighting.bounce.margin);
      paint?.(canvas);
      canvas.flush();
    } finally {
      canvas.openWriter = null;
    }
    return module.check(module.exports.light2d_finish_frame(frame, lighting.write(writer)));
  }

  sprite(sprite: SpriteOptions): void {
    const { writer } = this;
    this.first ||= writer.allocate(BATCH * SPRITE.size);
    SPRITE.write(writer, this.first + this.count * SPRITE.size, sprite);
    if (++this.count === BATCH) this.flush();
  }

  /** Draws copies of one sprite, several times faster. If there are `frames`, each copy shows the one that it names. */
  instances(
    sprite: SpriteOptions,
    instances: readonly InstanceOptions[],
    frames: readonly AtlasFrameOptions[] = [],
  ): void {
    this.call((it, w) =>
      it.light2d_draw_instances(
        this.frame,
        w.struct(SPRITE, sprite),
        w.structs(INSTANCE, instances),
        instances.length,
        w.structs(ATLAS_FRAME, frames),
        frames.length,
      ),
    );
  }

  /** Draws a mesh. One that is retained can be given another transform and colour, which it then keeps. */
  mesh(mesh: MeshOptions | RetainedMesh, { transform, color }: { transform?: Transform; color?: Color } = {}): void {
    if (!(mesh instanceof RetainedMesh)) {
      return this.call((it, w) =>
        it.light2d_draw_mesh(
          this.frame,
          w.struct(MESH, { ...mesh, ...(transform && { transform }), ...(color !== undefined && { color }) }),
        ),
      );
    }
    this.call((it, w) => {
      const at = w.allocate(40);
      if (transform) w.numbers(at, transform, 6);
      if (color !== undefined) w.color(at + 24, color);
      return it.light2d_draw_retained_mesh(
        this.frame,
        mesh.handleIn(w),
        transform ? at : 0,
        color === undefined ? 0 : at + 24,
      );
    });
  }

  tiles(layer: TileLayer): void {
    this.call((it, w) =>
      it.light2d_place_tiles(
        layer.cells.handleIn(w),
        w.struct(TILE_PLACEMENT, { ...layer, time: layer.time + this.time }),
      ),
    );
    this.call((it, w) =>
      it.light2d_draw_tiles(
        this.frame,
        layer.cells.handleIn(w),
        w.structs(SPRITE, layer.sprites),
        layer.sprites.length,
      ),
    );
  }

  /** Fills the view with a picture that you have drawn, and lights that. Its normals are in the screen's axes. */
  picture(material: MaterialOptions): void {
    this.call((it, w) => it.light2d_draw_picture(this.frame, w.struct(MATERIAL, material)));
  }

  /** Multiplies whatever the target holds by the light. It is the cheapest way to light a game, and has no normals. */
  multiplyByLight(): void {
    this.call((it) => it.light2d_multiply_by_light(this.frame));
  }

  /** Puts the glow of the lights here in the order. Without this, it lies over everything. */
  glow(): void {
    this.call((it) => it.light2d_draw_glow(this.frame));
  }

  /** Puts the bloom here in the order, so that what follows does not bloom. */
  bloom(): void {
    this.call((it) => it.light2d_draw_bloom(this.frame));
  }

  /** Starts the next part of the frame, and returns its number for `Frame.render`. What comes first is part 0. */
  split(): number {
    this.flush();
    const { module } = this.writer;
    return module.word((_, place) => module.exports.light2d_split(this.frame, place));
  }

  /** For your own shader: lights the ground under upright things of some height, and so far outside the view. */
  allow(height: number, margin = 0): void {
    this.call((it) => it.light2d_allow(this.frame, height, margin));
  }

  /** Stores a material for your shader's `light2d_shade_material`, and returns a number for each place that its foot line counts from. */
  hostMaterial(material: MaterialOptions, anchors: readonly Point[] = [[0, 0]]): Uint32Array {
    const { module } = this.writer;
    const store = (w: Writer, place: number): number =>
      module.exports.light2d_host_material(
        this.frame,
        w.struct(MATERIAL, material),
        w.points(anchors),
        anchors.length,
        place,
      );
    return new Uint32Array(module.filled(4 * anchors.length, store));
  }

  /** Lets a sprite that you draw yourself shed bounce light. */
  radiate(sprite: SpriteOptions): void {
    this.call((it, w) => it.light2d_radiate(this.frame, w.struct(SPRITE, sprite), 1));
  }

  private get writer(): Writer {
    if (!this.openWriter) throw new Error("a canvas can be used only inside the function that it was passed to");
    return this.openWriter;
  }

  private call(call: (exports: AllExports, writer: Writer) => number): void {
    this.flush();
    this.writer.scope((writer) => writer.module.check(call(writer.module.exports, writer)));
  }

  private flush(): void {
    const { count } = this;
    const { module } = this.writer;
    this.count = 0;
    if (count > 0) module.check(module.exports.light2d_draw_sprites(this.frame, this.first, count));
  }
}
