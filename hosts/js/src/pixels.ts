/** Pictures in memory. */

import { Light2dError, fetchBytes } from "./module.js";

/** Red, green, blue and alpha for each pixel, with the top row first. An `ImageData` is one. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** Pixels, or an image or a canvas that has loaded. */
export type Picture = Pixels | HTMLImageElement | HTMLCanvasElement | ImageBitmap | OffscreenCanvas;

const isDrawable = (picture: object): boolean =>
  ["HTMLImageElement", "HTMLCanvasElement", "ImageBitmap", "OffscreenCanvas"].includes(picture.constructor.name);

/** A copy of a picture's pixels. */
export function pixelsOf(picture: Picture): Pixels {
  if (typeof picture !== "object" || !("data" in picture || isDrawable(picture))) {
    throw new TypeError(
      "a picture is an image, a canvas or pixels. For a URL, await loadPixels(url). " +
        "That of a texture is its source.resource in PixiJS, and its getSourceImage() in Phaser",
    );
  }
  if ("data" in picture) {
    const { width, height, data } = picture;
    if (data.length === 4 * width * height) return { width, height, data: Uint8Array.from(data) };
    throw new RangeError(`${width} by ${height} pixels take ${4 * width * height} bytes, but there are ${data.length}`);
  }
  const [width, height] =
    "naturalWidth" in picture ? [picture.naturalWidth, picture.naturalHeight] : [picture.width, picture.height];
  if (!width || !height) throw new TypeError("the picture is empty, or has not loaded yet");
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
  context.drawImage(picture, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** Loads an image in a browser. Its colour profile is ignored, since that would bend a normal map. */
export async function loadPixels(source: string | URL | Blob): Promise<Pixels> {
  const name = source instanceof Blob ? (source instanceof File ? source.name : "the blob") : String(source);
  const bytes = source instanceof Blob ? source : await fetchBytes(source);
  if (!bytes) throw new Light2dError("badFile", `there is no image at ${name}`);
  const bitmap = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" }).catch(() => {
    throw new Light2dError("badFile", `${name} is no image that this browser can read`);
  });
  try {
    return pixelsOf(bitmap);
  } finally {
    bitmap.close();
  }
}
