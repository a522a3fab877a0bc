/** Points, colours and other small values. */

/** A point or a size. Anything with an `x` and a `y` will do, such as an engine's own point. */
export type Point = readonly [number, number] | { readonly x: number; readonly y: number };

/** A direction, with z up from the ground. */
export type Vec3 = readonly [number, number, number];

/** The x, y, width and height of a rectangle of whole pixels, texels or cells. */
export type Region = readonly [number, number, number, number];

/** An affine transform: a point (u, v) goes to (a u + c v + x, b u + d v + y). */
export type Transform = readonly [a: number, b: number, c: number, d: number, x: number, y: number];

/** Red, green, blue and alpha in the working space, which is linear unless a lighting says otherwise. */
export type Rgba = [number, number, number, number];

/** An sRGB code such as `0xffc070`, a CSS colour, or numbers in the working space, which may be brighter than 1. */
export type Color = number | string | readonly [number, number, number] | Readonly<Rgba>;

/** The two numbers of a point. */
export function pair(point: Point): readonly [number, number] {
  if (typeof point !== "object" || !("x" in point || 0 in point))
    throw new TypeError(`a point is [x, y] or { x, y }, and not ${JSON.stringify(point)}`);
  return "x" in point ? [point.x, point.y] : point;
}

const MOST_KEPT_COLORS = 4096;
const cssColors = new Map<string, readonly [code: number, alpha: number]>();

/** The sRGB code and the alpha of a CSS colour. */
export function cssColor(text: string): readonly [code: number, alpha: number] {
  let found = cssColors.get(text);
  if (!found) {
    if (cssColors.size >= MOST_KEPT_COLORS) cssColors.clear();
    cssColors.set(text, (found = hexColor(text) ?? paintedColor(text)));
  }
  return found;
}

function hexColor(text: string): [number, number] | undefined {
  const digits = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.exec(text)?.[1];
  if (!digits) return undefined;
  const long = (digits.length < 6 ? digits.replace(/./g, "$&$&") : digits).padEnd(8, "f");
  return [parseInt(long.slice(0, 6), 16), parseInt(long.slice(6), 16) / 255];
}

/** The browser knows every other form. */
function paintedColor(text: string): [number, number] {
  if (typeof OffscreenCanvas === "undefined") {
    throw new TypeError(`"${text}" is no hex colour, and only a browser can read the other CSS colours`);
  }
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
  // A canvas ignores what is no colour, and so keeps the gradient.
  context.fillStyle = context.createLinearGradient(0, 0, 1, 1);
  context.fillStyle = text;
  if (typeof context.fillStyle !== "string") throw new TypeError(`"${text}" is not a CSS colour`);
  context.fillRect(0, 0, 1, 1);
  const bytes = new DataView(context.getImageData(0, 0, 1, 1).data.buffer);
  return [bytes.getUint32(0) >>> 8, bytes.getUint8(3) / 255];
}
