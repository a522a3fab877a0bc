/** A level, or your own sprite, under a light that follows the pointer. It needs no bundler. */

import { generateNormals, loadScene } from "../dist/extras/index.js";
import { ImageTexture, Light, Lighting, Material, Occluder, Renderer, loadPixels } from "../dist/index.js";

/**
 * @typedef {object} Show
 * @property {Lighting} lighting
 * @property {import("../dist/index.js").Paint} draw
 * @property {[number, number]} center
 * @property {[number, number]} size
 * @property {Material} [material] That of a sprite which was dropped.
 */

const HINT =
  "Move the pointer. Drop a sprite here, with its normal map as NAME_n.png if it has one. Nothing is uploaded.";
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const controls = /** @type {Record<string, HTMLInputElement>} */ (/** @type {unknown} */ (document.forms[0].elements));
const lamp = new Light({ shadows: true, falloff: "smooth", halfRadius: 0.35, intensity: 1.6 });
let pointer = [0.45, 0.45];

/** @param {unknown} message */
function say(message) {
  controls.status.value = message instanceof Error ? message.message : String(message);
}

/** @returns {Promise<Show>} */
async function loadLevel() {
  const { lighting, draw, bounds } = await loadScene(new URL("../../../docs/levels/crypt.tmx", import.meta.url));
  const [[left, top], [right, bottom]] = bounds ?? [
    [0, 0],
    [1, 1],
  ];
  lighting.add(lamp);
  return { lighting, draw, center: [(left + right) / 2, (top + bottom) / 2], size: [right - left, bottom - top] };
}

/**
 * @param {File[]} files
 * @returns {Promise<Show>}
 */
async function loadSprite(files) {
  const normalFile = files.find((file) => /[-_.](n|normals?)\.\w+$/i.test(file.name));
  const file = files.find((it) => it !== normalFile);
  if (!file) throw new Error("Drop the sprite together with its normal map.");
  const art = await loadPixels(file);
  const normals = normalFile ? await loadPixels(normalFile) : await generateNormals(art);
  const normalMap = new ImageTexture(normals, { kind: "normalMap" });
  const material = new Material({
    texture: new ImageTexture(art),
    normalMap,
    filter: art.width <= 128 ? "nearest" : "linear",
    wrap: 0.2,
    owner: 1,
  });
  const lighting = new Lighting({ ambient: 0x242838, lights: [lamp] });
  const side = Math.max(art.width, art.height);
  // It is lower than the lamp, which can then pass over it.
  lighting.add(Occluder.traced(art, { yDown: true, tolerance: 0.5 }, { owner: 1, selfShadow: true, height: side / 8 }));
  say(`${file.name} with ${normalFile?.name ?? "generated normals"}`);
  /** @type {Show["draw"]} */
  const draw = (it) => {
    it.sprite({ size: [40 * side, 40 * side], color: 0x9098a8 });
    it.sprite({ material });
  };
  return { lighting, draw, material, center: [0, 0], size: [2 * art.width, 2 * art.height] };
}

/**
 * @param {Renderer} renderer
 * @param {Show} show
 */
function drawFrame(renderer, { lighting, draw, center, size, material }) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const zoom = Math.min(width / size[0], height / size[1]) || 1;
  const camera = { center, zoom, yDown: true };
  [lamp.x, lamp.y] = renderer.pixelToWorld(camera, [pointer[0] * width, pointer[1] * height]);
  lamp.color = controls.color.value;
  lamp.radius = controls.reach.valueAsNumber * Math.max(...size);
  lamp.height = controls.height.valueAsNumber * lamp.radius;
  lamp.sourceRadius = controls.softness.valueAsNumber * lamp.radius;
  if (material) material.normalGreen = controls.greenDown.checked ? "down" : "up";
  lighting.bounce = controls.bounce.checked
    ? { reach: Math.max(...size) / 2, cell: (8 * devicePixelRatio) / zoom }
    : null;
  lighting.time = performance.now() / 1000;
  renderer.gl.clear(renderer.gl.COLOR_BUFFER_BIT);
  renderer.draw({ lighting, camera }, draw);
}

async function start() {
  const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext("webgl2", { alpha: false, antialias: false }));
  const [renderer, level] = await Promise.all([Renderer.create(gl, { keepState: false }), loadLevel()]);
  let show = level;
  const open = (/** @type {FileList | null | undefined} */ files) =>
    loadSprite([...(files ?? [])]).then((it) => (show = it), say);
  controls.files.addEventListener("change", () => open(controls.files.files));
  controls.level.addEventListener("click", () => ((show = level), say(HINT)));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => (event.preventDefault(), open(event.dataTransfer?.files)));
  canvas.addEventListener(
    "pointermove",
    (event) => (pointer = [event.offsetX / canvas.clientWidth, event.offsetY / canvas.clientHeight]),
  );
  say(HINT);
  for (;;) {
    await new Promise(requestAnimationFrame);
    try {
      drawFrame(renderer, show);
    } catch (error) {
      say(error);
    }
  }
}

start().catch(say);
