/** light2d for PixiJS 8 on WebGL2. */

import {
  AbstractRenderer,
  type Batch,
  Container,
  type Effect,
  type Instruction,
  type InstructionSet,
  type Matrix,
  type Renderer as AnyRenderer,
  RenderContainer,
  type RenderGroup,
  RendererType,
  State,
  Texture,
  TextureSource,
  VERSION,
  type WebGLRenderer,
} from "pixi.js";

import type { HostMap } from "./adapter/batcher.js";
import { HostLighting, checkVersion } from "./adapter/host-lighting.js";
import type { HostMaterial, Use } from "./adapter/materials.js";
import { apply, invert, multiply } from "./adapter/matrix.js";
import { ROUNDS, WRAPS } from "./adapter/sprite-program.js";
import { init } from "./base.js";
import type { Paint } from "./canvas.js";
import type { LightingOptions } from "./generated/fields.js";
import { warnOnce } from "./module.js";
import type { Transform } from "./values.js";

/** How a PixiJS object takes light. Its maps are textures whose sources are laid out as that of its own texture is. */
export type PixiMaterial = HostMaterial<Texture>;

/** The members of PixiJS that are private, or that its types leave out. */
interface Internals {
  renderPipes: { light2d?: Pipe; batch: { _adaptor: { execute(pipe: unknown, batch: Batch): void } } };
  colorMask: { _colorMaskCache: number };
  globalUniforms: {
    uniformGroup: {
      uniforms: { uProjectionMatrix: Matrix; uWorldTransformMatrix: Matrix; uWorldColorAlpha: Float32Array };
    };
  };
}

type Element = NonNullable<Batch["elements"]>[number] & { renderable?: Container };

/** Stands before and after the instructions of a lit container. */
interface Mark extends Instruction {
  lighting: PixiLighting;
  /** The set that it opens a range of, if it does. */
  opens?: InstructionSet;
}

/** What a batch is drawn with in this frame. */
interface LitBatch {
  lighting: PixiLighting;
  toWorld: Transform;
  uses: Use[];
}

/** The floats of a vertex of PixiJS's own batcher: its position, UV, colour, and then its texture's number and whether it rounds. */
const STRIDE = 6;
/** What `Texture.rotate` is for a picture that a packer has turned. */
const TURNED = 2;

/** The objects that PixiJS draws with shaders of their own, by their pipes, and what to do about each. */
const UNLIT: Record<string, string> = {
  graphics:
    'a large Graphics or a long BitmapText is drawn unlit. Set `graphics.context.batchMode` to "batch", or use shorter texts',
  mesh: 'a Mesh that is not batched is drawn unlit. Set `mesh.geometry.batchMode` to "batch", and give it no shader',
  particle: "a ParticleContainer is drawn unlit",
  smoothGraphics: "a SmoothGraphics is drawn unlit",
  tilingSprite:
    "a TilingSprite that is not batched is drawn unlit. Use sprites, or a material that repeats in a drawing",
};

const transformOf = ({ a, b, c, d, tx, ty }: Matrix): Transform => [a, b, c, d, tx, ty];
const internals = (renderer: WebGLRenderer): Internals => renderer as unknown as Internals;

/** Marks out lit containers, as the pipes of masks and filters do, and takes over the batches between the marks. */
class Pipe {
  readonly batches = new Map<Batch, LitBatch>();

  constructor(private readonly renderer: WebGLRenderer) {
    const { _adaptor: adaptor } = internals(renderer).renderPipes.batch;
    const drawUnlit = adaptor.execute.bind(adaptor);
    adaptor.execute = (pipe, batch) => {
      const lit = this.batches.get(batch);
      if (this.batches.delete(batch)) lit!.lighting.drawBatch(batch, lit!);
      else drawUnlit(pipe, batch);
    };
  }

  push({ lighting }: Effect & Pick<Mark, "lighting">, _container: Container, set: InstructionSet): void {
    this.mark(set, { lighting, opens: set });
  }

  pop({ lighting }: Effect & Pick<Mark, "lighting">, _container: Container, set: InstructionSet): void {
    this.mark(set, { lighting });
  }

  execute(mark: Mark): void {
    mark.lighting.meet(mark);
  }

  destroy(): void {
    this.batches.clear();
  }

  private mark(set: InstructionSet, fields: Pick<Mark, "lighting" | "opens">): void {
    this.renderer.renderPipes.batch.break(set);
    set.add({ renderPipeId: "light2d", canBundle: false, ...fields });
  }
}

/**
 * Lights all that is inside one container, where it stands in PixiJS's own order.
 *
 * Lights and occluders are placed in that container's coordinates, so moving, turning or scaling it moves the camera.
 */
