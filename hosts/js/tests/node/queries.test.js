import assert from "node:assert/strict";
import { test } from "node:test";

import { FogMemory, FrameBudget, Light, Light2dError, Lighting, Occluder, Sun, Viewer, init, kelvin } from "light2d";

const near = (actual, expected, tolerance = 1e-3) =>
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);

test("a question before the library has loaded says what to do", async () => {
  assert.throws(() => new Lighting().lightAt([0, 0]), /await init/);
  await assert.rejects(init(new URL("./missing.wasm", import.meta.url)), /is not at file:.*missing.wasm/);
  await assert.rejects(init(Buffer.from("\0asm\x01\0\0\0")), { status: "badFile", message: /is not light2d.wasm/ });
  await assert.rejects(init(Buffer.from("\0asm\x01\0\0\0\0\x09")), { status: "badFile", message: /is damaged/ });
  await init();
});

test("a light is half as bright at its half radius, and follows its fields", () => {
  const lighting = new Lighting({ ambient: [0.1, 0, 0] });
  const lamp = lighting.add(new Light({ radius: 100, color: "#ff8000" }));
  // The sRGB byte 128 is 0.2159 in linear light.
  lighting.lightAt([50, 0]).forEach((channel, index) => near(channel, [0.6, 0.2159 / 2, 0, 1][index]));
  Object.assign(lamp, { x: 50, color: 0x0000ff, intensity: 2 });
  near(lighting.lightAt({ x: 50, y: 0 })[2], 2);
  lamp.cone = { direction: Math.PI / 2, inner: 0.5, outer: 1 };
  assert.deepEqual(
    lighting
      .lightsAt([
        [50, 50],
        [50, -50],
      ])
      .map((it) => Math.round(it[2])),
    [1, 0],
  );
  lighting.colorSpace = "gamma";
  lamp.color = 0x808080;
  near(lighting.lightAt([50, 50])[2], 128 / 255);
  lighting.remove(lamp);
  near(lighting.lightAt([50, 50])[2], 0);
  assert.ok(kelvin(1900)[0] > 4 * kelvin(1900)[2]);
});

test("occluders are followed as they move, change, break and go", () => {
  const lighting = new Lighting();
  const lamp = lighting.add(new Light({ shadows: true }));
  const isClear = () => lighting.lineOfSight([0, 0], [100, 0]);
  const wall = lighting.add(Occluder.rectangle(10, 40, { x: 50 }));
  assert.deepEqual([isClear(), lighting.visibilityOf(lamp, [100, 0])], [false, 0]);
  wall.y = 30;
  assert.deepEqual([isClear(), lighting.visibilityOf(lamp, [100, 0])], [true, 1]);
  wall.size = [10, 80];
  assert.equal(isClear(), false);
  assert.equal(lighting.visibilityOf(new Sun({ shadows: true }), [100, 0]), 0);
  lighting.remove(wall);
  wall.y = 0;
  assert.equal(isClear(), true);

  const rock = lighting.add(Occluder.tiles([[0, 1, 0]], [20, 20], { x: 20, y: -10 }));
  assert.equal(isClear(), false);
  rock.setSolid(1, 0, false);
  assert.equal(isClear(), true);
  rock.setSolid(2, 0, true);
  assert.equal(isClear(), false);
  assert.throws(() => rock.setSolid(3, 0, true), /no tile at 3, 0/);
});

test("traced and joined shapes lie where they are put", () => {
  // Only the top left of four texels is opaque.
  const corner = { width: 2, height: 2, data: Uint8Array.from({ length: 16 }, (_, at) => (at < 4 ? 255 : 0)) };
  const blocks = (occluder, y) => {
    const lighting = new Lighting();
    lighting.add(occluder);
    return !lighting.lineOfSight([-50, y], [50, y]);
  };
  const [up, down] = [false, true].map((yDown) => Occluder.traced(corner, { yDown, tolerance: 0 }, { y: 10 }));
  assert.deepEqual(
    [blocks(up, 10.5), blocks(up, 9.5), blocks(down, 10.5), blocks(down, 9.5)],
    [true, false, false, true],
  );
  const both = Occluder.joined([Occluder.circle(3, { y: 5 }), Occluder.rectangle(4, 4, { y: 8 })]);
  assert.deepEqual(
    [1, 3, 9, 11].map((y) => blocks(both, y)),
    [false, true, true, false],
  );
});

