/** Gathers an engine's triangles, and draws them lit. */

import type { Frame } from "../frame.js";
import { LIGHTING_UNITS, type Session } from "../session.js";
import { keepBindings } from "./guard.js";
import { MAPS, type Placement, SPRITE_PROGRAM, place } from "./sprite-program.js";

/** A texture of the engine's. */
export interface HostMap {
  texture: WebGLTexture;
  isPremultiplied: boolean;
}

/** A draw's maps other than its colours, in the order of `MAPS`. */
export type OtherMaps = readonly (HostMap | undefined)[];

/** The words of a vertex: its position, UV, colour, numbers and region. */
const STRIDE = 11;
const ATTRIBUTES = [
  [2, 0],
  [2, 2],
  [4, 4],
  [2, 5],
  [4, 7],
] as const;
const COLOR = 2;

interface Run {
  start: number;
  color: HostMap;
  others: OtherMaps;
}

/** A new draw starts wherever the textures change, so a game's art should be in a few atlases. */
export class Batcher {
  private floats = new Float32Array(1024 * STRIDE);
  private words = new Uint32Array(this.floats.buffer);
  private indices = new Uint32Array(1536);
  private vertexCount = 0;
  private indexCount = 0;
  private readonly runs: Run[] = [];
  private readonly vertexArray: WebGLVertexArrayObject;
  private readonly buffers: readonly [WebGLBuffer, WebGLBuffer];
  private readonly firstUnit: number;
  /** Those of its units that an engine may use too. Most devices have enough for there to be none. */
  private readonly sharedUnits: number[];

  constructor(readonly session: Session) {
    const { gl, slots } = session;
    this.vertexArray = gl.createVertexArray();
    this.buffers = [gl.createBuffer(), gl.createBuffer()];
    this.firstUnit = slots[0] - MAPS.length;
    const enginesUnits = gl.getParameter(gl.MAX_TEXTURE_IMAGE_UNITS) as number;
    this.sharedUnits = Array.from({ length: MAPS.length + LIGHTING_UNITS }, (_, it) => this.firstUnit + it).filter(
      (it) => it < enginesUnits,
    );
    keepBindings(gl, [], () => {
      gl.bindVertexArray(this.vertexArray);
      gl.bindBuffer(gl.ARRAY_BUFFER, this.buffers[0]);
      gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.buffers[1]);
      ATTRIBUTES.forEach(([size, offset], location) => {
        gl.enableVertexAttribArray(location);
        gl.vertexAttribPointer(
          location,
          size,
          location === COLOR ? gl.UNSIGNED_BYTE : gl.FLOAT,
          location === COLOR,
          4 * STRIDE,
          4 * offset,
        );
      });
    });
  }

  get isEmpty(): boolean {
    return this.indexCount === 0;
  }

  /** Makes room for one shape, and returns the number of its first vertex. */
  begin(color: HostMap, others: OtherMaps, vertices: number, indices: number): number {
    const last = this.runs.at(-1);
    const isSame =
      last?.color.texture === color.texture &&
      (last.others === others || others.every((map, it) => map?.texture === last.others[it]?.texture));
    if (!isSame) this.runs.push({ start: this.indexCount, color, others });
    if ((this.vertexCount + vertices) * STRIDE > this.words.length) {
      this.words = grown(this.words, (this.vertexCount + vertices) * STRIDE);
      this.floats = new Float32Array(this.words.buffer);
    }
    if (this.indexCount + indices > this.indices.length) this.indices = grown(this.indices, this.indexCount + indices);
    return this.vertexCount;
  }

  /** The colour has red in its lowest byte. */
  vertex(x: number, y: number, u: number, v: number, color: number, material: number, flags: number): void {
    const { floats } = this;
    const at = STRIDE * this.vertexCount++;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = u;
    floats[at + 3] = v;
    this.words[at + 4] = color;
    floats[at + 5] = material;
    floats[at + 6] = flags;
  }

  /** Gives the vertices from some number on the region that they wrap or clamp in. */
  region(first: number, u: number, v: number, width: number, height: number): void {
    const { floats } = this;
    for (let at = STRIDE * first + 7; at < STRIDE * this.vertexCount; at += STRIDE) {
      floats[at] = u;
      floats[at + 1] = v;
      floats[at + 2] = width;
      floats[at + 3] = height;
    }
  }

  index(vertex: number): void {
    this.indices[this.indexCount++] = vertex;
  }

  /** Draws all that it has, with the engine's blending, stencil and scissor. */
  flush(frame: Frame, placement: Placement): void {
    const { gl } = this.session;
    const [runs, vertexCount, indexCount] = [this.runs.splice(0), this.vertexCount, this.indexCount];
    this.vertexCount = this.indexCount = 0;
    keepBindings(gl, this.sharedUnits, () =>
      frame.use(SPRITE_PROGRAM, (inUse) => {
        gl.bindVertexArray(this.vertexArray);
        gl.bindBuffer(gl.ARRAY_BUFFER, this.buffers[0]);
        gl.bufferData(gl.ARRAY_BUFFER, this.words.subarray(0, vertexCount * STRIDE), gl.STREAM_DRAW);
        gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, this.indices.subarray(0, indexCount), gl.STREAM_DRAW);
        place(gl, inUse, placement);
        gl.uniform1i(inUse.uniform("premultipliesOutput"), 1);
        MAPS.forEach((name, map) => gl.uniform1i(inUse.uniform(name), this.firstUnit + map));
        runs.forEach(({ start, color, others }, number) => {
          let premultiplied = 0;
          // The lighting does not look at a map that a material lacks, so any texture can stand in.
          [color, ...others].forEach((map = color, unit) => {
            gl.activeTexture(gl.TEXTURE0 + this.firstUnit + unit);
            gl.bindTexture(gl.TEXTURE_2D, map.texture);
            premultiplied |= +map.isPremultiplied << unit;
          });
          gl.uniform1ui(inUse.uniform("premultiplied"), premultiplied);
          gl.drawElements(gl.TRIANGLES, (runs[number + 1]?.start ?? indexCount) - start, gl.UNSIGNED_INT, 4 * start);
        });
      }),
    );
  }

  delete(): void {
    const { gl } = this.session;
    gl.deleteVertexArray(this.vertexArray);
    for (const buffer of this.buffers) gl.deleteBuffer(buffer);
  }
}

function grown(words: Uint32Array, needed: number): Uint32Array<ArrayBuffer> {
  const more = new Uint32Array(2 * needed);
  more.set(words);
  return more;
}
