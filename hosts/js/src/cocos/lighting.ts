/** Draws the sprites that have a lit material. */

import { type Camera, Director, Material, Texture2D, VERSION, director } from "cc";

import { keepBindings } from "../adapter/guard.js";
import { HostLighting, checkVersion } from "../adapter/host-lighting.js";
import { type HostMaterial, type Use, checkMaterial } from "../adapter/materials.js";
import { IDENTITY } from "../adapter/matrix.js";
import { MAPS, SPRITE_PROGRAM, place } from "../adapter/sprite-program.js";
import { init } from "../base.js";
import type { LightingOptions } from "../generated/fields.js";
import { warnOnce } from "../module.js";
import type { Transform } from "../values.js";
import { createEffect } from "./effect.js";
import { MARK, SAMPLERS } from "./glsl.js";

/** How sprites take light. All of them share its foot line, so an `upright` is in the world's coordinates. */
export type CocosMaterial = HostMaterial<Texture2D>;

/** What one of the effects' programs is for, and the units that the engine binds its maps on. */
interface Known {
  number: number;
  units: number[];
}

const isMap = (value: unknown): boolean => value instanceof Texture2D;

/** The lighting of each material, by its number. */
const owners = new Map<number, CocosLighting>();
let materialCount = 0;
let hooked: WebGL2RenderingContext | undefined;

/** Lights the sprites that have one of its materials, as one orthographic camera sees them. Lights are placed in the world. */
export class CocosLighting extends HostLighting<Material, Texture2D> {
  private readonly own = new Map<number, Material>();
  /** They are made as the first lit sprite of a frame is drawn. */
  private frameUses: Map<number, Use> | null = null;

  private constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly camera: Camera,
    options: LightingOptions,
  ) {
    super(
      { gl, yDown: false, flipsTextures: false, isMap, resolve: ({ width, height }) => ({ size: [width, height] }) },
      options,
    );
    if (hooked !== gl) hook((hooked = gl));
    director.on(Director.EVENT_BEFORE_DRAW, this.startFrame);
  }

  /** Loads the library if need be, and makes a lighting. Its `time` then follows the game's. */
  static async create(camera: Camera, options: LightingOptions = {}): Promise<CocosLighting> {
    checkVersion("Cocos Creator", VERSION, 3, 8);
    const { gl } = (director.root?.device ?? {}) as { gl?: unknown };
    if (typeof WebGL2RenderingContext === "undefined" || !(gl instanceof WebGL2RenderingContext)) {
      throw new Error(
        "light2d needs a web build that draws with WebGL 2.0. Turn that on under Feature Cropping in the project's settings",
      );
    }
    await init();
    return new CocosLighting(gl, camera, options);
  }

  /** A material to give any number of sprites or labels as their `customMaterial`. Each has a program, so make few. */
  createMaterial(options: CocosMaterial = {}): Material {
    checkMaterial(options, isMap);
    const material = new Material();
    material.initialize({ effectAsset: createEffect(++materialCount) });
    owners.set(materialCount, this);
    this.own.set(materialCount, material);
    this.setMaterial(material, options);
    return material;
  }

  /** Changes one of those. Call it again whenever its maps change. */
  override setMaterial<M extends CocosMaterial | null>(material: Material, options: M): M {
    const maps = [options?.normalMap, options?.heightMap?.texture, options?.specularMap, options?.emissiveMap];
    maps.forEach((map, index) => map && material.setProperty(SAMPLERS[index + 1]!, map));
    if (options?.upright && options.upright.relative !== false)
      warnOnce("in Cocos Creator a foot line counts from the world's origin. Say so with `relative: false`");
    return super.setMaterial(material, options);
  }

  override destroy(): void {
    director.off(Director.EVENT_BEFORE_DRAW, this.startFrame);
    for (const number of this.own.keys()) owners.delete(number);
    super.destroy();
  }

  /** @internal Draws what the engine has bound. */
  drawLit({ number, units }: Known, draw: () => void): void {
    const { gl } = this;
    const { m00, m01, m04, m05, m12, m13 } = this.camera.camera.matViewProj;
    const toClip: Transform = [m00, m01, m04, m05, m12, m13];
    if (!this.frameUses) {
      const useOf = (material: Material): Use =>
        this.uses.of(this.materials.get(material) ?? this.defaultMaterial, () => [0, 0]);
      this.frameUses = new Map([...this.own].map(([it, material]) => [it, useOf(material)]));
      if (this.lights.some((light) => light.glow)) warnOnce("in Cocos Creator, the glow of lights is not drawn");
      this.begin(this, toClip, []);
    }
    const use = this.frameUses.get(number);
    if (!use) return;
    keepBindings(gl, [], () =>
      this.frame.use(SPRITE_PROGRAM, (inUse) => {
        place(gl, inUse, { toClip, toWorld: IDENTITY, viewportSize: this.viewportSize });
        MAPS.forEach((name, map) => gl.uniform1i(inUse.uniform(name), units[map]!));
        gl.vertexAttrib2f(3, use.number, use.flags);
        draw();
      }),
    );
  }

  private lastTime = performance.now();

  private readonly startFrame = (): void => {
    const now = performance.now();
    this.time += (now - this.lastTime) / 1000;
    [this.lastTime, this.frameUses] = [now, null];
  };
}

/** Watches the context's draws, which needs none of the engine's private members. */
function hook(gl: WebGL2RenderingContext): void {
  const programs = new WeakMap<WebGLProgram, Known | null>();
  const examine = (program: WebGLProgram): Known | null => {
    const names = Array.from(
      { length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) as number },
      (_, it) => gl.getActiveUniform(program, it)?.name,
    );
    const mark = names.find((name) => name?.startsWith(MARK));
    const unitOf = (name: string): number => gl.getUniform(program, gl.getUniformLocation(program, name)!) as number;
    return mark ? { number: Number(mark.slice(MARK.length)), units: SAMPLERS.map(unitOf) } : null;
  };
  const drawElements = gl.drawElements.bind(gl);
  gl.drawElements = (...draw) => {
    const program = gl.getParameter(gl.CURRENT_PROGRAM) as WebGLProgram | null;
    if (program && !programs.has(program)) programs.set(program, examine(program));
    const known = program && programs.get(program);
    const lighting = known && owners.get(known.number);
    if (known && lighting?.enabled) lighting.drawLit(known, () => drawElements(...draw));
    else drawElements(...draw);
  };
}