export class PixiLighting extends HostLighting<Container | Texture | TextureSource, Texture> {
  private readonly pipe: Pipe;
  private readonly effect = {
    pipe: "light2d",
    priority: Number.MAX_SAFE_INTEGER,
    lighting: this,
    destroy: (): void => {},
  };
  private readonly state = State.for2d();
  private readonly drawings = new WeakMap<object, Paint>();
  private lastTime = performance.now();

  private constructor(
    private readonly pixi: WebGLRenderer,
    /** The container that is lit. */
    readonly world: Container,
    options: LightingOptions,
  ) {
    const resolve = ({ source }: Texture): (HostMap & { size: [number, number] }) | undefined =>
      source && !source.destroyed
        ? { ...mapOf(pixi, source), size: [source.pixelWidth, source.pixelHeight] }
        : void warnOnce("a material has a map that has been destroyed or unloaded, and is drawn without it");
    const isMap = (value: unknown): boolean => value instanceof Texture;
    super(
      { gl: pixi.gl, yDown: true, flipsTextures: false, isMap, resolve, restoreState: () => restoreState(pixi) },
      options,
    );
    this.pipe = internals(pixi).renderPipes.light2d ??= new Pipe(pixi);
    world.addEffect(this.effect);
  }

  /** Loads the library if need be, and lights a container. Its `time` then runs by itself. */
  static async create(renderer: AnyRenderer, world: Container, options: LightingOptions = {}): Promise<PixiLighting> {
    checkVersion("PixiJS", VERSION, 8, 23);
    if (!(renderer instanceof AbstractRenderer && world instanceof Container)) {
      throw new TypeError(
        "PixiLighting.create takes app.renderer, once app.init() is done, and then the container to light",
      );
    }
    if (renderer.type !== (RendererType.WEBGL as number)) {
      throw new Error(
        `light2d needs PixiJS to draw with WebGL2, and not ${renderer.name}. Give it the option \`preference: "webgl"\``,
      );
    }
    await init();
    return new PixiLighting(renderer as WebGLRenderer, world, options);
  }

  /**
   * An object to put in the world, in whose place in the order light2d draws its own sprites or a level's layers. Those are in the
   * world's coordinates, whatever the object's own transform is, and no mask clips them.
   */
  drawing(paint: Paint): Container {
    const object = new RenderContainer(() => (this.enabled ? this.draw(paint) : undefined));
    this.drawings.set(object, this.checked(paint));
    return object;
  }

  override destroy(): void {
    if (!this.world.destroyed) this.world.removeEffect(this.effect);
    super.destroy();
  }

  /** @internal */
  protected override keyOf(target: Container | Texture | TextureSource): object {
    if (target instanceof Texture) return target.source;
    if (target instanceof Container || target instanceof TextureSource) return target;
    throw new TypeError("a material is set on a container, a sprite or a texture");
  }

  /** @internal PixiJS has come to one of its marks. */
  meet(mark: Mark): void {
    if (!this.enabled) return;
    if (!mark.opens) return this.end();
    const now = performance.now();
    this.time += (now - this.lastTime) / 1000;
    this.lastTime = now;

    const group = this.world.renderGroup ?? this.world.parentRenderGroup;
    const fromStage = invert(transformOf(this.world.worldTransform));
    const drawings = new Set<Paint>();
    this.gather(group, mark.opens.instructions.indexOf(mark) + 1, fromStage, drawings);
    const toWorld = multiply(fromStage, transformOf(group.worldTransform));
    this.begin(this.pixi.renderTarget.renderTarget, multiply(this.toClip(), invert(toWorld)), drawings);
  }

  /** @internal */
  drawBatch({ batcher: own, blendMode, elements }: Batch, { toWorld, uses }: LitBatch): void {
    const { batcher, pixi } = this;
    if (!batcher) return;
    const { float32View: floats, uint32View: words } = own.attributeBuffer;
    let [source, map]: [TextureSource?, HostMap?] = [];
    elements!.forEach(
      ({ texture, attributeSize, indexSize, _attributeStart: start, _indexStart: firstIndex }, place) => {
        const { number, flags, maps } = uses[place]!;
        if (texture.source !== source) map = mapOf(pixi, (source = texture.source));
        const first = batcher.begin(map!, maps, attributeSize, indexSize);
        const shift = first - start / STRIDE;
        // The other maps must repeat where the colours do, whatever their own styles say.
        const wraps = source.style.addressModeU === "repeat" ? WRAPS : 0;
        for (let at = start; at < start + STRIDE * attributeSize; at += STRIDE) {
          batcher.vertex(
            floats[at]!,
            floats[at + 1]!,
            floats[at + 2]!,
            floats[at + 3]!,
            words[at + 4]!,
            number,
            flags | wraps | (words[at + 5]! & ROUNDS),
          );
        }
        if (wraps) batcher.region(first, 0, 0, 1, 1);
        for (let at = firstIndex; at < firstIndex + indexSize; at++) batcher.index(own.indexBuffer[at]! + shift);
      },
    );
    // The shader multiplies by alpha, whether or not the texture has been.
    this.state.blendMode = blendMode.replace("-npm", "") as typeof blendMode;
    pixi.state.set(this.state);
    const [red = 1, green = 1, blue = 1, alpha = 1] =
      internals(pixi).globalUniforms.uniformGroup.uniforms.uWorldColorAlpha;
    const color = alpha > 0 ? ([red / alpha, green / alpha, blue / alpha, alpha] as const) : ([0, 0, 0, 0] as const);
    const { width, height } = pixi.renderTarget.viewport;
    batcher.flush(this.frame, { toClip: this.toClip(), toWorld, viewportSize: [width, height], color });
  }

