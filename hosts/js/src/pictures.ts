/** Textures, and the pictures and shapes that need no renderer. */

import { check } from "./check.js";
import type { AtlasFrameOptions, ImageOptions } from "./generated/fields.js";
import { ATLAS_FRAME, IMAGE } from "./generated/structs.js";
import { type Picture, type Pixels, loadPixels, pixelsOf } from "./pixels.js";
import { Resource } from "./resource.js";
import type { Writer } from "./writer.js";

/** What a picture's bytes mean. */
export type PictureOptions = Omit<ImageOptions, "size" | "bytes" | "keepCopy">;

/** Makes a copy in a module, and writes its handle at a place. */
export type Recipe = (writer: Writer, place: number) => number;

export function writeImage(writer: Writer, { width, height, data }: Pixels, options: ImageOptions): number {
  return writer.struct(IMAGE, { ...options, size: [width, height], bytes: data });
}

/** A resource that never changes. */
export class Fixed<Kind extends string> extends Resource<Kind, never> {
  /** @internal */
  constructor(
    kind: Kind,
    private readonly recipe: Recipe,
    isPerRenderer = false,
  ) {
    super(kind, isPerRenderer);
  }

  /** @internal */
  protected create(writer: Writer): number {
    return writer.module.word(this.recipe);
  }
}

function recipeOf(
  picture: Picture,
  options: PictureOptions,
  make: (writer: Writer, image: number, place: number) => number,
): Recipe {
  check(IMAGE, options, "A picture");
  const pixels = pixelsOf(picture);
  return (writer, place) => make(writer, writeImage(writer, pixels, options), place);
}

/** A picture for a light to shine through, as its `cookie.image`. The light is dark where it is see-through. */
export class CookieImage extends Fixed<"CookieImage"> {
  constructor(picture: Picture, options: PictureOptions = {}) {
    super(
      "CookieImage",
      recipeOf(picture, options, (w, image, place) => w.module.exports.light2d_create_cookie_image(image, place)),
    );
  }
}

/** The shape that a silhouette casts: that of a picture's alpha, or of one frame of it. */
export class Cutout extends Fixed<"Cutout"> {
  constructor(picture: Picture, frame: AtlasFrameOptions = {}) {
    check(ATLAS_FRAME, frame);
    super(
      "Cutout",
      recipeOf(picture, {}, (w, image, place) =>
        w.module.exports.light2d_create_cutout(image, w.struct(ATLAS_FRAME, frame), place),
      ),
    );
  }
}

/** Light that was worked out beforehand, as `light2d bake` writes it. A directional one has its directions below its colours. */
export class Lightmap extends Fixed<"Lightmap"> {
  constructor(picture: Picture, { directional = false, ...options }: PictureOptions & { directional?: boolean } = {}) {
    super(
      "Lightmap",
      recipeOf(picture, options, (w, image, place) =>
        w.module.exports.light2d_create_lightmap(image, +directional, place),
      ),
    );
  }
}

/** The shape of an occluder that was traced or joined. */
export type Outline = Fixed<"Outline">;

/** A texture of the host's, which `Renderer.importTexture` gives, or an `ImageTexture`. */
export type Texture = Resource<"Texture">;

interface Patch {
  x: number;
  y: number;
  pixels: Pixels;
}

/** A texture that any renderer can draw with. It keeps its pixels, so that it outlasts a lost context. */
export class ImageTexture extends Resource<"Texture"> {
  private readonly pixels: Pixels;

  constructor(
    picture: Picture,
    private readonly options: PictureOptions = {},
  ) {
    super("Texture", true);
    check(IMAGE, options, "ImageTexture");
    this.pixels = pixelsOf(picture);
  }

  /** Loads an image in a browser. Give a normal map `{ kind: "normalMap" }`. */
  static async load(source: string | URL | Blob, options: PictureOptions = {}): Promise<ImageTexture> {
    return new ImageTexture(await loadPixels(source), options);
  }

  get width(): number {
    return this.pixels.width;
  }

  get height(): number {
    return this.pixels.height;
  }

  /** Replaces the part whose top left texel is at some place. */
  set(picture: Picture, x = 0, y = 0): void {
    const pixels = pixelsOf(picture);
    const { width, height, data } = pixels;
    if (x !== x >>> 0 || y !== y >>> 0 || x + width > this.width || y + height > this.height) {
      throw new RangeError(`${width} by ${height} texels at ${x}, ${y} are not within ${this.width} by ${this.height}`);
    }
    for (let row = 0; row < height; row++) {
      this.pixels.data.set(data.subarray(4 * width * row, 4 * width * (row + 1)), 4 * ((y + row) * this.width + x));
    }
    this.edit({ x, y, pixels } satisfies Patch);
  }

  /** Frees its memory on the GPU now, and not when it is collected. Layers of tiles that use it cannot be drawn after this. */
  unload(): void {
    this.forgetCopies();
  }

  /** @internal */
  protected create(writer: Writer): number {
    const { module, device } = writer;
    const options = { ...this.options, keepCopy: this.options.mipmaps ?? false };
    return module.word((w, place) =>
      module.exports.light2d_create_texture(device!.handle, writeImage(w, this.pixels, options), place),
    );
  }

  /** @internal */
  protected override update(writer: Writer, handle: number, patches: unknown[]): void {
    for (const { x, y, pixels } of patches as Patch[]) {
      writer.module.check(
        writer.module.exports.light2d_update_texture(handle, x, y, writeImage(writer, pixels, this.options)),
      );
    }
  }
}
