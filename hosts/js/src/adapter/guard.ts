/**
 * Puts back the WebGL state that an engine remembers.
 *
 * It reads only what browsers keep on the page's side. The blend function, the scissor box and the colour mask would wait for
 * the GPU's process, so an adapter sets those again from its engine's own record.
 */

/** The units that preparing and rendering a frame leave empty. */
export const FRAME_UNITS = Array.from({ length: 16 }, (_, unit) => unit);

/** Keeps what a draw changes, and what some texture units hold. */
export function keepBindings<T>(gl: WebGL2RenderingContext, units: readonly number[], work: () => T): T {
  const program = gl.getParameter(gl.CURRENT_PROGRAM) as WebGLProgram | null;
  const vertexArray = gl.getParameter(gl.VERTEX_ARRAY_BINDING) as WebGLVertexArrayObject | null;
  const vertices = gl.getParameter(gl.ARRAY_BUFFER_BINDING) as WebGLBuffer | null;
  const uniforms = gl.getParameter(gl.UNIFORM_BUFFER_BINDING) as WebGLBuffer | null;
  const activeUnit = gl.getParameter(gl.ACTIVE_TEXTURE) as number;
  const held = units.map((unit) => {
    gl.activeTexture(gl.TEXTURE0 + unit);
    return [
      unit,
      gl.getParameter(gl.TEXTURE_BINDING_2D) as WebGLTexture | null,
      gl.getParameter(gl.SAMPLER_BINDING) as WebGLSampler | null,
    ] as const;
  });
  try {
    return work();
  } finally {
    for (const [unit, texture, sampler] of held) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.bindSampler(unit, sampler);
    }
    gl.activeTexture(activeUnit);
    gl.useProgram(program);
    gl.bindVertexArray(vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, vertices);
    gl.bindBuffer(gl.UNIFORM_BUFFER, uniforms);
  }
}

/** Keeps all else that preparing or rendering a frame changes. */
export function keepFrameState<T>(gl: WebGL2RenderingContext, work: () => T): T {
  const framebuffer = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
  const viewport = viewportOf(gl);
  const switches = [gl.BLEND, gl.SCISSOR_TEST, gl.STENCIL_TEST, gl.DEPTH_TEST, gl.CULL_FACE].filter((it) =>
    gl.isEnabled(it),
  );
  const unpacking = [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, gl.UNPACK_ALIGNMENT].map(
    (it) => [it, gl.getParameter(it) as number] as const,
  );
  const block = gl.getIndexedParameter(gl.UNIFORM_BUFFER_BINDING, 0) as WebGLBuffer | null;
  const [start, size] = block
    ? [gl.UNIFORM_BUFFER_START, gl.UNIFORM_BUFFER_SIZE].map((it) => gl.getIndexedParameter(it, 0) as number)
    : [];
  return keepBindings(gl, FRAME_UNITS, () => {
    try {
      return work();
    } finally {
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
      gl.viewport(...viewport);
      for (const it of switches) gl.enable(it);
      for (const [name, value] of unpacking) gl.pixelStorei(name, value);
      if (size) gl.bindBufferRange(gl.UNIFORM_BUFFER, 0, block, start!, size);
      else gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, block);
    }
  });
}

export function viewportOf(gl: WebGL2RenderingContext): [x: number, y: number, width: number, height: number] {
  return [...((gl.getParameter(gl.VIEWPORT) as Int32Array | null) ?? [0, 0, 0, 0])] as [number, number, number, number];
}