  private toClip(): Transform {
    const { uProjectionMatrix, uWorldTransformMatrix } = internals(this.pixi).globalUniforms.uniformGroup.uniforms;
    return multiply(transformOf(uProjectionMatrix), transformOf(uWorldTransformMatrix));
  }

  /** Finds the batches and the drawings in a group's instructions, from some place to its own closing mark. */
  private gather(group: RenderGroup, start: number, fromStage: Transform, drawings: Set<Paint>): void {
    const { instructions, instructionSize } = group.instructionSet;
    const toWorld = multiply(fromStage, transformOf(group.worldTransform));
    // What draws a mask, or is in another lit container, is left alone.
    let depth = 0;
    for (const instruction of instructions.slice(start, instructionSize)) {
      const { renderPipeId: pipe, action } = instruction;
      if (pipe === "light2d") {
        if ((instruction as Mark).lighting === this) return;
        depth += (instruction as Mark).opens ? 1 : -1;
      } else if (action === "pushMaskBegin" || (action === "popMaskBegin" && pipe === "stencilMask")) {
        depth++;
      } else if (action === "pushMaskEnd" || (action === "popMaskEnd" && pipe === "stencilMask")) {
        depth--;
      } else if (depth > 0) {
        continue;
      } else if (pipe === "batch") {
        this.gatherBatch(instruction as Batch, toWorld);
      } else if (pipe === "renderGroup") {
        const inner = instruction as RenderGroup;
        // One that is cached is lit as the sprite that shows it.
        if (inner.isRenderable && !inner.isCachedAsTexture) this.gather(inner, 0, fromStage, drawings);
      } else if (this.drawings.has(instruction)) {
        drawings.add(this.drawings.get(instruction)!);
      } else if (pipe in UNLIT && this.materialOf(instruction as unknown as Container)?.lit !== false) {
        warnOnce(UNLIT[pipe]!);
      }
    }
  }

  private gatherBatch(batch: Batch, toWorld: Transform): void {
    if (batch.batcher.name !== "default" || batch.topology !== "triangle-list") {
      return warnOnce("lines of one pixel, and objects with a batcher of their own, are drawn unlit");
    }
    let placed: Container | undefined;
    const anchor = (): [number, number] =>
      apply(toWorld, placed?.groupTransform.tx ?? 0, placed?.groupTransform.ty ?? 0);
    const useOf = ({ renderable, texture }: Element): Use => {
      placed = renderable;
      const material = this.materialOf(renderable, texture.source) ?? this.defaultMaterial;
      return this.uses.of(material, anchor, texture.rotate === TURNED ? "clockwise" : "none");
    };
    this.pipe.batches.set(batch, { lighting: this, toWorld, uses: batch.elements!.map(useOf) });
  }

  /** An object's own, or else its texture's, or else that of the nearest container around it. */
  private materialOf(object: Container | undefined, source?: TextureSource): PixiMaterial | undefined {
    let found = (object && this.materials.get(object)) ?? (source && this.materials.get(source));
    for (let around = object?.parent; !found && around; around = around.parent) found = this.materials.get(around);
    return found;
  }
}

/** PixiJS unloads idle textures, so this is asked on each frame. */
function mapOf(pixi: WebGLRenderer, source: TextureSource): HostMap {
  return {
    texture: pixi.texture.getGlSource(source).texture,
    isPremultiplied: source.alphaMode !== "no-premultiply-alpha",
  };
}

function restoreState(pixi: WebGLRenderer): void {
  const { state, gl } = pixi;
  const { blendMode } = state;
  state.blendMode = "" as typeof blendMode;
  state.setBlendMode(blendMode);
  const { _colorMaskCache: mask } = internals(pixi).colorMask;
  gl.colorMask((mask & 8) !== 0, (mask & 4) !== 0, (mask & 2) !== 0, (mask & 1) !== 0);
}
