// One scene that each engine draws with its own sprites, and the CPU renderer's picture of it.

import {
  type CameraOptions,
  type Canvas,
  ImageTexture,
  Light,
  type Lighting,
  type MaterialOptions,
  Occluder,
  type Paint,
  type Pixels,
  Sun,
} from "light2d";
import { CpuRenderer } from "light2d/extras";

export const [WIDTH, HEIGHT] = [192, 128];
export const FRAME = 16;

function paint(width: number, height: number, texel: (x: number, y: number) => number[]): ImageData {
  const bytes = Array.from({ length: width * height }, (_, at) => texel(at % width, Math.floor(at / width)));
  return new ImageData(Uint8ClampedArray.from(bytes.flat()), width, height);
}

/** Four frames in a row. No frame is its own mirror image, and the last has a clear corner. */
export const colors = paint(4 * FRAME, FRAME, (x, y) => [
  250 - 3 * x,
  130 + 7 * y,
  110 + 2 * x,
  x >= 58 && y < 6 ? 0 : 255,
]);
export const normals = paint(4 * FRAME, FRAME, (x, y) => [70 + 9 * (x % FRAME), 200 - 8 * y - x / 2, 215, 255]);
export const embers = paint(4 * FRAME, FRAME, (x, y) => [x % 4 === 0 ? 160 : 0, y % 4 === 0 ? 60 : 0, 0, 255]);

export function canvasOf(image: ImageData): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")!.putImageData(image, 0, 0);
  return canvas;
}

export interface Thing {
  frame: number;
  x: number;
  y: number;
  scale: [number, number];
  rotation: number;
  settings?: Pick<MaterialOptions, "lit" | "upright" | "specular" | "emissive" | "wrap">;
  glows?: boolean;
}

export const things: Thing[] = [
  { frame: 0, x: 1000, y: 500, scale: [16, 16], rotation: 0 },
  { frame: 1, x: 970, y: 485, scale: [1, 1], rotation: 0 },
  { frame: 1, x: 990, y: 485, scale: [-1, 1], rotation: 0 },
  { frame: 2, x: 1010, y: 485, scale: [1, -1], rotation: 0, settings: { specular: 0x808080 } },
  { frame: 3, x: 1016, y: 492, scale: [1, 1], rotation: Math.PI / 2 },
  { frame: 3, x: 1035, y: 490, scale: [1, 1], rotation: 0, settings: { lit: false } },
  { frame: 2, x: 975, y: 518, scale: [1, 1], rotation: 0, settings: { upright: { foot: 8 }, wrap: 0.3 } },
  { frame: 2, x: 1030, y: 520, scale: [1, 1], rotation: 0, settings: { emissive: 0xffffff }, glows: true },
];

export function light(lighting: Lighting): Light {
  lighting.ambient = 0x303048;
  lighting.add(Occluder.rectangle(4, 10, { x: 1012, y: 510 }));
  lighting.add(new Sun({ direction: 2, intensity: 0.1 }));
  lighting.add(new Light({ x: 960, y: 530, radius: 70, color: "deepskyblue", cone: { direction: -0.7 } }));
  return lighting.add(
    new Light({ x: 1000, y: 505, radius: 80, height: 14, color: 0xffc070, shadows: true, sourceRadius: 2 }),
  );
}

const maps = {
  texture: new ImageTexture(colors),
  normalMap: new ImageTexture(normals, { kind: "normalMap" }),
  filter: "nearest",
} as const;
const emissiveMap = new ImageTexture(embers);

export const materialOf = (frame: number): MaterialOptions => ({ ...maps, region: [frame * FRAME, 0, FRAME, FRAME] });

export const drawThings = (canvas: Canvas, some = things): void => {
  for (const { frame, x, y, scale, rotation, settings, glows } of some) {
    const material = { ...materialOf(frame), ...settings, emissiveMap: glows ? emissiveMap : null };
    canvas.sprite({ material, x, y, rotation, size: [FRAME * scale[0], FRAME * scale[1]] });
  }
};

export const CAMERA = {
  sizeInPixels: [WIDTH, HEIGHT],
  center: [1002, 503],
  zoom: 2,
  yDown: true,
} satisfies CameraOptions;

export async function reference(
  lighting: Lighting,
  camera: CameraOptions = {},
  draw: Paint = drawThings,
): Promise<Pixels> {
  return (await CpuRenderer.create()).render({ lighting, camera: { ...CAMERA, ...camera } }, draw);
}

