/** Draws on a host's WebGL2 context. */

import { base, init } from "./base.js";
import type { GpuTimes } from "./budget.js";
import type { Paint } from "./canvas.js";
import { check } from "./check.js";
import { Frame, type View } from "./frame.js";
import type { CameraOptions, HostTextureOptions, MaterialOptions } from "./generated/fields.js";
import { CAMERA, COLOR_SPACE_WORDS, HOST_TEXTURE, MATERIAL } from "./generated/structs.js";
import { import_webgl_texture } from "./glue.js";
import type { Lighting } from "./lighting.js";
import { Light2dError } from "./module.js";
import { Fixed, type Texture } from "./pictures.js";
import type { ProgramOptions } from "./program.js";
import { Session } from "./session.js";
import type { Point, Rgba } from "./values.js";

export interface RendererOptions {
  /**
   * Whether each call puts your WebGL state back. Reading that can stall a browser, so turn this off if you set your own state
   * anew. All that the renderer changes is then left as a new context has it. Default: `true`.
   */
  keepState?: boolean;
}

/** The milliseconds between two looks at the compiler. */
const POLL_INTERVAL = 8;

/** Draws lit frames on your WebGL2 context. It never clears or presents, and it recovers by itself from a lost context. */
export class Renderer {
  /** @internal */
  readonly programs = new Set<ProgramOptions>();
  /** The frame that `draw` uses. */
  readonly frame: Frame = new Frame(this);
  private session: Session | null = null;
  private isDestroyed = false;
  private isTiming = false;

  /** @internal */
  constructor(
    readonly gl: WebGL2RenderingContext,
    private readonly keepState: boolean,
  ) {
    if (typeof WebGL2RenderingContext === "undefined" || !(gl instanceof WebGL2RenderingContext)) {
      const isOld = typeof WebGLRenderingContext !== "undefined" && (gl as unknown) instanceof WebGLRenderingContext;
      throw new Light2dError(
        "driver",
        `light2d needs a WebGL2 context, but ${isOld ? "this one is WebGL 1" : "was given none"}`,
      );
    }
    gl.canvas.addEventListener("webglcontextlost", this.onLost);
  }

  /** Loads the library if need be, and makes a renderer. */
  static async create(gl: WebGL2RenderingContext, { keepState = true }: RendererOptions = {}): Promise<Renderer> {
    await init();
    return new Renderer(gl, keepState);
  }

  /** Prepares a frame and draws it. It returns false if anything is missing because its shader is still being compiled. */
  draw(view: View, paint?: Paint): boolean {
    const { gl } = this;
    // Without its state kept, preparing leaves the canvas bound.
    const bound = this.keepState ? null : (gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null);
    if (!this.frame.prepare(view, paint)) return false;
    if (bound) gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, bound);
    this.frame.render();
    return this.frame.isComplete;
  }

  /** Compiles the shaders for a lighting and some materials, so that nothing is missing from their first frame. */
  warmUp(lighting: Lighting, materials: readonly MaterialOptions[] = []): Promise<void> {
    this.whileAlive(undefined, (session) => {
      const { module } = session;
      const space = COLOR_SPACE_WORDS.indexOf(lighting.colorSpace);
      const ofMaterials = module.word((w, place) => {
        w.device = session;
        return module.exports.light2d_features_of_materials(
          w.structs(MATERIAL, materials),
          materials.length,
          space,
          place,
        );
      });
      session.want(
        ofMaterials | module.word((w, place) => module.exports.light2d_features_of_lighting(lighting.write(w), place)),
      );
    });
    return this.compiled();
  }

  /** Resolves once no shader is being compiled, and the context is not lost. */
  async compiled(): Promise<void> {
    while (!this.isDestroyed && !this.whileAlive(false, (session) => session.poll())) {
      await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL));
    }
  }

  /** Starts or stops timing frames, for `takeTimes`. It returns whether they are timed, which some browsers do not allow. */
  setTiming(isOn: boolean): boolean {
    this.isTiming = isOn;
    return this.whileAlive(false, (session) => session.setTiming(isOn));
  }

  /** The times of the oldest timed frame that the GPU has finished, if there is one. They come a few frames late. */
  takeTimes(): GpuTimes | null {
    return this.whileAlive(null, ({ module, handle }) => {
      const times = module.filled(24, (_, place) => module.exports.light2d_take_times(handle, place, 6));
      const [total = 0, cells = 0, lightmap = 0, bounce = 0, bloom = 0, sprites = 0] = new Float32Array(times);
      return total > 0 ? { total, cells, lightmap, bounce, bloom, sprites } : null;
    });
  }

  /** Compiles a shader of yours with the lighting in it, and again whenever frames need more of that. See `Frame.use`. */
  addProgram(program: ProgramOptions): ProgramOptions {
    this.programs.add(program);
    return program;
  }

  /** Draws with a texture of yours, which is never copied, changed or deleted. After a lost context, import its successor. */
  importTexture(texture: WebGLTexture, description: HostTextureOptions): Texture {
    check(HOST_TEXTURE, description);
    return new Fixed(
      "Texture",
      (w, place) => import_webgl_texture(w.device!.handle, texture, w.struct(HOST_TEXTURE, description), place),
      true,
    );
  }

  /** The pixel that a point of the world is drawn at, from the top left of the viewport. */
  worldToPixel(camera: CameraOptions, point: Point): [number, number] {
    return this.map("light2d_world_to_pixel", camera, point);
  }

  /** The way back, as for the place of the mouse. */
  pixelToWorld(camera: CameraOptions, pixel: Point): [number, number] {
    return this.map("light2d_pixel_to_world", camera, pixel);
  }

  /** Deletes all its WebGL objects. */
  destroy(): void {
    this.gl.canvas.removeEventListener("webglcontextlost", this.onLost);
    this.isDestroyed = true;
    this.endSession();
  }

  /** @internal */
  sized(camera: CameraOptions = {}): CameraOptions {
    return {
      ...camera,
      sizeInPixels: camera.sizeInPixels ?? [this.gl.drawingBufferWidth, this.gl.drawingBufferHeight],
    };
  }

  /** @internal Does some work, unless the context is lost before or during that. */
  whileAlive<T>(otherwise: T, work: (session: Session) => T): T {
    if (this.isDestroyed) throw new Light2dError("badHandle", "the renderer has been destroyed");
    try {
      if (!this.gl.isContextLost()) return work((this.session ??= this.startSession()));
    } catch (error) {
      if (!this.gl.isContextLost()) throw error;
    }
    return otherwise;
  }

  private startSession(): Session {
    const session = new Session(base(), this.gl, this.programs, this.keepState);
    session.setTiming(this.isTiming);
    return session;
  }

  private endSession(): void {
    this.session?.close();
    this.session = null;
  }

  private readonly onLost = (event: Event): void => {
    // A browser restores only a context whose loss was taken notice of.
    event.preventDefault();
    this.endSession();
  };

  private map(
    call: "light2d_world_to_pixel" | "light2d_pixel_to_world",
    camera: CameraOptions,
    point: Point,
  ): [number, number] {
    const mapped = base().filled(8, (w, place) =>
      w.module.exports[call](w.struct(CAMERA, this.sized(camera)), w.points([point]), 1, place),
    );
    return [...new Float32Array(mapped)] as [number, number];
  }
}

/** The linear colour of a body that glows at a temperature in kelvins: 1900 for a candle, and 6500 for daylight. */
export function kelvin(temperature: number): Rgba {
  const { exports } = base();
  return [
    ...new Float32Array(base().filled(16, (_, place) => (exports.light2d_kelvin(place, temperature), 0))),
  ] as Rgba;
}
