/** What the adapters for engines share. */

import type { Paint } from "../canvas.js";
import { Frame } from "../frame.js";
import type { LightingOptions } from "../generated/fields.js";
import { Lighting } from "../lighting.js";
import { warnOnce } from "../module.js";
import { Renderer } from "../renderer.js";
import type { Transform } from "../values.js";
import { Batcher } from "./batcher.js";
import { keepFrameState, viewportOf } from "./guard.js";
import { type HostMaterial, type Resolve, Uses, checkMaterial } from "./materials.js";
import { cameraOf } from "./matrix.js";
import { SPRITE_PROGRAM } from "./sprite-program.js";

/** What an adapter says of its engine. */
export interface Engine<Image> {
  gl: WebGL2RenderingContext;
  yDown: boolean;
  /** Whether its textures have their bottom row first. */
  flipsTextures: boolean;
  isMap: (value: unknown) => boolean;
  resolve: Resolve<Image>;
  /** Sets its blend function, scissor box and colour mask again. Without this, the renderer reads and restores all state. */
  restoreState?: () => void;
}

/** Warns unless a version is of the tested major one, and no older than the tested minor one. It throws for another major one. */
export function checkVersion(engine: string, version: string, major: number, minor: number): void {
  const found = version.split(".").map((part) => parseInt(part, 10));
  const message = `light2d is for ${engine} ${major}.${minor}, but this is ${version}`;
  if (found[0] !== major || found[1]! < minor) throw new Error(message);
  if (found[1]! > minor) warnOnce(`${message}. It uses the engine's private members, so check the picture`);
}

/** One renderer serves all the lightings on a context, so that they share its shaders. */
const renderers = new WeakMap<WebGL2RenderingContext, Renderer>();

/** A lighting that an engine's own sprites are drawn in. */
export abstract class HostLighting<Target extends object | string, Image> extends Lighting {
  /** While this is false, the engine draws as it always did. */
  enabled = true;
  /** That of each sprite which has none of its own. */
  defaultMaterial: HostMaterial<Image> = {};
  /** @internal */
  protected readonly uses: Uses<Image>;
  /** @internal */
  protected readonly materials = new WeakMap<object, HostMaterial<Image>>();
  /** @internal */
  protected readonly renderer: Renderer;
  /** @internal */
  protected frame: Frame;
  /** @internal */
  protected viewportSize: readonly [number, number] = [0, 0];
  private readonly frames = new WeakMap<object, Frame>();
  private parts = new Map<Paint, number>();
  private lastBatcher: Batcher | undefined;

  /** @internal */
  protected constructor(
    private readonly engine: Engine<Image>,
    options: LightingOptions,
  ) {
    super(options);
    this.isYDown = engine.yDown;
    this.renderer = renderers.get(engine.gl) ?? new Renderer(engine.gl, !engine.restoreState);
    this.renderer.addProgram(SPRITE_PROGRAM);
    renderers.set(engine.gl, this.renderer);
    this.frame = new Frame(this.renderer);
    this.uses = new Uses(this, engine.resolve, engine.flipsTextures);
  }

  /** Whether the last picture had the shaders for all that is in it. Until the first are compiled, lit sprites are not drawn. */
  get isComplete(): boolean {
    return this.frame.isComplete;
  }

  /** Says how one object takes light, or all that have one texture. The material is read on each frame, so it can be changed. */
  setMaterial<M extends HostMaterial<Image> | null>(target: Target, material: M): M {
    if (material) checkMaterial(material, this.engine.isMap);
    if (material) this.materials.set(this.keyOf(target), material);
    else this.materials.delete(this.keyOf(target));
    return material;
  }

  /** Compiles the shaders for the lights and occluders that it has now, such as behind a loading screen. */
  warmUp(): Promise<void> {
    return this.renderer.warmUp(this);
  }

  /** Lets the engine draw as it always did, for good. */
  destroy(): void {
    this.enabled = false;
    if (!this.lastBatcher?.session.store.isClosed) this.lastBatcher?.delete();
    this.lastBatcher = undefined;
  }

  /** @internal */
  protected keyOf(target: Target): object {
    return target as object;
  }

  /** @internal There is none while the context is lost. */
  protected get batcher(): Batcher | undefined {
    return this.renderer.whileAlive(undefined, (session) =>
      this.lastBatcher?.session === session ? this.lastBatcher : (this.lastBatcher = new Batcher(session)),
    );
  }

  /** @internal Prepares the frame of some view for the present viewport, with all the uses so far, and a part for each drawing. */
  protected begin(view: object, worldToClip: Transform, drawings: Iterable<Paint>): void {
    const [left, bottom, width, height] = viewportOf(this.engine.gl);
    const { camera = { sizeInPixels: [0, 0] }, flip = false } =
      cameraOf(worldToClip, width, height, this.engine.yDown) ?? {};
    this.frame = this.frames.get(view) ?? new Frame(this.renderer);
    this.frames.set(view, this.frame);
    [this.viewportSize, this.parts] = [[width, height], new Map()];
    const paint: Paint = (canvas) => {
      // The glow is then all of part 0, and no drawing adds its own.
      canvas.glow();
      this.uses.store(canvas);
      for (const drawing of drawings) {
        this.parts.set(drawing, canvas.split());
        drawing(canvas);
      }
    };
    try {
      this.asGuest(() =>
        this.frame.prepare({ lighting: this, camera, target: { left, bottom, flip, ...this.scissor() } }, paint),
      );
    } finally {
      this.uses.clear();
    }
  }

  /** @internal */
  protected checked(paint: Paint): Paint {
    if (typeof paint === "function") return paint;
    throw new TypeError("a drawing takes a function, such as the `draw` of a level or of one of its layers");
  }

  /** @internal The pixels that the library's own draws may touch. */
  protected scissor(): { scissor?: readonly [number, number, number, number] } {
    return {};
  }

  /** @internal */
  protected draw(drawing: Paint): void {
    const part = this.parts.get(drawing);
    if (part !== undefined) this.asGuest(() => this.frame.render(part));
  }

  /** @internal Draws the glow over all that has been drawn. */
  protected end(): void {
    const glows = (source: { glow?: number }): boolean => Boolean(source.glow);
    if (this.lights.some(glows) || this.suns.some(glows)) this.asGuest(() => this.frame.render(0));
  }

  private asGuest(work: () => unknown): void {
    const { gl, restoreState } = this.engine;
    if (!restoreState || gl.isContextLost()) return void work();
    try {
      keepFrameState(gl, work);
    } finally {
      restoreState();
    }
  }
}
