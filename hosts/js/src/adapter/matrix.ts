/** Affine transforms, and the camera that one stands for. */

import type { CameraOptions } from "../generated/fields.js";
import type { Transform } from "../values.js";

export const IDENTITY: Transform = [1, 0, 0, 1, 0, 0];

/** First `inner`, and then `outer`. */
export function multiply([a, b, c, d, x, y]: Transform, [e, f, g, h, u, v]: Transform): Transform {
  return [a * e + c * f, b * e + d * f, a * g + c * h, b * g + d * h, a * u + c * v + x, b * u + d * v + y];
}

export function invert([a, b, c, d, x, y]: Transform): Transform {
  const area = a * d - b * c;
  return [d / area, -b / area, -c / area, a / area, (c * y - d * x) / area, (b * x - a * y) / area];
}

export function apply([a, b, c, d, x, y]: Transform, u: number, v: number): [number, number] {
  return [a * u + c * v + x, b * u + d * v + y];
}

/**
 * The camera that sees just what a viewport does, and whether the target has its picture upside down. There is none if the
 * world has shrunk to nothing. Its pixels are square, so where the viewport's are not, it has fewer of them.
 */
export function cameraOf(
  toClip: Transform,
  width: number,
  height: number,
  yDown: boolean,
): { camera: CameraOptions; flip: boolean } | null {
  const [a, b, c, d, x, y] = invert(toClip);
  const [across, down] = [Math.hypot(a, b) / (width / 2), Math.hypot(c, d) / (height / 2)];
  const pixel = Math.max(across, down);
  if (!Number.isFinite(pixel + x + y)) return null;
  const sizeInPixels = [Math.round((width * across) / pixel), Math.round((height * down) / pixel)] as const;
  const camera = { sizeInPixels, center: [x, y] as const, zoom: 1 / pixel, rotation: Math.atan2(b, a), yDown };
  return { camera, flip: a * d - b * c < 0 !== yDown };
}
