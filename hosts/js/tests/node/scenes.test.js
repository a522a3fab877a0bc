import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { ImageTexture, Light, Lighting, TILE_FLIP_X, TileLayer, TileSet } from "light2d";
import { CpuRenderer, generateNormals, loadScene } from "light2d/extras";
import { PNG } from "pngjs";

const root = pathToFileURL(`${process.env.LIGHT2D_ROOT}/`);
const samples = new URL("crates/light2d-scene/tests/format-1/", root);
const renderer = await CpuRenderer.create();

// These files use every key, so each field of each struct crosses both ways.
for (const name of readdirSync(samples).filter((it) => it.endsWith(".json"))) {
  test(`${name} gives the picture that it does in Rust`, async (t) => {
    t.mock.method(console, "warn", () => {});
    const scene = await loadScene(new URL(name, samples));
    // In Rust, lights are steady until they are given a time.
    for (const light of scene.lighting.lights) light.flicker = light.pulse = null;
    const { data } = renderer.render(scene, scene.draw);
    const expected = PNG.sync.read(readFileSync(new URL(name.replace(".json", ".expected.png"), samples))).data;
    assert.equal(data.length, expected.length);
    assert.equal(data.filter((byte, at) => Math.abs(byte - expected[at]) > 1).length, 0);
  });
}

test("a level has its layers, objects and lights, with or without its art", async () => {
  const url = new URL("docs/levels/crypt.tmx", root);
  const [whole, bare] = await Promise.all([loadScene(url), loadScene(url, { art: false })]);
  assert.ok(whole.layers.some((layer) => layer.name === "Props" && layer.tiles.length === 1));
  assert.deepEqual(bare.layers, []);
  const start = whole.objects.find((it) => it.name === "start");
  const [fog, look] = [{}, { exposure: 0 }];
  const other = new Lighting({ fog, look, ambient: 0x102030 });
  bare.applyTo(other);
  bare.applyTo(other);
  // The level sets a tone map, and says nothing of fog.
  assert.ok(other.fog === fog && other.look.toneMap === "neutral");
  await (await import("light2d")).init();
  assert.ok(other.lights.length > 3 && other.occluders.size > 0);
  assert.deepEqual(other.lightAt(start), whole.lighting.lightAt(start));
  bare.removeFrom(other);
  assert.deepEqual([other.lights.length, other.occluders.size, other.ambient, other.look], [0, 0, 0x102030, look]);
});

test("a file that is missing or damaged is named", async () => {
  await assert.rejects(loadScene(new URL("nowhere.tmx", root)), /nowhere.tmx: there is no such file/);
  await assert.rejects(loadScene("level.tmx"), /no URL/);
  const files = {
    "a/b.json": '{"version": 1, "size": [8, 8], "sprites": [{"texture": "gone #1.png"}]}',
    "bad.json": "{",
  };
  const readFile = (path) => (path in files ? new TextEncoder().encode(files[path]) : null);
  await assert.rejects(loadScene("a/b.json", { readFile }), /gone #1.png/);
  await assert.rejects(loadScene("bad.json", { readFile }), /bad.json.*line 1/);
});

test("edits of textures and tiles reach a renderer that has drawn them", () => {
  const texels = (...reds) => ({
    width: reds.length,
    height: 1,
    data: Uint8Array.from(reds.flatMap((red) => [red, 0, 0, 255])),
  });
  const texture = new ImageTexture(texels(10, 20, 30, 40));
  const set = new TileSet(
    { material: { texture, filter: "nearest" }, tileSize: [2, 1] },
    {
      1: [
        [1, 1],
        [0, 1],
      ],
    },
  );
  const layer = new TileLayer(set, 2, 1, { x: -2, y: -0.5, tileSize: [2, 1] });
  const lighting = new Lighting({ ambient: 0xffffff });
  const reds = () =>
    Array.from(
      renderer
        .render({ lighting, camera: { sizeInPixels: [4, 1], yDown: true } }, (it) => it.tiles(layer))
        .data.filter((_, at) => at % 4 === 0),
    );
  layer.setAll([2, 0]);
  assert.deepEqual(reds(), [30, 40, 0, 0]);
  layer.set(1, 0, 1 | TILE_FLIP_X);
  texture.set(texels(99), 3, 0);
  assert.deepEqual(reds(), [30, 99, 20, 10]);
  lighting.time = 1.5;
  assert.deepEqual(reds(), [10, 20, 20, 10]);
  layer.set(0, 0, 77);
  assert.throws(reds, /76/);
});

test("generated normals turn a disc into a ball", async () => {
  const inside = (at) => Math.hypot((at % 16) - 7.5, Math.floor(at / 16) - 7.5) < 7;
  const art = {
    width: 16,
    height: 16,
    data: Uint8Array.from({ length: 1024 }, (_, at) => (inside(at >> 2) ? 255 : 0)),
  };
  const material = {
    texture: new ImageTexture(art),
    normalMap: new ImageTexture(await generateNormals(art, { width: 1 }), { kind: "normalMap" }),
  };
  const lighting = new Lighting({ lights: [new Light({ x: 40, height: 5, radius: 400 })] });
  const { data } = renderer.render({ lighting, camera: { sizeInPixels: [16, 16] } }, (canvas) =>
    canvas.sprite({ material }),
  );
  assert.ok(data[4 * (8 * 16 + 13)] > data[4 * (8 * 16 + 2)] + 100);
});
