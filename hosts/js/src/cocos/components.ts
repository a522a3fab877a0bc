/** The components that take the place of the original effect and its script, with that effect's settings and defaults. */

import { BufferAsset, Canvas, Color, Component, type Material, Sprite, Texture2D, _decorator, director } from "cc";

import { base, init } from "../base.js";
import { Light } from "../objects.js";
import { CocosLighting } from "./lighting.js";

const { ccclass, property } = _decorator;

/** Applies decorators by hand, since those of Cocos Creator are of a kind that other compilers do not have. */
function register(name: string, component: typeof Component, properties: Record<string, object>): void {
  const defaults = new component() as unknown as Record<string, unknown>;
  for (const [key, options] of Object.entries(properties)) {
    const initializer = (): unknown => (defaults[key] instanceof Color ? defaults[key].clone() : defaults[key]);
    property(options)(component.prototype, key, { initializer });
  }
  ccclass(name)(component);
}

interface Shared {
  lighting: CocosLighting;
  /** By the settings and the normal map that they were made for, so that sprites which are alike are batched. */
  materials: Map<Texture2D | null, Record<string, Material>>;
}

const byScene = new WeakMap<object, Promise<Shared>>();

/** The lighting of the present scene's components. It has the effect's colour space, and the camera of the scene's canvas. */
function shared(): Promise<Shared> {
  const scene = director.getScene()!;
  const create = async (): Promise<Shared> => {
    const camera = scene.getComponentInChildren(Canvas)?.cameraComponent;
    if (!camera) throw new Error("light2d needs a Canvas that has a camera");
    await init(
      scene
        .getComponentsInChildren(CocosLight)
        .find((light) => light.wasm)
        ?.wasm?.buffer(),
    );
    const lighting = await CocosLighting.create(camera, { colorSpace: "gamma" });
    scene.once("node-destroyed", () => lighting.destroy());
    return { lighting, materials: new Map() };
  };
  if (!byScene.has(scene)) byScene.set(scene, create());
  return byScene.get(scene)!;
}

const channels = ({ r, g, b }: Color): [number, number, number] => [r / 255, g / 255, b / 255];

/** A light at its node. A scene may have any number, and each lights every `CocosLitSprite`. */
export class CocosLight extends Component {
  /** `light2d.wasm`, copied into the assets as `light2d.bin`. One light of the first scene needs it, unless you have called `init`. */
  wasm: BufferAsset | null = null;
  /** The effect's `light_ambientColor`. It is the whole scene's, so give each light the same. */
  ambientColor = new Color(127, 127, 127);
  /** The effect's `light_lightColor`. */
  lightColor = new Color(255, 255, 255);
  /** The effect's `light_radius`. The light reaches twice the square of it. */
  radius = 10;
  /** The effect's `light_halfRadius`: the share of that reach at which it is half as bright. */
  halfRadius = 0.5;
  /** The effect's `light_brightness`. */
  brightness = 1;
  /** Whether occluders block it. */
  shadows = false;
  /** How soft its shadows are. */
  sourceRadius = 0;
  /** The library's light, for the settings that the effect lacked, such as a cone or a flicker. */
  readonly light = new Light();
  private own: CocosLighting | null = null;

  /** The lighting of the present scene's components, to add occluders to. */
  static async lighting(): Promise<CocosLighting> {
    return (await shared()).lighting;
  }

  override onEnable(): void {
    void shared().then(({ lighting }) => {
      if (!this.isValid || !this.enabledInHierarchy || this.own) return;
      (this.own = lighting).add(this.light);
      this.lateUpdate();
    });
  }

  override onDisable(): void {
    this.own?.remove(this.light);
    this.own = null;
  }

  override lateUpdate(): void {
    if (!this.own) return;
    const { x, y, z } = this.node.worldPosition;
    const [radius, height] = new Float32Array(
      base().filled(8, (_, place) => base().exports.light2d_cocos_light(this.radius, place)),
    );
    const { halfRadius, brightness: intensity, shadows, sourceRadius } = this;
    Object.assign(this.light, {
      x,
      y,
      depth: z,
      radius,
      height,
      halfRadius,
      intensity,
      shadows,
      sourceRadius,
      color: channels(this.lightColor),
    });
    this.own.ambient = channels(this.ambientColor);
  }
}

/** Gives its node's `Sprite` a lit material. Its settings are read as it is enabled. */
export class CocosLitSprite extends Component {
  /** The effect's `light_normal`. Without one, light counts in full from any direction, as with `USE_2D_NORMAL` off. */
  normalMap: Texture2D | null = null;
  /** The effect's `USE_2D_LIGHT`. */
  lit = true;
  /** The effect's `IS_GRAY`. */
  gray = false;
  /** The effect's `USE_ALPHA_TEST`. */
  alphaTest = false;
  /** The effect's `alphaThreshold`. */
  alphaThreshold = 0.5;

  override onEnable(): void {
    const sprite = this.getComponent(Sprite);
    if (!sprite) throw new Error(`the node "${this.node.name}" has a CocosLitSprite, but no Sprite`);
    // In the dynamic atlas, its UVs would no longer fit its normal map.
    if (sprite.spriteFrame && this.normalMap) sprite.spriteFrame.packable = false;
    void shared().then(({ lighting, materials }) => {
      if (!this.isValid || !this.enabledInHierarchy) return;
      const { normalMap, lit, gray } = this;
      const settings = { lit, gray, alphaTest: this.alphaTest ? this.alphaThreshold : 0, normalizeNormals: false };
      if (!materials.has(normalMap)) materials.set(normalMap, {});
      sprite.customMaterial = materials.get(normalMap)![JSON.stringify(settings)] ??= lighting.createMaterial({
        ...settings,
        normalMap,
      });
    });
  }

  override onDisable(): void {
    const sprite = this.getComponent(Sprite);
    if (sprite?.isValid) sprite.customMaterial = null;
  }
}

register("light2d.CocosLight", CocosLight, {
  wasm: { type: BufferAsset },
  ambientColor: {},
  lightColor: {},
  radius: { min: 0 },
  halfRadius: { range: [0, 1, 0.01] },
  brightness: {},
  shadows: {},
  sourceRadius: { min: 0 },
});
register("light2d.CocosLitSprite", CocosLitSprite, {
  normalMap: { type: Texture2D },
  lit: {},
  gray: {},
  alphaTest: {},
  alphaThreshold: { range: [0, 1, 0.01] },
});
