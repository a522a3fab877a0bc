/** Sorts a module's bytes into streams. `src/streams.ts` says why, and puts them back. */

import { EMPTY_MODULE, withSection } from "./sections.js";

/**
 * A module whose only section has the streams of another.
 * @param {Buffer} module
 * @returns {Promise<Buffer>}
 */
export async function inStreams(module) {
  // This is compiled by the same build, so it cannot be imported any earlier.
  const { STREAM_COUNT, joinStreams, promote, walk } = await import("../dist/streams.js");
  /** @type {number[][]} */
  const streams = Array.from({ length: STREAM_COUNT }, () => []);
  let at = 0;
  walk(module.length, (stream, recent) => {
    const stored = recent ? recent.indexOf(module[at++]) : module[at++];
    streams[stream].push(stored);
    return recent ? promote(recent, stored) : stored;
  });

  let end = 0;
  const places = Uint32Array.from(streams, (stream) => (end += stream.length) - stream.length);
  const packed = Uint8Array.from([...new Uint8Array(places.buffer), ...streams.flat()]);
  if (!module.equals(joinStreams(packed.buffer))) throw new Error("the streams do not join into the module");
  return withSection(EMPTY_MODULE, "streams", packed);
}
