// The engine cannot be built here. Its lit program is the one that the other engines' tests draw with.

import { MARK, SAMPLERS, fragOf, vert } from "../node_modules/light2d/dist/cocos/glsl.js";
import { expect } from "./stage";

export function theEffectsShaderKeepsAllThatItIsKnownBy() {
  const gl = document.createElement("canvas").getContext("webgl2")!;
  const program = gl.createProgram();
  for (const [stage, source] of [
    [gl.VERTEX_SHADER, vert],
    [gl.FRAGMENT_SHADER, fragOf(7)],
  ] as const) {
    const shader = gl.createShader(stage)!;
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  expect(gl.getProgramParameter(program, gl.LINK_STATUS), String(gl.getProgramInfoLog(program)));
  for (const name of [`${MARK}7`, ...SAMPLERS]) expect(gl.getUniformLocation(program, name), `${name} was dropped`);
}
