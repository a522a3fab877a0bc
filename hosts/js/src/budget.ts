/** Chooses a quality by the times of recent frames. */

import { base } from "./base.js";
import { QUALITY_WORDS } from "./generated/structs.js";
import { Resource } from "./resource.js";
import type { Writer } from "./writer.js";

/** The GPU's milliseconds for each part of a frame. A part that the frame lacks takes none. */
export interface GpuTimes {
  total: number;
  /** Finding the lights and the edges that matter to each few pixels. */
  cells: number;
  /** Filling the lightmap of a lower quality. */
  lightmap: number;
  bounce: number;
  bloom: number;
  /** The library's own sprites, and not those of an engine or of your own shader. */
  sprites: number;
}

function checkTime(name: string, value: unknown): void {
  if (typeof value !== "number") throw new TypeError(`FrameBudget's ${name} must be a number of milliseconds`);
}

/** Holds frames to a time limit, by choosing the highest quality that fits it. */
export class FrameBudget extends Resource<"FrameBudget"> {
  private level = 0;

  constructor(
    /** The most milliseconds that a frame should take. */
    public limit: number,
  ) {
    super("FrameBudget");
    checkTime("limit", limit);
  }

  /** The quality to draw with now. */
  get quality(): "full" | "half" | "quarter" {
    return QUALITY_WORDS[this.level]!;
  }

  /** Takes the milliseconds of one frame, which must leave out the wait for the display. */
  record(time: number): void {
    checkTime("time", time);
    const { exports } = base();
    this.level = base().word((w, place) => exports.light2d_record_time(this.handleIn(w), time, this.limit, place));
  }

  /** @internal */
  protected create({ module }: Writer): number {
    return module.word((_, place) => module.exports.light2d_create_frame_budget(place));
  }
}
