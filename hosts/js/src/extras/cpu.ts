/** Pictures that are made without a GPU. */

import { Canvas, type Paint } from "../canvas.js";
import { check } from "../check.js";
import { Device } from "../device.js";
import { newFrameCopy } from "../frame.js";
import type { CameraOptions, NormalOptions, SurfaceOptions } from "../generated/fields.js";
import { NORMAL_OPTIONS } from "../generated/structs.js";
import { type Lighting, colorsIn, writeSurfaces } from "../lighting.js";
import { writeImage } from "../pictures.js";
import { type Picture, type Pixels, pixelsOf } from "../pixels.js";
import { type Color, type Point, type Rgba, pair } from "../values.js";
import type { Writer } from "../writer.js";
import { extras } from "./load.js";

/** What the CPU renderer shows. */
export interface CpuView {
  lighting: Lighting;
  camera: CameraOptions & { sizeInPixels: Point };
  /** Default: black. */
  background?: Color;
}

const devices = new FinalizationRegistry<Device>((device) => device.close());

/** Draws the same pictures with no GPU, also in Node: for tests, thumbnails and servers. It is too slow for play. */
export class CpuRenderer {
  private readonly frame = newFrameCopy();

  private constructor(private readonly device: Device) {
    devices.register(this, device);
  }

  static async create(): Promise<CpuRenderer> {
    const module = await extras();
    return new CpuRenderer(
      new Device(
        module,
        module.word((_, place) => module.exports.light2d_create_cpu_renderer(place)),
      ),
    );
  }

  /** A picture, as sRGB with alpha. */
  render(view: CpuView, paint?: Paint): Pixels {
    const [width, height] = pair(view.camera.sizeInPixels);
    const size = 4 * width * height;
    const bytes = this.withFrame(view, paint, size, (w, frame, place) => {
      const background = w.allocate(16);
      w.color(background, view.background ?? 0);
      return w.module.exports.light2d_render_pixels(this.device.handle, frame, background, place, size);
    });
    return { width, height, data: new Uint8ClampedArray(bytes) };
  }

  /** The bounce light at each of some points, to add to `Lighting.lightAt`. Its alpha is 0 outside what the camera covers. */
  bounceLightAt(view: CpuView, points: readonly Point[], surface: SurfaceOptions = {}, paint?: Paint): Rgba[] {
    const ask = (w: Writer, frame: number, place: number): number =>
      w.module.exports.light2d_bounce_light_at(
        this.device.handle,
        frame,
        writeSurfaces(w, points, surface),
        points.length,
        place,
      );
    return colorsIn(this.withFrame(view, paint, 16 * points.length, ask));
  }

  private withFrame(
    view: CpuView,
    paint: Paint | undefined,
    size: number,
    call: (w: Writer, frame: number, place: number) => number,
  ): ArrayBuffer {
    return this.device.module.filled(size, (writer, place) => {
      writer.device = this.device;
      const frame = this.frame.handleIn(writer);
      Canvas.build(writer, frame, view.camera, view.lighting, paint);
      return call(writer, frame, place);
    });
  }
}

/** Makes a normal map for art that has none. */
export async function generateNormals(art: Picture, options: NormalOptions = {}): Promise<Pixels> {
  check(NORMAL_OPTIONS, options);
  const [pixels, module] = [pixelsOf(art), await extras()];
  const size = pixels.data.length;
  const generate = (w: Writer, place: number): number =>
    module.exports.light2d_generate_normals(writeImage(w, pixels, {}), w.struct(NORMAL_OPTIONS, options), place, size);
  return { width: pixels.width, height: pixels.height, data: new Uint8ClampedArray(module.filled(size, generate)) };
}
