import { type Paint, TILE_FLIP_X, TileLayer, TileSet, init } from "light2d";
import { PhaserLighting, withWebGL2 } from "light2d/phaser";
import Phaser from "phaser";

import * as stage from "./stage";
import { FRAME, HEIGHT, WIDTH, expect, expectAlike, read, reference, whole } from "./stage";

const CONFIG = {
  width: WIDTH,
  height: HEIGHT,
  banner: false,
  audio: { noAudio: true },
  render: { pixelArt: true, preserveDrawingBuffer: true },
};

function boot(config: Phaser.Types.Core.GameConfig) {
  return new Promise<Phaser.Scene>((resolve) => {
    class Main extends Phaser.Scene {
      preload() {
        const [url, normalMap, embers] = [stage.colors, stage.normals, stage.embers].map((it) =>
          stage.canvasOf(it).toDataURL(),
        );
        this.load
          .spritesheet({ key: "atlas", url, normalMap, frameConfig: { frameWidth: FRAME } })
          .image("embers", embers);
      }
      create() {
        resolve(this);
      }
    }
    Object.assign(window, { game: new Phaser.Game({ ...config, scene: Main }) });
  });
}

async function start() {
  await init();
  const scene = await boot(withWebGL2(CONFIG));
  const lighting = PhaserLighting.create(scene);
  const camera = scene.cameras.main.setZoom(2).centerOn(1002, 503);
  const container = scene.add.container(30, 0).setDepth(2);
  stage.things.forEach(({ frame, x, y, scale, rotation, settings, glows }, index) => {
    const image = scene.add
      .image(x, y, "atlas", frame)
      .setScale(Math.abs(scale[0]), scale[1])
      .setFlipX(scale[0] < 0)
      .setRotation(rotation);
    if (index > 0) container.add(image.setX(x - 30));
    if (settings) lighting.setMaterial(image, { ...settings, emissiveMap: glows ? "embers" : null });
  });
  const draw = async () => (
    await new Promise((resolve) => scene.game.events.once("postrender", resolve)),
    lighting.isComplete
  );
  return {
    scene,
    camera,
    lighting,
    draw,
    gl: (scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer).gl as WebGL2RenderingContext,
  };
}

export async function spritesThroughAMovedCameraAResizeAndALostContext() {
  const { scene, gl, camera, lighting, draw } = await start();
  const lamp = stage.light(lighting);
  await whole(draw);
  await expectAlike("phaser", read(gl), await reference(lighting));

  scene.scale.resize(150, 170);
  camera.centerOn(998, 500).setRotation(Math.PI / 2);
  lamp.x -= 9;
  const moved = { sizeInPixels: [150, 170], center: [998, 500], rotation: -Math.PI / 2 } as const;
  await whole(draw);
  await expectAlike("phaser-turned", read(gl), await reference(lighting, moved));

  await stage.loseContext(gl, stage.nextFrame);
  await whole(draw);
  await expectAlike("phaser-restored", read(gl), await reference(lighting, moved));
}

export async function aTileMapADrawingAndACameraThatDrawsIntoATexture() {
  const { scene, gl, camera, lighting, draw } = await start();
  stage.light(lighting);
  const map = scene.make.tilemap({
    data: [
      [1, 2, -1],
      [2, -1, 0],
    ],
    tileWidth: FRAME,
    tileHeight: FRAME,
  });
  const layer = map
    .createLayer(0, map.addTilesetImage("atlas")!, 960, 490)!
    .setDepth(1) as Phaser.Tilemaps.TilemapLayer;
  layer.getTileAt(1, 0)!.flipX = true;
  layer.setCollision(1);
  lighting.addTiles(layer);
  expect(
    !lighting.lineOfSight([950, 495], [980, 495]) && lighting.lineOfSight([950, 510], [980, 510]),
    "the tiles are misplaced",
  );
  const rug: Paint = (canvas) => canvas.sprite({ material: stage.materialOf(2), x: 1020, y: 495, size: [32, 32] });
  lighting.drawing(rug).setDepth(1.5);

  const tiles = new TileLayer(
    new TileSet({ material: { ...stage.materialOf(0), region: undefined }, tileSize: [FRAME, FRAME] }),
    3,
    2,
    { x: 960, y: 490 },
  );
  tiles.setAll([2, 3 | TILE_FLIP_X, 0, 3, 0, 1]);
  const [floor, ...rest] = stage.things;
  const expected = await reference(
    lighting,
    {},
    (canvas) => (stage.drawThings(canvas, [floor]), canvas.tiles(tiles), rug(canvas), stage.drawThings(canvas, rest)),
  );
  await whole(draw);
  await expectAlike("phaser-tiles", read(gl), expected);

  camera.filters!.internal.addColorMatrix();
  await draw();
  await expectAlike("phaser-texture", read(gl), expected);
}

export async function inWhiteLightEachKindOfObjectIsAsPhaserDrawsIt() {
  const { scene, gl, lighting, draw } = await start();
  lighting.ambient = 0xffffff;
  lighting.setMaterial((scene.children.list[0] as Phaser.GameObjects.Container).list.at(-1)!, {});
  const { add } = scene;
  const blitter = add.blitter(955, 475, "atlas");
  blitter.create(0, 0, 3);
  const particles = add.particles(1040, 505, "atlas", {
    frame: 1,
    speed: 0,
    lifespan: 1e9,
    emitting: false,
    tint: 0xff8080,
  });
  particles.explode(1);
  const objects = [
    add.image(990, 490, "atlas", 3).setTint(0x80ff40, 0xff0000, 0x0000ff, 0xffffff).setAlpha(0.6).setRotation(0.4),
    add.image(1000, 505, "atlas", 1).setBlendMode(Phaser.BlendModes.ADD),
    add.text(1015, 475, "Hi", { color: "#004000" }),
    add.tileSprite(975, 505, 36, 12, "atlas", 2).setTilePosition(5, 3),
    add.nineslice(1005, 526, "atlas", 2, 30, 12, 4, 4, 4, 4),
    blitter,
    particles,
  ];
  for (const object of objects) object.setDepth(3);
  // A second camera, with a viewport of its own.
  scene.cameras.add(130, 80, 60, 44).centerOn(1000, 500);
  await lighting.warmUp();
  await whole(draw);
  await draw();
  const lit = read(gl);
  lighting.enabled = false;
  await draw();
  await expectAlike("phaser-white", lit, read(gl));

  Object.assign(lighting, { enabled: true, ambient: 0 });
  await draw();
  const shown = read(gl).data.filter((byte, at) => at % 4 === 0 && byte > 0).length;
  expect(shown > 0 && shown <= 4 * 256 + 256, `${shown} pixels show in the dark`);
}

export async function whatCannotBeLitIsSaidOnce() {
  const { scene, draw } = await start();
  scene.add.rectangle(1000, 500, 9, 9, 0xffffff);
  const warnings = await stage.warningsOf(async () => (await draw(), await draw()));
  expect(warnings.length === 1 && warnings[0].includes("a Rectangle is drawn unlit"), String(warnings));
  const old = await boot({ ...CONFIG, type: Phaser.WEBGL });
  await stage.expectFailure(() => PhaserLighting.create(old), /draws with WebGL 1. Pass its config through withWebGL2/);
}
