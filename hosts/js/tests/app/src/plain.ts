import { Light, Lighting, Renderer } from "light2d";
import { CpuRenderer, loadScene } from "light2d/extras";

import {
  CAMERA,
  HEIGHT,
  WIDTH,
  colors,
  countWaits,
  drawThings,
  expect,
  expectAlike,
  expectFailure,
  light,
  loseContext,
  materialOf,
  read,
  reference,
  slowCompiler,
  whole,
} from "./stage";

async function start(prepare?: (gl: WebGL2RenderingContext) => void) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const gl = canvas.getContext("webgl2", { antialias: false, alpha: false, preserveDrawingBuffer: true })!;
  prepare?.(gl);
  const [renderer, lighting] = [await Renderer.create(gl), new Lighting()];
  const { sizeInPixels: _, ...camera } = CAMERA;
  return { gl, renderer, lighting, lamp: light(lighting), view: { lighting, camera } };
}

function texture(
  gl: WebGL2RenderingContext,
  width: number,
  height: number,
  data: ArrayBufferView | null,
  format: number = gl.RGBA8,
) {
  const made = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, made);
  gl.texImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, data);
  return made;
}

/** Binds a target that blends in linear light, as the CPU renderer does. */
function bindTarget(gl: WebGL2RenderingContext, width: number, height: number) {
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(
    gl.FRAMEBUFFER,
    gl.COLOR_ATTACHMENT0,
    gl.TEXTURE_2D,
    texture(gl, width, height, null, gl.SRGB8_ALPHA8),
    0,
  );
}

export async function spritesThroughAResizeAndALostContext() {
  const { gl, renderer, lighting, lamp, view } = await start();
  const draw = () => renderer.draw(view, drawThings);
  await whole(draw);
  await expectAlike("plain", read(gl), await reference(lighting));

  Object.assign(gl.canvas, { width: 150, height: 170 });
  lamp.x -= 9;
  await whole(draw);
  await expectAlike("plain-resized", read(gl), await reference(lighting, { sizeInPixels: [150, 170] }));
  expect(String(renderer.pixelToWorld(view.camera, [75, 89])) === "1002,505", "the mouse is misplaced");

  await loseContext(gl, () => expect(!draw(), "it drew on a lost context"));
  await whole(draw);
  await expectAlike("plain-restored", read(gl), await reference(lighting, { sizeInPixels: [150, 170] }));
  renderer.destroy();
  await expectFailure(draw, /destroyed/);
}

export async function timesComeWhereTheBrowserHasAClock() {
  const { gl, renderer, view } = await start();
  const draw = () => renderer.draw(view, drawThings);
  await whole(draw);
  const isTimed = renderer.setTiming(true);
  expect(isTimed === (gl.getExtension("EXT_disjoint_timer_query_webgl2") !== null), "timing is wrongly on or off");
  let times = null;
  for (let frame = 0; frame < 60 && !times; frame++) {
    draw();
    await new Promise(requestAnimationFrame);
    times = renderer.takeTimes();
  }
  expect(isTimed ? times !== null && times.sprites > 0 && times.bounce === 0 : times === null, JSON.stringify(times));
  expect(gl.getError() === gl.NO_ERROR, "timing left an error");
}

/** Between them, they run each of the packed shaders. */
export async function scenesInARenderTexture() {
  const { gl, renderer } = await start();
  for (const name of ["bounce", "looks", "large-game", "lights", "art"]) {
    const scene = await loadScene(`format-1/${name}.json`);
    const [width, height] = scene.camera.sizeInPixels as [number, number];
    if (name === "lights") scene.lighting.quality = "half";
    const [red, green, blue] = scene.background;
    scene.lighting.reveal();
    bindTarget(gl, width, height);
    await whole(() => {
      gl.clearBufferfv(gl.COLOR, 0, [red, green, blue, 1]);
      return renderer.draw({ ...scene, target: { encoding: "srgb" } }, scene.draw);
    });
    const expected = (await CpuRenderer.create()).render(
      { ...scene, camera: { ...scene.camera }, background: [red, green, blue] },
      scene.draw,
    );
    await expectAlike(`scene-${name}`, read(gl, width, height), expected, 0.01);
  }
}

export async function aHostsShaderAndAHostsPicture() {
  const { gl, renderer, lighting, view } = await start();
  const program = renderer.addProgram({
    vertex: `out vec2 world;
      void main() {
        vec2 clip = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
        world = vec2(1002.0, 503.0) + clip * vec2(48.0, -32.0);
        gl_Position = vec4(clip, 0.0, 1.0);
      }`,
    fragment: `uniform float albedo; in vec2 world; out vec4 color;
      void main() { color = vec4(light2d_for_target(light2d_shade(vec3(albedo), light2d_surface(world)), gl_FragCoord.xy), 1.0); }`,
  });
  await renderer.warmUp(lighting);
  expect(renderer.frame.prepare(view) && renderer.frame.isComplete, "it was not warmed up");
  gl.viewport(0, 0, WIDTH, HEIGHT);
  renderer.frame.use(program, (inUse) => {
    gl.uniform1f(inUse.uniform("albedo"), 0.5);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  });
  const floor = { x: 1000, y: 500, size: [300, 300], color: [0.5, 0.5, 0.5] } as const;
  await expectAlike("plain-shader", read(gl), await reference(lighting, {}, (canvas) => canvas.sprite(floor)));

  const own = renderer.importTexture(texture(gl, colors.width, colors.height, colors.data), {
    size: [colors.width, colors.height],
    alpha: "opaque",
  });
  const { texture: same, region } = materialOf(1);
  await whole(() => renderer.draw(view, (canvas) => canvas.picture({ texture: own, region, filter: "nearest" })));
  await expectAlike(
    "plain-picture",
    read(gl),
    await reference(lighting, {}, (canvas) => canvas.picture({ texture: same, region, filter: "nearest" })),
  );
}

export async function aNewKindOfLightWaitsForItsShaderWhileTheRestIsDrawn() {
  let waits = () => 0;
  const { gl, renderer, lighting, view } = await start(
    (context) => (slowCompiler(context), (waits = countWaits(context))),
  );
  const draw = () => renderer.draw(view, drawThings);
  expect(!draw(), "the first frame had its shaders");
  await whole(draw);
  const before = await reference(lighting);
  lighting.add(new Light({ x: 1030, y: 480, radius: 30, line: 20, color: 0xff0000 }));
  expect(!draw(), "a tube had its shader");
  await expectAlike("plain-waiting", read(gl), before);
  await whole(draw);
  await expectAlike("plain-tube", read(gl), await reference(lighting));
  expect(waits() === 0, `it waited ${waits()} times`);
}

export async function mistakesAreNamed() {
  const old = document.createElement("canvas").getContext("webgl");
  await expectFailure(
    () => Renderer.create(old as WebGL2RenderingContext),
    /needs a WebGL2 context, but this one is WebGL 1/,
  );
  await expectFailure(() => new Light({ color: "peech" }), /"peech" is not a CSS colour/);
  await expectFailure(() => loadScene("missing.tmx"), /missing.tmx/);
  const { renderer, view } = await start();
  await expectFailure(() => renderer.draw({ ...view, camera: { zoom: 0 } }), /camera: `zoom` is 0/);
  renderer.addProgram({ vertex: "void main() {}", fragment: "void main() { oops; }" });
  await expectFailure(() => renderer.warmUp(view.lighting), /0:1: 'oops'/);
}
