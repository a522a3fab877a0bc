import { CookieImage, Light, type Paint } from "light2d";
import { PixiLighting } from "light2d/pixi";
import * as PIXI from "pixi.js";

import * as stage from "./stage";
import { FRAME, HEIGHT, WIDTH, expect, expectAlike, read, reference, whole } from "./stage";

const textureOf = (image: ImageData) =>
  new PIXI.Texture({ source: new PIXI.CanvasSource({ resource: stage.canvasOf(image), scaleMode: "nearest" }) });

async function start(options: Partial<PIXI.WebGLOptions> = {}) {
  const renderer = new PIXI.WebGLRenderer();
  await renderer.init({ width: WIDTH, height: HEIGHT, antialias: false, preserveDrawingBuffer: true, ...options });
  const [atlas, normalMap, emissiveMap] = [stage.colors, stage.normals, stage.embers].map(textureOf);
  const frameOf = (frame: number) =>
    new PIXI.Texture({ source: atlas.source, frame: new PIXI.Rectangle(frame * FRAME, 0, FRAME, FRAME) });
  const root = new PIXI.Container();
  const world = root.addChild(
    new PIXI.Container({ pivot: { x: 1002, y: 503 }, x: WIDTH / 2, y: HEIGHT / 2, scale: 2 }),
  );
  // Some are in a render group of their own, which has moved.
  const group = new PIXI.Container({ isRenderGroup: true, x: 30 });
  const lighting = await PixiLighting.create(renderer, world);
  lighting.setMaterial(atlas, { normalMap });
  stage.things.forEach(({ frame, x, y, scale, rotation, settings, glows }, index) => {
    const parent = index < 4 ? world : group;
    const sprite = parent.addChild(
      new PIXI.Sprite({ texture: frameOf(frame), anchor: 0.5, x: x - (index < 4 ? 0 : 30), y, rotation }),
    );
    sprite.scale.set(...scale);
    if (settings) lighting.setMaterial(sprite, { ...settings, normalMap, emissiveMap: glows ? emissiveMap : null });
  });
  world.addChild(group);
  const draw = () => (renderer.render(root), lighting.isComplete);
  return { renderer, gl: renderer.gl, root, world, lighting, draw, frameOf, atlas, normalMap };
}

export async function spritesThroughAMovedCameraAResizeAndALostContext() {
  const { renderer, gl, world, lighting, draw } = await start();
  const lamp = stage.light(lighting);
  await whole(draw);
  await expectAlike("pixi", read(gl), await reference(lighting));

  renderer.resize(150, 170);
  world.position.set(75, 85);
  world.rotation = Math.PI / 2;
  lamp.x -= 9;
  const camera = { sizeInPixels: [150, 170], rotation: -Math.PI / 2 } as const;
  await whole(draw);
  await expectAlike("pixi-turned", read(gl), await reference(lighting, camera));

  await stage.loseContext(gl, () => {});
  await whole(draw);
  await expectAlike("pixi-restored", read(gl), await reference(lighting, camera));
}

export async function aRenderTextureAFilterAndADrawingWithAGlow() {
  const { renderer, gl, root, world, lighting, draw } = await start();
  stage.light(lighting);
  const rug: Paint = (canvas) => canvas.sprite({ material: stage.materialOf(2), x: 990, y: 495, size: [32, 32] });
  world.addChildAt(lighting.drawing(rug), 1);
  const [floor, ...rest] = stage.things;
  const expected = await reference(
    lighting,
    {},
    (canvas) => (stage.drawThings(canvas, [floor]), rug(canvas), stage.drawThings(canvas, rest)),
  );

  const target = PIXI.RenderTexture.create({ width: WIDTH, height: HEIGHT });
  await whole(() => (renderer.render({ container: root, target }), lighting.isComplete));
  const { pixels } = renderer.extract.pixels(target);
  await expectAlike("pixi-texture", { width: WIDTH, height: HEIGHT, data: pixels }, expected);

  world.filters = [new PIXI.AlphaFilter({ alpha: 1 })];
  draw();
  await expectAlike("pixi-filter", read(gl), expected);

  const brightness = () => [...read(gl).data].reduce((sum, byte) => sum + byte, 0);
  const mist = lighting.add(new Light({ x: 1000, y: 500, radius: 30, color: 0x0000ff }));
  await whole(draw);
  const before = brightness();
  mist.glow = 1;
  await whole(draw);
  expect(brightness() > 1.02 * before, "there is no glow");
}