test("fog remembers what its viewers saw, and that can be saved", () => {
  const grid = { x: -100, y: -100, columns: 20, rows: 20, cellSize: 10 };
  const memory = new FogMemory(grid);
  const lighting = new Lighting({ fog: { memory } });
  const eyes = lighting.add(new Viewer({ x: -50, range: 40 }));
  lighting.reveal();
  eyes.x = 50;
  assert.deepEqual(
    [lighting.seen([-50, 0]), lighting.seen([50, 0]), memory.known([-50, 0]), memory.known([50, 0])],
    [0, 1, 1, 0],
  );
  const restored = new FogMemory(grid);
  restored.restore(memory.save());
  assert.deepEqual([restored.known([-50, 0]), restored.known([50, 0])], [1, 0]);
  for (const [x, y] of lighting.visibilityPolygon(eyes)) near(Math.hypot(x - 50, y), 40, 2.1);
});

test("a wrong option is named where its object is made", () => {
  assert.throws(() => new Light({ radus: 3 }), /Light has no option "radus". It has: x, y, radius/);
  assert.throws(() => new Light({ radius: "3" }), /Light.radius must be a number/);
  assert.throws(() => new Light({ cone: { wide: 1 } }), /Light.cone has no option "wide"/);
  assert.throws(() => new Light({ falloff: "soft" }), /must be one of "twoSlopes", "smooth"/);
  assert.throws(() => new Light({ color: "peach" }), /"peach" is no hex colour/);
  assert.throws(() => new Light({ cookie: { image: {} } }), /must be a light2d CookieImage/);
  assert.throws(() => Object.assign(new Lighting(), { bounce: true }).lightAt([0, 0]), /bounce must be an object/);
  assert.throws(() => new Lighting({ ambient: 0.2 }), /must be a code like/);
  assert.throws(() => new Lighting().lightAt(1, 2), /a point is/);
  assert.throws(() => Occluder.polygon([0, 0, 9, 0, 9, 9]), /an array of points/);
  assert.throws(() => Occluder.traced("tree.png"), /await loadPixels/);
  assert.equal(new Occluder({ radius: 3 }).shape, "circle");
  assert.throws(() => new Lighting().add({ radius: 3 }), /takes a Light/);
  assert.throws(
    () => new Lighting().lightAt([NaN, 0]),
    (error) => error instanceof Light2dError && error.status === "invalid",
  );
});

test("a bad light or occluder is left out with one warning, and comes back once it is mended", (t) => {
  const { mock } = t.mock.method(console, "warn", () => {});
  const lighting = new Lighting();
  const [bad] = [new Light({ sourceRadius: NaN }), new Light()].map((light) => lighting.add(light));
  const walls = [20, NaN, 40].map((x) => lighting.add(Occluder.circle(2, { x, y: x })));
  for (let turn = 0; turn < 3; turn++) near(lighting.lightAt([0, 0])[0], 1);
  assert.deepEqual(
    [20, 30, 40].map((y) => lighting.lineOfSight([0, y], [99, y])),
    [false, true, false],
  );
  const warnings = mock.calls.map((call) => call.arguments[0]).toSorted();
  assert.equal(warnings.length, 2);
  assert.match(warnings[0], /light 0: `sourceRadius` is NaN/);
  assert.match(warnings[1], /circle occluder at NaN, NaN: `position` is NaN/);
  bad.sourceRadius = 1;
  Object.assign(walls[1], { x: 30, y: 30 });
  near(lighting.lightAt([0, 0])[0], 2);
  assert.equal(lighting.lineOfSight([0, 30], [99, 30]), false);
});

test("what is collected is freed", async () => {
  const { memory } = (await import(new URL("base.js", import.meta.resolve("light2d")))).base().exports;
  const sizes = [];
  for (let round = 0; round < 30; round++) {
    new FogMemory({ columns: 2048, rows: 2048, cellSize: 1 }).known([0, 0]);
    globalThis.gc();
    await new Promise((resolve) => setTimeout(resolve, 5));
    sizes.push(memory.buffer.byteLength);
  }
  // Each round takes 4 MB.
  assert.ok(sizes.at(-1) - sizes[0] < 20e6, `the memory grew to ${sizes.at(-1)}`);
});

test("a frame budget lowers the quality until frames fit, and follows its limit", () => {
  const budget = new FrameBudget(4);
  const play = () => {
    for (let frame = 0; frame < 90; frame++) budget.record({ full: 6, half: 3, quarter: 2 }[budget.quality]);
    return budget.quality;
  };
  assert.equal(play(), "half");
  budget.limit = 10;
  assert.equal(play(), "full");
  assert.throws(() => budget.record(NaN), { status: "invalid" });
  assert.throws(() => budget.record({ total: 1 }), /time must be a number/);
  assert.throws(() => new FrameBudget("4ms"), /limit must be a number/);
});

test("a colour code with an alpha, and a point with no x, are refused", () => {
  assert.throws(() => new Light({ color: 0xffc070ff }), /color must be a code like/);
  assert.throws(() => new Lighting().lightAt({ X: 1 }), /a point is/);
});
