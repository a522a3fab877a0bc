/** The unlit shader of a lit material's effect. */

import { MAPS } from "../adapter/sprite-program.js";

/** The names that the engine binds a sprite's maps by, in the order of `MAPS`. */
export const SAMPLERS = ["cc_spriteTexture", ...MAPS.slice(1).map((name) => `light2d_${name}`)];

/** A program that has this uniform is one of these effects', whose number is the rest of the name. */
export const MARK = "light2d_material_";

export const vert = `
precision highp float;
layout(std140) uniform CCCamera { mat4 cc_matView, cc_matViewInv, cc_matProj, cc_matProjInv, cc_matViewProj; };
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_texCoord;
layout(location = 2) in vec4 a_color;
out vec2 uv;
out vec4 color;
void main() {
  gl_Position = cc_matViewProj * vec4(a_position, 1.0);
  uv = a_texCoord;
  color = a_color;
}`;

export const fragOf = (number: number): string => `
precision highp float;
uniform sampler2D ${SAMPLERS.join(", ")};
// It is never set, so it is 0. It keeps the compiler from dropping the maps.
uniform float ${MARK}${number};
in vec2 uv;
in vec4 color;
out vec4 fragColor;
void main() {
  vec4 maps = ${SAMPLERS.slice(1)
    .map((name) => `texture(${name}, uv)`)
    .join(" + ")};
  fragColor = texture(cc_spriteTexture, uv) * color + ${MARK}${number} * maps;
}`;