export async function aTilingSpriteRepeatsItsNormalsAndACookieIsUpright() {
  const { gl, world, lighting, draw, atlas, normalMap } = await start();
  const lamp = stage.light(lighting);
  lamp.cookie = { image: new CookieImage(stage.colors), size: [120, 60] };
  world.removeChildren();
  world.addChild(new PIXI.TilingSprite({ texture: atlas, x: 954, y: 471, width: 96, height: 64 }));
  await whole(draw);
  const lit = read(gl);
  lamp.cookie.yDown = true;
  const material = { ...stage.materialOf(0), region: undefined, repeat: { times: [1.5, 4] } } as const;
  const paint: Paint = (canvas) => canvas.sprite({ material, x: 1002, y: 503, size: [96, 64] });
  await expectAlike("pixi-tiling", lit, await reference(lighting, {}, paint));

  await stage.expectFailure(
    () => lighting.setMaterial(atlas, { normalMap: "n.png" as never }),
    /engine's own textures/,
  );
  normalMap.destroy(true);
  expect(/destroyed or unloaded/.test(String(await stage.warningsOf(draw))), "a destroyed map gave no warning");
}

export async function aPictureThatAPackerHasTurned() {
  const { gl, world, lighting, draw, atlas } = await start();
  stage.light(lighting);
  const texture = new PIXI.Texture({
    source: atlas.source,
    frame: new PIXI.Rectangle(16, 0, 16, 8),
    orig: new PIXI.Rectangle(0, 0, 8, 16),
    rotate: 2,
  });
  world.addChild(new PIXI.Sprite({ texture, anchor: 0.5, x: 990, y: 510, scale: 2 }));
  await whole(draw);
  const material = { ...stage.materialOf(0), frame: { region: [16, 0, 8, 16], turn: "clockwise" } } as const;
  const paint: Paint = (canvas) => (
    stage.drawThings(canvas),
    canvas.sprite({ material, x: 990, y: 510, size: [16, 32] })
  );
  await expectAlike("pixi-packed", read(gl), await reference(lighting, {}, paint));
}

export async function inWhiteLightEachKindOfObjectIsAsPixiDrawsIt() {
  const { gl, root, world, lighting, draw, frameOf } = await start({ resolution: 2 });
  lighting.ambient = 0xffffff;
  const place = <T extends PIXI.Container>(object: T, x: number, y: number) => (
    object.position.set(x, y),
    world.addChild(object)
  );
  place(new PIXI.Sprite({ texture: frameOf(3), tint: 0x80ff40, alpha: 0.6, rotation: 0.4 }), 990, 490);
  place(new PIXI.Sprite({ texture: frameOf(1), blendMode: "add", roundPixels: true }), 1000.3, 500.3);
  place(new PIXI.Graphics().circle(0, 0, 7).fill(0x2040ff), 965, 500);
  place(new PIXI.Text({ text: "Hi", style: { fontSize: 14, fill: 0x004000 } }), 1020, 500);
  place(
    new PIXI.NineSliceSprite({
      texture: frameOf(2),
      leftWidth: 4,
      rightWidth: 4,
      topHeight: 4,
      bottomHeight: 4,
      width: 30,
      height: 10,
    }),
    985,
    522,
  );
  place(new PIXI.Sprite({ texture: frameOf(0), tint: 0xff0000 }), 958, 474).mask = place(
    new PIXI.Graphics().circle(0, 0, 6).fill(0),
    966,
    482,
  );
  place(new PIXI.Sprite({ texture: frameOf(0), tint: 0x00ff00 }), 1030, 474).mask = place(
    new PIXI.Sprite(frameOf(3)),
    1026,
    474,
  );
  place(
    new PIXI.Container({ children: [new PIXI.Sprite(frameOf(1))], filters: [new PIXI.BlurFilter({ strength: 2 })] }),
    1005,
    474,
  );
  place(
    new PIXI.Container({ children: [new PIXI.Sprite(frameOf(2))], isRenderGroup: true, alpha: 0.5, tint: 0x8080ff }),
    955,
    515,
  );
  place(new PIXI.Container({ children: [new PIXI.Sprite(frameOf(0))] }), 1012, 512).cacheAsTexture(true);
  root.addChild(new PIXI.Sprite(frameOf(1)));
  lighting.setMaterial(world.children[4].children.at(-1)!, {});
  await whole(draw);
  const lit = read(gl);
  lighting.enabled = false;
  draw();
  await expectAlike("pixi-white", lit, read(gl));

  // In the dark, only what is unlit or outside the world shows.
  Object.assign(lighting, { enabled: true, ambient: 0 });
  draw();
  const { data } = read(gl);
  const shown = data.filter((byte, at) => at % 4 === 0 && byte > 0).length;
  expect(shown > 4 * 256 && shown <= 4 * 256 + 16 * 256, `${shown} pixels show`);
}

export async function whatCannotBeLitIsSaidOnce() {
  const { world, draw, frameOf } = await start();
  world.addChild(new PIXI.ParticleContainer({ particles: [new PIXI.Particle(frameOf(0))] }));
  const warnings = await stage.warningsOf(() => (draw(), draw()));
  expect(String(warnings) === "light2d: a ParticleContainer is drawn unlit", String(warnings));
  await stage.expectFailure(() => start({ preferWebGLVersion: 1 }), /this one is WebGL 1/);
  await stage.expectFailure(
    () => PixiLighting.create(new PIXI.WebGPURenderer(), world),
    /not webgpu.*preference: "webgl"/,
  );
}
