/**
 * Times a frame of 1,000 moving lights from JavaScript, with no GPU. It parts the time into writing the lights and the
 * module's call, which translates them and then runs the core. The same call with no pixels runs all but the core.
 */

import { base, init } from "../dist/base.js";
import { CAMERA } from "../dist/generated/structs.js";
import { Light, Lighting } from "../dist/index.js";

await init();
const module = base();
const { exports } = module;
const colors = [0xffc070, "#40a0ff", 0x60ff90];
const lights = Array.from({ length: 1000 }, (_, index) => new Light({ radius: 128, color: colors[index % 3] }));
const lighting = /** @type {Lighting & { write(writer: unknown): number }} */ (new Lighting({ lights }));
const frame = module.word((_, place) => exports.light2d_create_frame(place));

/** @type {(work: () => unknown) => number} */
function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const rounds = Array.from({ length: 2000 }, (_, round) =>
  module.writer.scope((writer) => {
    let written = 0;
    const writing = time(() => {
      lights.forEach((light, index) => {
        light.x = ((index * 733) % 1920) - 960 + 8 * Math.cos(0.05 * round + index);
        light.y = ((index * 419) % 1080) - 540 + 8 * Math.sin(0.05 * round + index);
      });
      written = lighting.write(writer);
    });
    const [translating, whole] = [0, 1].map((scale) => {
      module.check(
        exports.light2d_begin_frame(frame, writer.struct(CAMERA, { sizeInPixels: [1920 * scale, 1080 * scale] }), 0),
      );
      // A renderer limits its frames to the shaders that it has, which takes one more look at each light.
      exports.light2d_limit_features(frame, 0x7fffffff);
      return time(() => module.check(exports.light2d_finish_frame(frame, written)));
    });
    return { writing, translating, added: writing + translating, core: whole - translating };
  }),
);

for (const part of /** @type {const} */ (["writing", "translating", "added", "core"])) {
  const times = rounds.map((round) => round[part]).toSorted((one, other) => one - other);
  console.log(`${part}: ${times[times.length / 2].toFixed(3)} ms`);
}
