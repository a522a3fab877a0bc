/** All that a renderer has between one lost context and the next, and the compiling of its shaders. */

import { Device } from "./device.js";
import { create_webgl_renderer } from "./glue.js";
import type { Module } from "./module.js";
import { Link, type ProgramOptions } from "./program.js";

/** How many texture units the lighting takes in a host's program. */
export const LIGHTING_UNITS = 8;

/**
 * Features only ever grow, so a light that comes and goes compiles nothing. While the shaders for more of them are being
 * compiled, frames are limited to those that are `ready`.
 */
export class Session extends Device {
  readonly parallel: KHR_parallel_shader_compile | null;
  /** The last texture units and the last uniform binding, which engines seldom reach. */
  readonly slots: readonly [firstUnit: number, binding: number];
  /** The features that every program has. There are none until the first are compiled. */
  ready: number | null = null;
  private wanted: number | null = null;
  private links = new Map<ProgramOptions, Link>();
  private nextLinks = new Map<ProgramOptions, Link>();

  constructor(
    module: Module,
    readonly gl: WebGL2RenderingContext,
    private readonly programs: ReadonlySet<ProgramOptions>,
    keepState: boolean,
  ) {
    super(
      module,
      module.word((_, place) => create_webgl_renderer(gl, place)),
    );
    module.check(module.exports.light2d_keep_state(this.handle, +keepState));
    this.parallel = gl.getExtension("KHR_parallel_shader_compile");
    const [units, bindings] = [gl.MAX_COMBINED_TEXTURE_IMAGE_UNITS, gl.MAX_UNIFORM_BUFFER_BINDINGS].map(
      (name) => gl.getParameter(name) as number,
    );
    this.slots = [units! - LIGHTING_UNITS, bindings! - 1];
  }

  /** Returns whether frames are timed now. */
  setTiming(isOn: boolean): boolean {
    const isTimed = isOn && this.gl.getExtension("EXT_disjoint_timer_query_webgl2") !== null;
    this.module.check(this.module.exports.light2d_set_timing(this.handle, +isTimed));
    return isTimed;
  }

  /** Starts to compile for some features too. */
  want(features: number): void {
    const wanted = ((this.wanted ?? 0) | features) >>> 0;
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.module.check(this.module.exports.light2d_warm_up(this.handle, wanted));
    for (const link of this.nextLinks.values()) link.delete();
    this.nextLinks.clear();
    this.poll();
  }

  /** Takes in what has been compiled, and returns whether that is all. */
  poll(): boolean {
    const { wanted, module } = this;
    if (wanted === null) return true;
    const links = wanted === this.ready ? this.links : this.nextLinks;
    let isDone =
      wanted === this.ready ||
      module.word((_, place) => module.exports.light2d_is_ready(this.handle, wanted, place)) !== 0;
    for (const program of this.programs) {
      if (!links.has(program)) links.set(program, new Link(this, program, wanted));
      isDone = links.get(program)!.isReady() && isDone;
    }
    if (isDone && wanted !== this.ready) {
      for (const link of this.links.values()) link.delete();
      [this.links, this.nextLinks, this.ready] = [links, new Map(), wanted];
    }
    return isDone;
  }

  /** A program for the features that are ready, once it is. */
  linkOf(program: ProgramOptions): Link | undefined {
    const link = this.links.get(program);
    return link?.isReady() ? link : undefined;
  }

  override close(): void {
    if (!this.gl.isContextLost())
      for (const link of [...this.links.values(), ...this.nextLinks.values()]) link.delete();
    super.close();
  }
}
