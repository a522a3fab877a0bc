/** light2d for Phaser 4 on WebGL2. */

import Phaser from "phaser";

import { HostLighting, checkVersion } from "./adapter/host-lighting.js";
import type { HostMaterial, Use } from "./adapter/materials.js";
import { invert, multiply } from "./adapter/matrix.js";
import { CLAMPS, WRAPS } from "./adapter/sprite-program.js";
import { base } from "./base.js";
import type { Paint } from "./canvas.js";
import type { LightingOptions } from "./generated/fields.js";
import { warnOnce } from "./module.js";
import { Occluder, type OccluderSettings } from "./occluder.js";
import type { Transform } from "./values.js";

type GameObject = Phaser.GameObjects.GameObject;
type Texture = Phaser.Textures.Texture;
type WebGLRenderer = Phaser.Renderer.WebGL.WebGLRenderer;
type Context = Phaser.Renderer.WebGL.DrawingContext;
type GlTexture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;
type RenderNode = Phaser.Renderer.WebGL.RenderNodes.RenderNode;

/** A map: the key of a texture, a texture, or one of a texture's sources. */
export type PhaserMap = string | Texture | Phaser.Textures.TextureSource;

/** How a Phaser object takes light. Unless it names a normal map, it has the one that was loaded with its texture. */
export type PhaserMaterial = HostMaterial<PhaserMap>;

/** What takes an object's quads, with the arguments of Phaser's `BatchHandlerQuad` or `BatchHandlerTileSprite`. */
type Handler = Record<"batch" | "batchWithUV", (context: Context, texture: GlTexture, ...rest: number[]) => void> & {
  name?: string;
};

/** The members that some kinds of object have, and that Phaser's types leave out. */
interface Drawable extends GameObject {
  x?: number;
  y?: number;
  list?: Drawable[];
  texture?: Texture;
  frame?: Phaser.Textures.Frame;
  displayTexture?: Texture;
  tileset?: Phaser.Tilemaps.Tileset[];
  customRenderNodes?: { BatchHandler?: Handler | undefined };
  defaultRenderNodes?: { BatchHandler?: Handler };
  getWorldTransformMatrix?(): Phaser.GameObjects.Components.TransformMatrix;
}

/** Where the numbers are among each kind of call's arguments, after its texture. All start with four corners. */
const TINT_MODE = 12;
const TILE_UVS = 18;
const OWN_UVS = 8;
const OWN_UVS_TINT_MODE = 16;
/** The corners come as top left, bottom left, top right and bottom right. */
const TRIANGLES = [1, 0, 3, 3, 0, 2];

/** The lighting of each scene, for each renderer's hook. */
const lightings = new WeakMap<WebGLRenderer, Map<Phaser.Scene, PhaserLighting>>();

/**
 * Gives a game's config a canvas with a WebGL2 context, since Phaser makes one of WebGL 1 by itself.
 *
 * Phaser's `smoothPixelArt`, and its gradient and noise objects, cannot compile their shaders on such a context.
 */
export function withWebGL2(config: Phaser.Types.Core.GameConfig): Phaser.Types.Core.GameConfig {
  const render = { ...config, ...config.render };
  if (render.smoothPixelArt)
    throw new Error("Phaser's `smoothPixelArt` does not work on WebGL2, which light2d needs. Use `pixelArt`");
  const canvas = config.canvas ?? document.createElement("canvas");
  const context = canvas.getContext("webgl2", {
    alpha: render.transparent ?? false,
    antialias: render.antialiasGL ?? !render.pixelArt,
    depth: true,
    desynchronized: render.desynchronized ?? false,
    powerPreference: (render.powerPreference ?? "default") as WebGLPowerPreference,
    premultipliedAlpha: render.premultipliedAlpha ?? true,
    preserveDrawingBuffer: render.preserveDrawingBuffer ?? false,
    stencil: true,
  });
  if (!context) throw new Error("light2d needs WebGL2, which this browser or this canvas does not have");
  return { ...config, type: Phaser.WEBGL, canvas, context: context as unknown as CanvasRenderingContext2D };
}

/** Lights the objects of one scene where they stand in Phaser's own order. Lights and occluders are placed in its world. */
export class PhaserLighting extends HostLighting<GameObject | Texture | string, PhaserMap> {
  /** The cameras that draw unlit, such as that of a user interface. */
  readonly unlitCameras = new Set<Phaser.Cameras.Scene2D.Camera>();
  private readonly drawings = new WeakMap<object, Paint>();
  /** For each material, the same with each normal map that was loaded with a texture. They last one frame. */
  private readonly withNormals = new Map<PhaserMaterial, Map<object, PhaserMaterial>>();
  /** Phaser has this draw what is waiting, whenever it goes on to something else. */
  private readonly node = { run: (context: Context): void => this.flush(context) } as unknown as RenderNode;
  private litContext: Context | null = null;
  private screenToWorld: Transform = [1, 0, 0, 1, 0, 0];

