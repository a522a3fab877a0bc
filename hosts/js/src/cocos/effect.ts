/**
 * The effect of a lit material.
 *
 * Cocos Creator compiles a shader as it first draws with it, and waits for that. So this one is tiny, and draws unlit. The
 * engine binds its vertices, textures and blending, and `CocosLighting` then draws with the lit program in its place.
 */

import { EffectAsset, gfx } from "cc";

import { SAMPLERS, fragOf, vert } from "./glsl.js";

/** Each material has an effect of its own, by which it is known among the engine's draws. */
export function createEffect(number: number): EffectAsset {
  const { BlendFactor, CullMode, Format, ShaderStageFlagBit, Type } = gfx;
  const name = `light2d-${number}`;
  const maps = SAMPLERS.slice(1);
  const attribute = (attributeName: string, format: gfx.Format, location: number): object => ({
    name: attributeName,
    format,
    location,
    defines: [],
  });
  const none = { buffers: [], images: [] };
  const shader = {
    name,
    hash: 0x12d00000 + number,
    glsl3: { vert, frag: fragOf(number) },
    builtins: {
      globals: { ...none, blocks: [{ name: "CCCamera", defines: [] }], samplerTextures: [] },
      locals: { ...none, blocks: [], samplerTextures: [{ name: SAMPLERS[0], defines: [] }] },
      statistics: {},
    },
    attributes: [
      attribute("a_position", Format.RGB32F, 0),
      attribute("a_texCoord", Format.RG32F, 1),
      attribute("a_color", Format.RGBA32F, 2),
    ],
    samplerTextures: maps.map((map, binding) => ({
      name: map,
      type: Type.SAMPLER2D,
      count: 1,
      stageFlags: ShaderStageFlagBit.FRAGMENT,
      binding,
      defines: [],
    })),
    ...none,
    defines: [],
    blocks: [],
    samplers: [],
    textures: [],
    subpassInputs: [],
    descriptors: [],
  };
  const blending = {
    blend: true,
    blendSrc: BlendFactor.SRC_ALPHA,
    blendDst: BlendFactor.ONE_MINUS_SRC_ALPHA,
    blendDstAlpha: BlendFactor.ONE_MINUS_SRC_ALPHA,
  };
  const pass = {
    program: name,
    blendState: { targets: [blending] },
    rasterizerState: { cullMode: CullMode.NONE },
    depthStencilState: { depthTest: false, depthWrite: false },
    properties: Object.fromEntries(maps.map((map) => [map, { value: "white", type: Type.SAMPLER2D }])),
  };
  const effect = Object.assign(new EffectAsset(name), { shaders: [shader], techniques: [{ passes: [pass] }] });
  effect.onLoaded();
  return effect;
}