/** What the bound framebuffer holds. */
export function read(
  gl: WebGL2RenderingContext,
  width = gl.drawingBufferWidth,
  height = gl.drawingBufferHeight,
): Pixels {
  const [rows, data] = [new Uint8Array(4 * width * height), new Uint8Array(4 * width * height)];
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rows);
  for (let y = 0; y < height; y++)
    data.set(rows.subarray(4 * width * y, 4 * width * (y + 1)), 4 * width * (height - 1 - y));
  expect(gl.getError() === gl.NO_ERROR, "WebGL has an error");
  return { width, height, data };
}

export function expect(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Error(message);
}

export async function expectFailure(work: () => unknown, pattern: RegExp): Promise<void> {
  const message = await (async () => work())().then(() => "it succeeded", String);
  expect(pattern.test(message), `"${message}" does not match ${pattern}`);
}

declare function savePicture(name: string, url: string): Promise<void>;

/** Holds a picture to 2 steps of another, but for a share of its pixels. Both are saved, side by side. */
export async function expectAlike(name: string, actual: Pixels, expected: Pixels, share = 0): Promise<void> {
  const { width, height } = expected;
  expect(actual.width === width && actual.height === height, `${name} is ${actual.width} by ${actual.height}`);
  const both = canvasOf(new ImageData(2 * width, height));
  [actual, expected].forEach(({ data }, side) =>
    both.getContext("2d")!.putImageData(new ImageData(Uint8ClampedArray.from(data), width), side * width, 0),
  );
  await savePicture(name, both.toDataURL());
  const isOff = (at: number) =>
    [0, 1, 2].some((it) => Math.abs(actual.data[4 * at + it] - expected.data[4 * at + it]) > 2);
  const off = Array.from({ length: width * height }, (_, at) => at).filter(isOff).length;
  expect(new Set(expected.data).size > 40, `${name} is too plain to show anything`);
  expect(off <= share * width * height, `${off} pixels of ${name} are off`);
}

export const nextFrame = () => new Promise(requestAnimationFrame);

/** Draws until nothing is missing. */
export async function whole(draw: () => boolean | Promise<boolean>): Promise<void> {
  while (!(await draw())) await nextFrame();
}

/** Loses a context, does something meanwhile, and has it restored. */
export async function loseContext(gl: WebGL2RenderingContext, meanwhile: () => unknown): Promise<void> {
  const event = (name: string) =>
    new Promise((resolve) => gl.canvas.addEventListener(name, () => setTimeout(resolve), { once: true }));
  const extension = gl.getExtension("WEBGL_lose_context")!;
  extension.loseContext();
  await Promise.all([meanwhile(), event("webglcontextlost")]);
  await meanwhile();
  extension.restoreContext();
  await event("webglcontextrestored");
  gl.getError();
}

/** Counts the calls that wait for the compiler: those that ask about a program before it has said that it is done. */
export function countWaits(gl: WebGL2RenderingContext): () => number {
  const [done, getProgramParameter] = [new WeakSet<WebGLProgram>(), gl.getProgramParameter.bind(gl)];
  const { COMPLETION_STATUS_KHR = 0x91b1 } = gl.getExtension("KHR_parallel_shader_compile") ?? {};
  let waits = 0;
  gl.getProgramParameter = (program, name) => {
    const value = getProgramParameter(program, name);
    if (name === COMPLETION_STATUS_KHR && value) done.add(program);
    else if (name !== COMPLETION_STATUS_KHR && !done.has(program)) waits++;
    return value;
  };
  return () => waits;
}

/** SwiftShader has no parallel compiler. This stands in for one that takes some polls, so that the path of real GPUs is tried. */
export function slowCompiler(gl: WebGL2RenderingContext): void {
  const NAME = "KHR_parallel_shader_compile";
  const extension = { COMPLETION_STATUS_KHR: 0x91b1 };
  const [getExtension, supported, getProgramParameter] = [
    gl.getExtension.bind(gl),
    gl.getSupportedExtensions()!,
    gl.getProgramParameter.bind(gl),
  ];
  const firstAsked = new WeakMap<WebGLProgram, number>();
  let frames = 0;
  const count = () => (frames++, requestAnimationFrame(count));
  count();
  Object.assign(gl, {
    getExtension: (name: string) => (name === NAME ? extension : getExtension(name)),
    getSupportedExtensions: () => [...supported, NAME],
    getProgramParameter(program: WebGLProgram, name: number) {
      if (name !== extension.COMPLETION_STATUS_KHR) return getProgramParameter(program, name);
      if (!firstAsked.has(program)) firstAsked.set(program, frames);
      return frames > firstAsked.get(program)! + 3;
    },
  });
}

/** The warnings of light2d's during some work. */
export async function warningsOf(work: () => unknown): Promise<string[]> {
  const [warn, lines] = [console.warn, [] as string[]];
  console.warn = (line) => lines.push(String(line));
  await work();
  console.warn = warn;
  return lines.filter((line) => line.startsWith("light2d"));
}
