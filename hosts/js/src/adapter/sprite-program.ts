/** The shader that draws an engine's sprites. It reads their maps, and hands them to the lighting. */

import type { ProgramInUse, ProgramOptions } from "../program.js";
import type { Transform } from "../values.js";

/** The bits of a vertex's flags. */
export const ROUNDS = 1;
export const WRAPS = 2;
export const CLAMPS = 4;
export const GRAYS = 8;

/** The samplers, in the order of a draw's maps. */
export const MAPS = ["colorMap", "normalMap", "heightMap", "specularMap", "emissiveMap"] as const;

const vertex = `
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 color;
// The number of its material, and its flags.
layout(location = 3) in vec2 numbers;
// The corner and the size of its picture in an atlas.
layout(location = 4) in vec4 region;
uniform mat3x2 toClip, toWorld;
uniform vec2 viewportSize;
uniform vec4 groupColor;
out vec2 vWorld, vUv;
out vec4 vColor;
flat out vec4 vRegion, vPixelSteps;
flat out uvec2 vNumbers;

void main() {
  vNumbers = uvec2(numbers);
  vec2 clip = toClip * vec3(position, 1.0);
  if ((vNumbers.y & ${ROUNDS}u) != 0u) clip = floor((0.5 * clip + 0.5) * viewportSize + 0.5) / viewportSize * 2.0 - 1.0;
  gl_Position = vec4(clip, 0.0, 1.0);
  vWorld = toWorld * vec3(position, 1.0);
  // The derivatives of the world's position would be coarse far from its origin.
  mat2 steps = mat2(toWorld) * inverse(mat2(toClip));
  vPixelSteps = 2.0 * vec4(steps[0] / viewportSize.x, steps[1] / viewportSize.y);
  // The UVs of a picture that wraps count its copies.
  vUv = (vNumbers.y & ${WRAPS}u) != 0u ? region.xy + uv * region.zw : uv;
  vColor = color * groupColor;
  vRegion = region;
}`;

const fragment = `
uniform highp sampler2D ${MAPS.join(", ")};
// A bit for each of those whose colours are multiplied by its alpha.
uniform uint premultiplied;
uniform bool premultipliesOutput;
in vec2 vWorld, vUv;
in vec4 vColor;
flat in vec4 vRegion, vPixelSteps;
flat in uvec2 vNumbers;
out vec4 fragmentColor;

vec4 straight(vec4 texel, uint map) {
  return (premultiplied >> map & 1u) == 1u && texel.a > 0.0 ? vec4(texel.rgb / texel.a, texel.a) : texel;
}

vec4 decoded(vec4 color) {
  return vec4(light2d_from_srgb(color.rgb), color.a);
}

void main() {
  vec2 uv = vUv;
  if ((vNumbers.y & ${WRAPS}u) != 0u) uv = vRegion.xy + mod(uv - vRegion.xy, vRegion.zw);
  if ((vNumbers.y & ${CLAMPS}u) != 0u) {
    vec2 inset = 0.5 / vec2(textureSize(colorMap, 0)), end = vRegion.xy + vRegion.zw;
    uv = min(max(uv, min(vRegion.xy, end) + inset), max(vRegion.xy, end) - inset);
  }
  // Engines tint the encoded colour. A grey material is tinted after it has turned grey.
  vec4 early = (vNumbers.y & ${GRAYS}u) != 0u ? vec4(1.0) : vec4(vColor.rgb, 1.0);
  vec4 late = (vNumbers.y & ${GRAYS}u) != 0u ? vColor : vec4(1.0, 1.0, 1.0, vColor.a);
  light2d_Texels texels = light2d_texels(vWorld, decoded(straight(texture(colorMap, uv), 0u) * early));
  texels.tint = decoded(late);
  texels.uv = uv;
  texels.axes = light2d_axes(vPixelSteps, vec4(dFdx(vUv), dFdy(vUv)));
  texels.normal = straight(texture(normalMap, uv), 1u);
  vec2 size = vec2(textureSize(heightMap, 0));
  texels.heights = vec4(texture(heightMap, uv).xy, textureLod(heightMap, (floor(uv * size) + 0.5) / size, 0.0).xy);
  texels.specular = decoded(straight(texture(specularMap, uv), 3u));
  texels.emissive = decoded(straight(texture(emissiveMap, uv), 4u));
  vec4 lit = light2d_shade_material(vNumbers.x, texels);
  fragmentColor = vec4(light2d_for_target(lit.rgb, gl_FragCoord.xy) * (premultipliesOutput ? lit.a : 1.0), lit.a);
}`;

export const SPRITE_PROGRAM: ProgramOptions = { vertex, fragment, onlyMaterials: true };

/** Where a draw's vertices go. */
export interface Placement {
  toClip: Transform;
  toWorld: Transform;
  viewportSize: readonly [number, number];
  /** Multiplies their colours. It has no alpha multiplied in. */
  color?: readonly [number, number, number, number];
}

export function place(
  gl: WebGL2RenderingContext,
  inUse: ProgramInUse,
  { toClip, toWorld, viewportSize, color = [1, 1, 1, 1] }: Placement,
): void {
  gl.uniformMatrix3x2fv(inUse.uniform("toClip"), false, toClip);
  gl.uniformMatrix3x2fv(inUse.uniform("toWorld"), false, toWorld);
  gl.uniform2f(inUse.uniform("viewportSize"), ...viewportSize);
  gl.uniform4f(inUse.uniform("groupColor"), ...color);
}