  private constructor(
    private readonly phaser: WebGLRenderer,
    readonly scene: Phaser.Scene,
    options: LightingOptions,
  ) {
    const restoreState = (): void => {
      const { blend, scissor, colorWritemask } = phaser.glWrapper.state;
      phaser.glWrapper.update({ blend, scissor, colorWritemask } as typeof phaser.glWrapper.state, true);
    };
    const gl = phaser.gl as WebGL2RenderingContext;
    super(
      { gl, yDown: true, flipsTextures: true, isMap, resolve: (map) => resolve(scene, map), restoreState },
      options,
    );
    if (!lightings.has(phaser)) lightings.set(phaser, hook(phaser));
    lightings.get(phaser)!.get(scene)?.destroy();
    lightings.get(phaser)!.set(scene, this);
    scene.events.on(Phaser.Scenes.Events.UPDATE, this.tick).once(Phaser.Scenes.Events.SHUTDOWN, () => this.destroy());
  }

  /** Lights a scene until it shuts down. Call it in the scene's `create`, having awaited `init()` before the game started. It replaces any that the scene had, and its `time` follows the scene's. */
  static create(scene: Phaser.Scene, options: LightingOptions = {}): PhaserLighting {
    checkVersion("Phaser", Phaser.VERSION, 4, 3);
    if (!(scene instanceof Phaser.Scene))
      throw new TypeError("PhaserLighting.create takes the scene to light, such as `this` in its create()");
    const { renderer } = scene;
    if (!("gl" in renderer) || !(renderer.gl instanceof WebGL2RenderingContext)) {
      throw new Error(
        `light2d needs WebGL2, but Phaser draws with ${"gl" in renderer ? "WebGL 1" : "a 2D canvas"}. Pass its config through withWebGL2()`,
      );
    }
    base();
    return new PhaserLighting(renderer, scene, options);
  }

  /** Adds an occluder of those tiles of a square layer that collide, or that `isSolid` picks. Break them with its `setSolid`. */
  addTiles(
    layer: Phaser.Tilemaps.TilemapLayer,
    settings: OccluderSettings = {},
    isSolid = (tile: Phaser.Tilemaps.Tile): boolean => tile.collides,
  ): Occluder {
    if (!(layer instanceof Phaser.Tilemaps.TilemapLayer))
      throw new TypeError("addTiles takes a layer, as createLayer gives it");
    const { data, baseTileWidth, baseTileHeight, orientation } = layer.layer;
    if (orientation !== Phaser.Tilemaps.Orientation.ORTHOGONAL)
      throw new Error("only a layer of square tiles can become an occluder");
    const rows = data.map((row) => row.map((tile) => Boolean(tile) && tile.index >= 0 && isSolid(tile)));
    if (!rows.flat().includes(true)) warnOnce("addTiles has found no solid tile. Set the layer's collisions first");
    return this.add(
      Occluder.tiles(rows, [baseTileWidth * layer.scaleX, baseTileHeight * layer.scaleY], {
        x: layer.x,
        y: layer.y,
        ...settings,
      }),
    );
  }

  /** Adds an object to the scene, at whose depth light2d draws its own sprites or a level's layers, in the world's coordinates. */
  drawing(paint: Paint): Phaser.GameObjects.Extern {
    const object = this.scene.add.extern();
    object.render = (): void => (this.litContext ? this.draw(paint) : undefined);
    this.drawings.set(object, this.checked(paint));
    return object;
  }

  override destroy(): void {
    if (lightings.get(this.phaser)!.get(this.scene) === this) lightings.get(this.phaser)!.delete(this.scene);
    this.scene.events.off(Phaser.Scenes.Events.UPDATE, this.tick);
    super.destroy();
  }

  /** @internal */
  protected override keyOf(target: GameObject | Texture | string): object {
    if (typeof target === "string" && this.scene.textures.exists(target)) return this.scene.textures.get(target);
    if (target instanceof Phaser.GameObjects.GameObject || target instanceof Phaser.Textures.Texture) return target;
    throw new TypeError(
      "a material is set on a game object, a texture, or the key of a loaded one. For a group, set it on each child",
    );
  }

