/** A host's own shader, with the lighting in it. */

import { connect_webgl_program } from "./glue.js";
import { Light2dError } from "./module.js";
import type { Session } from "./session.js";

/** GLSL ES 3.00, less its `#version` line. The lighting comes before the fragment shader. */
export interface ProgramOptions {
  vertex: string;
  fragment: string;
  /** Whether it calls nothing but `light2d_shade_material` for its light, and can be the leaner for it. Default: `false`. */
  onlyMaterials?: boolean;
}

/** One link of a program, for some features. */
export class Link implements ProgramInUse {
  readonly program: WebGLProgram;
  private readonly shaders: WebGLShader[];
  private readonly locations = new Map<string, WebGLUniformLocation | null>();
  private isChecked = false;

  /** It asks for no result, since that would wait for the compiler. */
  constructor(
    private readonly session: Session,
    { vertex, fragment, onlyMaterials }: ProgramOptions,
    features: number,
  ) {
    const { gl, module } = session;
    const lighting = module.textAt(
      module.word((_, place) => module.exports.light2d_glsl(features, +!onlyMaterials, place)),
    );
    this.program = gl.createProgram();
    const stages = [
      [gl.VERTEX_SHADER, vertex],
      [gl.FRAGMENT_SHADER, `${lighting}\n#line 1\n${fragment}`],
    ] as const;
    this.shaders = stages.map(([stage, source]) => {
      const shader = gl.createShader(stage)!;
      gl.shaderSource(shader, `#version 300 es\n${source}`);
      gl.compileShader(shader);
      gl.attachShader(this.program, shader);
      return shader;
    });
    gl.linkProgram(this.program);
  }

  /** Whether it can be used without waiting. */
  isReady(): boolean {
    const { gl, module, parallel, slots, handle } = this.session;
    if (this.isChecked) return true;
    if (parallel && !gl.getProgramParameter(this.program, parallel.COMPLETION_STATUS_KHR)) return false;
    if (!gl.getProgramParameter(this.program, gl.LINK_STATUS)) {
      const log = [...this.shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(this.program)];
      throw new Light2dError(
        gl.isContextLost() ? "contextLost" : "driver",
        `a program cannot be compiled: ${log.join("")}`,
      );
    }
    const inUse = gl.getParameter(gl.CURRENT_PROGRAM) as WebGLProgram | null;
    module.check(connect_webgl_program(handle, this.program, ...slots));
    gl.useProgram(inUse);
    return (this.isChecked = true);
  }

  uniform(name: string): WebGLUniformLocation | null {
    if (!this.locations.has(name)) this.locations.set(name, this.session.gl.getUniformLocation(this.program, name));
    return this.locations.get(name)!;
  }

  delete(): void {
    for (const shader of this.shaders) this.session.gl.deleteShader(shader);
    this.session.gl.deleteProgram(this.program);
  }
}

/** A program that is in use. It is another one whenever frames have come to need more of the lighting. */
export interface ProgramInUse {
  readonly program: WebGLProgram;
  /** Where one of its uniforms is. */
  uniform(name: string): WebGLUniformLocation | null;
}