  /** @internal Has Phaser draw what one of the scene's cameras sees. */
  drawLit(context: Context, children: Drawable[], drawAll: () => void): void {
    const { camera, width, height } = context as Context & { camera: Phaser.Cameras.Scene2D.Camera };
    if (
      !this.enabled ||
      this.litContext ||
      this.unlitCameras.has(camera) ||
      !this.scene.cameras.cameras.includes(camera)
    )
      return drawAll();
    const [taken, drawings] = [new Set<Drawable>(), new Set<Paint>()];
    try {
      this.phaser.renderNodes.finishBatch();
      this.gather(children, this.defaultMaterial, taken, drawings);
      const { a, b, c, d, tx, ty } = camera.getViewMatrix(!context.useCanvas);
      this.screenToWorld = invert([a, b, c, d, tx, ty]);
      this.litContext = context;
      context.beginDraw();
      this.begin(camera, multiply(screenToClip(width, height), [a, b, c, d, tx, ty]), drawings);
      drawAll();
      this.phaser.renderNodes.finishBatch();
      context.beginDraw();
      this.end();
    } finally {
      for (const object of taken) object.customRenderNodes!.BatchHandler = undefined;
      this.withNormals.clear();
      this.litContext = null;
    }
  }

  /** @internal */
  protected override scissor(): { scissor?: readonly [number, number, number, number] } {
    const { enable, box } = this.litContext!.state.scissor as {
      enable: boolean;
      box: [number, number, number, number];
    };
    const [x, y, width, height] = box;
    return enable ? { scissor: [Math.max(x, 0), Math.max(y, 0), width + Math.min(x, 0), height + Math.min(y, 0)] } : {};
  }

  private readonly tick = (_now: number, milliseconds: number): void => {
    this.time += milliseconds / 1000;
  };

  /** Gives each object a handler that knows its material, until this camera is done. */
  private gather(objects: Drawable[], around: PhaserMaterial, taken: Set<Drawable>, drawings: Set<Paint>): void {
    for (const object of objects) {
      const texture = object.displayTexture ?? object.texture ?? object.tileset?.[0]?.image ?? undefined;
      const material = this.materials.get(object) ?? (texture && this.materials.get(texture)) ?? around;
      const own = object.defaultRenderNodes?.BatchHandler;
      const isTiled = own?.name === "BatchHandlerTileSprite";
      if (this.drawings.has(object)) {
        drawings.add(this.drawings.get(object)!);
      } else if (object.filters?.internal.list.length || object.filters?.external.list.length) {
        if (material.lit !== false) warnOnce("an object with filters is drawn unlit. Put them on the camera");
      } else if (object.type === "Container" || object.type === "Layer") {
        this.gather(object.list!, material, taken, drawings);
      } else if (
        (isTiled || own?.name === "BatchHandlerQuad") &&
        !object.customRenderNodes!.BatchHandler &&
        object.type !== "Mesh2D"
      ) {
        object.customRenderNodes!.BatchHandler = new LitHandler(
          this,
          own,
          this.usesOf(object, texture, material),
          isTiled ? (object.tileset ? CLAMPS : CLAMPS | WRAPS) : 0,
        );
        taken.add(object);
      } else if (material.lit !== false && !["Zone", "Extern"].includes(object.type)) {
        warnOnce(
          `a ${object.type} is drawn unlit, as Phaser has a shader of its own for it. Say so with setMaterial(object, { lit: false })`,
        );
      }
    }
  }

  /** A use for each texture that an object draws with. The first also stands for any other. */
  private usesOf(
    object: Drawable,
    texture: Texture | undefined,
    material: PhaserMaterial,
  ): [GlTexture | null | undefined, Use][] {
    const anchor = (): [number, number] => {
      const matrix = object.parentContainer && object.getWorldTransformMatrix?.();
      return matrix ? [matrix.tx, matrix.ty] : [object.x ?? 0, object.y ?? 0];
    };
    const useOf = (of: Texture | null | undefined, source: number): [GlTexture | null | undefined, Use] => {
      const given = this.materials.get(object) ?? (of && this.materials.get(of)) ?? material;
      return [
        of?.source[source]?.glTexture,
        this.uses.of(this.withLoadedNormals(given, of?.dataSource[source]), anchor),
      ];
    };
    return (
      object.tileset?.map((set) => useOf(set.image, 0)) ?? [
        useOf(texture, object.displayTexture ? 0 : (object.frame?.sourceIndex ?? 0)),
      ]
    );
  }

  private withLoadedNormals(
    material: PhaserMaterial,
    normalMap: Phaser.Textures.TextureSource | undefined,
  ): PhaserMaterial {
    if (!normalMap || material.normalMap !== undefined) return material;
    let known = this.withNormals.get(material);
    if (!known) this.withNormals.set(material, (known = new Map()));
    if (!known.has(normalMap)) known.set(normalMap, { ...material, normalMap });
    return known.get(normalMap)!;
  }

  /** @internal `numbers` has four corners, and from some places on four UVs and four tints. */
  quad(
    context: Context,
    texture: GlTexture,
    use: Use,
    numbers: number[],
    uvs: number[],
    firstTint: number,
    flags: number,
  ): void {
    const { batcher } = this;
    if (!batcher) return;
    if (batcher.isEmpty) this.phaser.renderNodes.finishBatch();
    this.phaser.renderNodes.setCurrentBatchNode(this.node as never, context);
    const first = batcher.begin({ texture: texture.webGLTexture!, isPremultiplied: texture.pma }, use.maps, 4, 6);
    for (let corner = 0; corner < 4; corner++) {
      const tint = numbers[firstTint + corner]!;
      const color = (tint & 0xff00ff00) | ((tint >> 16) & 255) | ((tint & 255) << 16);
      batcher.vertex(
        numbers[2 * corner]!,
        numbers[2 * corner + 1]!,
        uvs[2 * corner]!,
        uvs[2 * corner + 1]!,
        color,
        use.number,
        use.flags | flags,
      );
    }
    if (flags) batcher.region(first, numbers[8]!, numbers[9]!, numbers[10]!, numbers[11]!);
    for (const corner of TRIANGLES) batcher.index(first + corner);
  }

  private flush(context: Context): void {
    const { batcher } = this;
    if (!batcher || batcher.isEmpty) return;
    context.beginDraw();
    batcher.flush(this.frame, {
      toClip: screenToClip(context.width, context.height),
      toWorld: this.screenToWorld,
      viewportSize: this.viewportSize,
    });
  }
}

/** Takes one object's quads in place of Phaser's own handler. */
class LitHandler implements Handler {
  constructor(
    private readonly lighting: PhaserLighting,
    private readonly own: Handler,
    private readonly uses: [GlTexture | null | undefined, Use][],
    private readonly flags: number,
  ) {}

  batch(context: Context, texture: GlTexture, ...numbers: number[]): void {
    if (!this.canLight(numbers[TINT_MODE]!)) return this.own.batch(context, texture, ...numbers);
    const [u, v] = [numbers[8]!, numbers[9]!];
    const [right, bottom] = [u + numbers[10]!, v + numbers[11]!];
    const uvs = this.flags ? numbers.slice(TILE_UVS, TILE_UVS + 8) : [u, v, u, bottom, right, v, right, bottom];
    this.lighting.quad(context, texture, this.useOf(texture), numbers, uvs, TINT_MODE + 1, this.flags);
  }

  batchWithUV(context: Context, texture: GlTexture, ...numbers: number[]): void {
    if (!this.canLight(numbers[OWN_UVS_TINT_MODE]!)) return this.own.batchWithUV(context, texture, ...numbers);
    this.lighting.quad(
      context,
      texture,
      this.useOf(texture),
      numbers,
      numbers.slice(OWN_UVS, OWN_UVS + 8),
      OWN_UVS_TINT_MODE + 1,
      0,
    );
  }

  private canLight(tintMode: number): boolean {
    if (tintMode) warnOnce("an object whose tint mode is not MULTIPLY is drawn unlit");
    return !tintMode;
  }

  private useOf(texture: GlTexture): Use {
    return (this.uses.find((it) => it[0] === texture) ?? this.uses[0]!)[1];
  }
}

const screenToClip = (width: number, height: number): Transform => [2 / width, 0, 0, -2 / height, -1, 1];

const isMap = (value: unknown): boolean =>
  typeof value === "string" ||
  value instanceof Phaser.Textures.Texture ||
  value instanceof Phaser.Textures.TextureSource;

function resolve(
  scene: Phaser.Scene,
  map: PhaserMap,
): { texture: WebGLTexture; isPremultiplied: boolean; size: [number, number] } | undefined {
  if (typeof map === "string" && !scene.textures.exists(map))
    return void warnOnce(`a material names the texture "${map}", which has not been loaded`);
  const whole = typeof map === "string" ? scene.textures.get(map) : map;
  const found = ("glTexture" in whole ? whole : whole.source[0])?.glTexture;
  return found?.webGLTexture
    ? { texture: found.webGLTexture, isPremultiplied: found.pma, size: [found.width, found.height] }
    : undefined;
}

/** Each camera has Phaser's `ListCompositor` draw its objects, between its background and its fades. */
function hook(phaser: WebGLRenderer): Map<Phaser.Scene, PhaserLighting> {
  const byScene = new Map<Phaser.Scene, PhaserLighting>();
  const compositor = phaser.renderNodes.getNode("ListCompositor") as unknown as {
    run(context: Context, children: Drawable[], ...rest: unknown[]): void;
  };
  const run = compositor.run.bind(compositor);
  compositor.run = (context, children, ...rest) => {
    const lighting = context.camera && byScene.get(context.camera.scene);
    if (lighting) lighting.drawLit(context, children, () => run(context, children, ...rest));
    else run(context, children, ...rest);
  };
  return byScene;
}
