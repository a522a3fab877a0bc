// Generated from crates/light2d-abi by scripts/regenerate. Do not edit.

import type { Struct, Writer } from "../writer.js";
import type * as fields from "./fields.js";

const NO_OPTIONS = {};
export const STATUS_WORDS = ["ok", "skipped", "badArgument", "badHandle", "invalid", "tooLarge", "driver", "contextLost", "badFile", "bug"] as const;
export const COLOR_SPACE_WORDS = ["linear", "gamma"] as const;
export const COMBINE_WORDS = ["add", "max", "signedMax"] as const;
export const QUALITY_WORDS = ["full", "half", "quarter"] as const;
export const TONE_MAP_WORDS = ["none", "neutral", "reinhard", "filmic"] as const;
export const INSPECT_WORDS = ["none", "light", "normals", "lightCount"] as const;
export const FALLOFF_WORDS = ["twoSlopes", "smooth", "inverseSquare", "flat"] as const;
export const FILTER_WORDS = ["linear", "nearest"] as const;
export const SHAPE_WORDS = ["rectangle", "circle", "capsule", "polygon", "polyline", "tiles", "outline"] as const;
export const TURN_WORDS = ["none", "clockwise", "counterclockwise"] as const;
export const GREEN_WORDS = ["up", "down"] as const;
export const BLEND_WORDS = ["over", "add", "multiply"] as const;
export const IN_FOG_WORDS = ["remembered", "hidden", "shown"] as const;
export const GRID_WORDS = ["square", "isometric", "staggered"] as const;
export const TEXTURE_KIND_WORDS = ["color", "normalMap", "heightMap"] as const;
export const ALPHA_WORDS = ["straight", "premultiplied", "separate", "opaque"] as const;
export const ENCODING_WORDS = ["unorm", "srgb", "float"] as const;

function writeCamera(w: Writer, at: number, o: fields.CameraOptions): void {
  w.u32(at, 0xf19b2024);
  w.wholePoint(at + 4, o.sizeInPixels ?? [1280, 720]);
  w.point(at + 12, o.center ?? [0, 0]);
  w.f32(at + 20, o.zoom ?? 1);
  w.f32(at + 24, o.rotation ?? 0);
  w.flag(at + 28, o.yDown ?? false);
  w.f32(at + 32, o.pixelRatio ?? 1);
}

export const CAMERA: Struct<fields.CameraOptions> = {
  name: "Camera",
  size: 36,
  write: writeCamera,
  rules: { sizeInPixels: "point", center: "point", zoom: "number", rotation: "number", yDown: "boolean", pixelRatio: "number" },
};

function writeBloom(w: Writer, at: number, o: fields.BloomOptions): void {
  w.flag(at, true);
  w.f32(at + 4, o.radius ?? 32);
  w.f32(at + 8, o.threshold ?? 1);
  w.f32(at + 12, o.intensity ?? 0.5);
}

export const BLOOM: Struct<fields.BloomOptions> = {
  name: "Bloom",
  size: 16,
  write: writeBloom,
  rules: { radius: "number", threshold: "number", intensity: "number" },
};

function writeLook(w: Writer, at: number, o: fields.LookOptions): void {
  w.f32(at + 0, o.pixelSize ?? 0);
  w.u32(at + 4, o.bands ?? 0);
  w.flag(at + 8, o.dither ?? false);
  w.f32(at + 12, o.exposure ?? 0);
  w.word(at + 16, o.toneMap ?? "none", TONE_MAP_WORDS, "toneMap");
  w.word(at + 20, o.inspect ?? "none", INSPECT_WORDS, "inspect");
  if (o.bloom) writeBloom(w, at + 24, o.bloom); else w.u32(at + 24, 0);
}

export const LOOK: Struct<fields.LookOptions> = {
  name: "Look",
  size: 40,
  write: writeLook,
  rules: { pixelSize: "number", bands: "number", dither: "boolean", exposure: "number", toneMap: TONE_MAP_WORDS, inspect: INSPECT_WORDS, bloom: BLOOM },
};

function writeBounce(w: Writer, at: number, o: fields.BounceOptions): void {
  w.flag(at, true);
  w.f32(at + 4, o.reach ?? 300);
  w.u32(at + 8, o.bounces ?? 1);
  w.f32(at + 12, o.intensity ?? 1);
  w.color(at + 16, o.sky ?? 0x000000);
  w.color(at + 32, o.albedo ?? [0.5, 0.5, 0.5, 1]);
  w.color(at + 48, o.floor ?? 0x000000);
  if (o.cell == null) w.auto(at + 64); else w.f32(at + 64, o.cell);
  if (o.margin == null) w.auto(at + 68); else w.f32(at + 68, o.margin);
  w.u32(at + 72, o.layers ?? 1);
  w.u32(at + 76, o.shadowLayers ?? 0xffffffff);
}

export const BOUNCE: Struct<fields.BounceOptions> = {
  name: "Bounce",
  size: 80,
  write: writeBounce,
  rules: { reach: "number", bounces: "number", intensity: "number", sky: "color", albedo: "color", floor: "color", cell: "number", margin: "number", layers: "number", shadowLayers: "number" },
};

function writeFog(w: Writer, at: number, o: fields.FogOptions): void {
  w.flag(at, true);
  w.resource(at + 4, o.memory);
  w.color(at + 8, o.remembered ?? [0.06, 0.07, 0.1, 1]);
  w.color(at + 24, o.unseen ?? 0x000000);
}

export const FOG: Struct<fields.FogOptions> = {
  name: "Fog",
  size: 40,
  write: writeFog,
  rules: { memory: "FogMemory", remembered: "color", unseen: "color" },
};

function writeBakedLight(w: Writer, at: number, o: fields.BakedLightOptions): void {
  w.resource(at + 0, o.lightmap);
  w.f32(at + 4, o.x ?? 0);
  w.f32(at + 8, o.y ?? 0);
  w.point(at + 12, o.size ?? [1, 1]);
  w.f32(at + 20, o.intensity ?? 1);
  w.u32(at + 24, o.layers ?? 0xffffffff);
}

export const BAKED_LIGHT: Struct<fields.BakedLightOptions> = {
  name: "BakedLight",
  size: 28,
  write: writeBakedLight,
  rules: { lightmap: "Lightmap", x: "number", y: "number", size: "point", intensity: "number", layers: "number" },
};

function writeCone(w: Writer, at: number, o: fields.ConeOptions): void {
  w.flag(at, true);
  w.f32(at + 4, o.direction ?? 0);
  w.f32(at + 8, o.inner ?? 1.0471976);
  w.f32(at + 12, o.outer ?? 1.5707964);
}

export const CONE: Struct<fields.ConeOptions> = {
  name: "Cone",
  size: 16,
  write: writeCone,
  rules: { direction: "number", inner: "number", outer: "number" },
};

function writeFlicker(w: Writer, at: number, o: fields.FlickerOptions): void {
  w.flag(at, true);
  w.f32(at + 4, o.amount ?? 0.3);
  w.f32(at + 8, o.speed ?? 8);
  w.f32(at + 12, o.sway ?? 0);
  w.u32(at + 16, o.seed ?? 0);
}

export const FLICKER: Struct<fields.FlickerOptions> = {
  name: "Flicker",
  size: 20,
  write: writeFlicker,
  rules: { amount: "number", speed: "number", sway: "number", seed: "number" },
};

function writePulse(w: Writer, at: number, o: fields.PulseOptions): void {
  w.flag(at, true);
  w.f32(at + 4, o.period ?? 1);
  w.f32(at + 8, o.amount ?? 0.5);
  w.f32(at + 12, o.phase ?? 0);
}

export const PULSE: Struct<fields.PulseOptions> = {
  name: "Pulse",
  size: 16,
  write: writePulse,
  rules: { period: "number", amount: "number", phase: "number" },
};

function writeCookie(w: Writer, at: number, o: fields.CookieOptions): void {
  w.resource(at + 0, o.image);
  if (o.size == null) w.auto(at + 4); else w.point(at + 4, o.size);
  w.point(at + 12, o.anchor ?? [0.5, 0.5]);
  w.flag(at + 20, o.yDown ?? w.yDown);
  w.word(at + 24, o.filter ?? "linear", FILTER_WORDS, "filter");
}

export const COOKIE: Struct<fields.CookieOptions> = {
  name: "Cookie",
  size: 28,
  write: writeCookie,
  rules: { image: "CookieImage", size: "point", anchor: "point", yDown: "boolean", filter: FILTER_WORDS },
};

function writeLight(w: Writer, at: number, o: fields.LightOptions): void {
  w.u32(at, 0xb58e90c4);
  w.f32(at + 4, o.x ?? 0);
  w.f32(at + 8, o.y ?? 0);
  w.f32(at + 12, o.radius ?? 200);
  w.color(at + 16, o.color ?? 0xffffff);
  w.f32(at + 32, o.intensity ?? 1);
  w.f32(at + 36, o.halfRadius ?? 0.5);
  w.word(at + 40, o.falloff ?? "twoSlopes", FALLOFF_WORDS, "falloff");
  if (o.height == null) w.auto(at + 44); else w.f32(at + 44, o.height);
  w.f32(at + 48, o.depth ?? 0);
  w.flag(at + 52, o.shadows ?? false);
  w.flag(at + 53, o.keepSourceRadius ?? false);
  w.f32(at + 56, o.sourceRadius ?? 0);
  w.color(at + 60, o.shadowColor ?? 0x000000);
  w.f32(at + 76, o.rotation ?? 0);
  w.f32(at + 80, o.glow ?? 0);
  w.u32(at + 84, o.layers ?? 0xffffffff);
  w.u32(at + 88, o.shadowLayers ?? 0xffffffff);
  w.u32(at + 92, o.owner ?? 0);
  if (o.cone) writeCone(w, at + 96, o.cone); else w.u32(at + 96, 0);
  if (o.flicker) writeFlicker(w, at + 112, o.flicker); else w.u32(at + 112, 0);
  if (o.pulse) writePulse(w, at + 132, o.pulse); else w.u32(at + 132, 0);
  if (o.cookie) writeCookie(w, at + 148, o.cookie); else w.u32(at + 148, 0);
  w.f32(at + 176, o.line ?? 0);
  w.pointRange(at + 180, o.polygon);
  w.pointRange(at + 188, o.curve);
}

export const LIGHT: Struct<fields.LightOptions> = {
  name: "Light",
  size: 196,
  write: writeLight,
  rules: { x: "number", y: "number", radius: "number", color: "color", intensity: "number", halfRadius: "number", falloff: FALLOFF_WORDS, height: "number", depth: "number", shadows: "boolean", keepSourceRadius: "boolean", sourceRadius: "number", shadowColor: "color", rotation: "number", glow: "number", layers: "number", shadowLayers: "number", owner: "number", cone: CONE, flicker: FLICKER, pulse: PULSE, cookie: COOKIE, line: "number", polygon: "points", curve: "points" },
};

function writeSun(w: Writer, at: number, o: fields.SunOptions): void {
  w.u32(at, 0xdbadf048);
  w.f32(at + 4, o.direction ?? 0);
  w.f32(at + 8, o.elevation ?? 0.7853982);
  w.color(at + 12, o.color ?? 0xffffff);
  w.f32(at + 28, o.intensity ?? 1);
  w.flag(at + 32, o.shadows ?? false);
  w.f32(at + 36, o.sourceAngle ?? 0);
  w.color(at + 40, o.shadowColor ?? 0x000000);
  w.f32(at + 56, o.glow ?? 0);
  w.u32(at + 60, o.layers ?? 0xffffffff);
  w.u32(at + 64, o.shadowLayers ?? 0xffffffff);
  w.u32(at + 68, o.owner ?? 0);
}

export const SUN: Struct<fields.SunOptions> = {
  name: "Sun",
  size: 72,
  write: writeSun,
  rules: { direction: "number", elevation: "number", color: "color", intensity: "number", shadows: "boolean", sourceAngle: "number", shadowColor: "color", glow: "number", layers: "number", shadowLayers: "number", owner: "number" },
};

function writeOccluder(w: Writer, at: number, o: fields.OccluderOptions): void {
  w.u32(at, 0xda986098);
  w.f32(at + 4, o.x ?? 0);
  w.f32(at + 8, o.y ?? 0);
  w.f32(at + 12, o.rotation ?? 0);
  w.numbers(at + 16, o.transform ?? [1, 0, 0, 1, 0, 0], 6);
  w.f32(at + 40, o.height ?? Infinity);
  w.flag(at + 44, o.selfShadow ?? false);
  w.f32(at + 48, o.lightDepth ?? Infinity);
  w.color(at + 52, o.tint ?? 0x000000);
  if (o.albedo == null) w.auto(at + 68); else w.color(at + 68, o.albedo);
  w.color(at + 84, o.emission ?? 0x000000);
  w.u32(at + 100, o.layers ?? 1);
  w.u32(at + 104, o.owner ?? 0);
  w.word(at + 108, o.shape ?? "rectangle", SHAPE_WORDS, "shape");
  w.point(at + 112, o.size ?? [32, 32]);
  w.f32(at + 120, o.radius ?? 16);
  w.f32(at + 124, o.length ?? 32);
  w.u32(at + 128, o.columns ?? 0);
  w.resource(at + 132, o.outline);
  w.pointRange(at + 136, o.points);
  w.byteRange(at + 144, o.solid);
}

export const OCCLUDER: Struct<fields.OccluderOptions> = {
  name: "Occluder",
  size: 152,
  write: writeOccluder,
  rules: { x: "number", y: "number", rotation: "number", transform: 6, height: "number", selfShadow: "boolean", lightDepth: "number", tint: "color", albedo: "color", emission: "color", layers: "number", owner: "number", shape: SHAPE_WORDS, size: "point", radius: "number", length: "number", columns: "number", outline: "Outline", points: "points", solid: "list" },
};

function writeSilhouette(w: Writer, at: number, o: fields.SilhouetteOptions): void {
  w.u32(at, 0xdf72502c);
  w.resource(at + 4, o.cutout);
  w.f32(at + 8, o.x ?? 0);
  w.f32(at + 12, o.y ?? 0);
  w.point(at + 16, o.size ?? [32, 32]);
  w.point(at + 24, o.anchor ?? [0.5, 1]);
  w.f32(at + 32, o.opacity ?? 1);
  w.u32(at + 36, o.layers ?? 1);
  w.u32(at + 40, o.owner ?? 0);
}

export const SILHOUETTE: Struct<fields.SilhouetteOptions> = {
  name: "Silhouette",
  size: 44,
  write: writeSilhouette,
  rules: { cutout: "Cutout", x: "number", y: "number", size: "point", anchor: "point", opacity: "number", layers: "number", owner: "number" },
};

function writeViewer(w: Writer, at: number, o: fields.ViewerOptions): void {
  w.u32(at, 0x9889f034);
  w.f32(at + 4, o.x ?? 0);
  w.f32(at + 8, o.y ?? 0);
  w.f32(at + 12, o.range ?? 400);
  if (o.fade == null) w.auto(at + 16); else w.f32(at + 16, o.fade);
  if (o.cone) writeCone(w, at + 20, o.cone); else w.u32(at + 20, 0);
  w.f32(at + 36, o.sourceRadius ?? 0);
  w.f32(at + 40, o.height ?? 0);
  w.u32(at + 44, o.shadowLayers ?? 0xffffffff);
  w.u32(at + 48, o.owner ?? 0);
}

export const VIEWER: Struct<fields.ViewerOptions> = {
  name: "Viewer",
  size: 52,
  write: writeViewer,
  rules: { x: "number", y: "number", range: "number", fade: "number", cone: CONE, sourceRadius: "number", height: "number", shadowLayers: "number", owner: "number" },
};

function writeLighting(w: Writer, at: number, o: fields.LightingOptions): void {
  w.u32(at, 0xb2a59118);
  w.color(at + 4, o.ambient ?? 0x000000);
  w.word(at + 20, o.colorSpace ?? "linear", COLOR_SPACE_WORDS, "colorSpace");
  w.word(at + 24, o.combine ?? "add", COMBINE_WORDS, "combine");
  w.word(at + 28, o.quality ?? "full", QUALITY_WORDS, "quality");
  w.f32(at + 32, o.foreshortening ?? 1);
  writeLook(w, at + 36, o.look ?? NO_OPTIONS);
  if (o.bounce) writeBounce(w, at + 76, o.bounce); else w.u32(at + 76, 0);
  if (o.fog) writeFog(w, at + 156, o.fog); else w.u32(at + 156, 0);
  if (o.bakedLight) writeBakedLight(w, at + 196, o.bakedLight); else w.u32(at + 196, 0);
  w.clear(at + 224, 4);
  w.f64(at + 232, o.time ?? 0);
  w.structRange(at + 240, LIGHT, o.lights);
  w.structRange(at + 248, SUN, o.suns);
  w.clear(at + 256, 8);
  w.structRange(at + 264, SILHOUETTE, o.silhouettes);
  w.structRange(at + 272, VIEWER, o.viewers);
}

export const LIGHTING: Struct<fields.LightingOptions> = {
  name: "Lighting",
  size: 280,
  write: writeLighting,
  rules: { ambient: "color", colorSpace: COLOR_SPACE_WORDS, combine: COMBINE_WORDS, quality: QUALITY_WORDS, foreshortening: "number", look: LOOK, bounce: BOUNCE, fog: FOG, bakedLight: BAKED_LIGHT, time: "number", lights: "list", suns: "list", silhouettes: "list", viewers: "list" },
};
export const FIXED_OCCLUDERS_OFFSET = 224;

function writeTrace(w: Writer, at: number, o: fields.TraceOptions): void {
  w.u32(at, 0xf1518020);
  w.wholeNumbers(at + 4, o.region ?? [0, 0, 0, 0], 4);
  w.f32(at + 20, o.threshold ?? 0.5);
  w.f32(at + 24, o.tolerance ?? 1);
  w.flag(at + 28, o.yDown ?? false);
}

export const TRACE: Struct<fields.TraceOptions> = {
  name: "Trace",
  size: 32,
  write: writeTrace,
  rules: { region: 4, threshold: "number", tolerance: "number", yDown: "boolean" },
};

function writeHeightMap(w: Writer, at: number, o: fields.HeightMapOptions): void {
  w.resource(at + 0, o.texture);
  w.f32(at + 4, o.scale ?? 32);
  w.flag(at + 8, o.threeQuarter ?? false);
}

export const HEIGHT_MAP: Struct<fields.HeightMapOptions> = {
  name: "HeightMap",
  size: 12,
  write: writeHeightMap,
  rules: { texture: "Texture", scale: "number", threeQuarter: "boolean" },
};

function writeAtlasFrame(w: Writer, at: number, o: fields.AtlasFrameOptions): void {
  w.wholeNumbers(at + 0, o.region ?? [0, 0, 0, 0], 4);
  w.word(at + 16, o.turn ?? "none", TURN_WORDS, "turn");
  w.wholePoint(at + 20, o.offset ?? [0, 0]);
  w.wholePoint(at + 28, o.size ?? [0, 0]);
}

export const ATLAS_FRAME: Struct<fields.AtlasFrameOptions> = {
  name: "AtlasFrame",
  size: 36,
  write: writeAtlasFrame,
  rules: { region: 4, turn: TURN_WORDS, offset: "point", size: "point" },
};

function writeRepeat(w: Writer, at: number, o: fields.RepeatOptions): void {
  w.flag(at, true);
  w.point(at + 4, o.times ?? [1, 1]);
  w.point(at + 12, o.offset ?? [0, 0]);
}

export const REPEAT: Struct<fields.RepeatOptions> = {
  name: "Repeat",
  size: 20,
  write: writeRepeat,
  rules: { times: "point", offset: "point" },
};

function writeUpright(w: Writer, at: number, o: fields.UprightOptions): void {
  w.flag(at, true);
  w.f32(at + 4, o.foot ?? 0);
  w.f32(at + 8, o.top ?? Infinity);
  w.f32(at + 12, o.corner ?? 0);
  w.point(at + 16, o.slopes ?? [0, 0]);
  w.flag(at + 24, o.relative ?? true);
  w.flag(at + 25, o.groundNormals ?? false);
}

export const UPRIGHT: Struct<fields.UprightOptions> = {
  name: "Upright",
  size: 28,
  write: writeUpright,
  rules: { foot: "number", top: "number", corner: "number", slopes: "point", relative: "boolean", groundNormals: "boolean" },
};

function writeMaterial(w: Writer, at: number, o: fields.MaterialOptions): void {
  w.u32(at, 0xd4c740f0);
  w.resource(at + 4, o.texture);
  w.resource(at + 8, o.normalMap);
  w.resource(at + 12, o.specularMap);
  w.resource(at + 16, o.emissiveMap);
  if (o.heightMap) writeHeightMap(w, at + 20, o.heightMap); else w.u32(at + 20, 0);
  w.wholeNumbers(at + 32, o.region ?? [0, 0, 0, 0], 4);
  writeAtlasFrame(w, at + 48, o.frame ?? NO_OPTIONS);
  if (o.repeat) writeRepeat(w, at + 84, o.repeat); else w.u32(at + 84, 0);
  w.word(at + 104, o.filter ?? "linear", FILTER_WORDS, "filter");
  w.word(at + 108, o.normalGreen ?? "up", GREEN_WORDS, "normalGreen");
  w.f32(at + 112, o.normalStrength ?? 1);
  w.flag(at + 116, o.normalizeNormals ?? true);
  w.flag(at + 117, o.flatNormals ?? false);
  w.flag(at + 118, o.flipTexture ?? false);
  w.flag(at + 119, o.gray ?? false);
  w.flag(at + 120, o.pixelAlign ?? false);
  w.flag(at + 121, o.lit ?? true);
  w.f32(at + 124, o.alphaTest ?? 0);
  w.word(at + 128, o.blend ?? "over", BLEND_WORDS, "blend");
  w.f32(at + 132, o.wrap ?? 0);
  w.color(at + 136, o.specular ?? 0x000000);
  w.f32(at + 152, o.shininess ?? 32);
  w.color(at + 156, o.emissive ?? 0x000000);
  w.f32(at + 172, o.radiate ?? 0);
  if (o.upright) writeUpright(w, at + 176, o.upright); else w.u32(at + 176, 0);
  w.f32(at + 204, o.depth ?? 0);
  if (o.ambient == null) w.auto(at + 208); else w.color(at + 208, o.ambient);
  w.word(at + 224, o.inFog ?? "remembered", IN_FOG_WORDS, "inFog");
  w.u32(at + 228, o.layers ?? 1);
  w.u32(at + 232, o.shadowLayers ?? 0xffffffff);
  w.u32(at + 236, o.owner ?? 0);
}

export const MATERIAL: Struct<fields.MaterialOptions> = {
  name: "Material",
  size: 240,
  write: writeMaterial,
  rules: { texture: "Texture", normalMap: "Texture", specularMap: "Texture", emissiveMap: "Texture", heightMap: HEIGHT_MAP, region: 4, frame: ATLAS_FRAME, repeat: REPEAT, filter: FILTER_WORDS, normalGreen: GREEN_WORDS, normalStrength: "number", normalizeNormals: "boolean", flatNormals: "boolean", flipTexture: "boolean", gray: "boolean", pixelAlign: "boolean", lit: "boolean", alphaTest: "number", blend: BLEND_WORDS, wrap: "number", specular: "color", shininess: "number", emissive: "color", radiate: "number", upright: UPRIGHT, depth: "number", ambient: "color", inFog: IN_FOG_WORDS, layers: "number", shadowLayers: "number", owner: "number" },
};

function writeSprite(w: Writer, at: number, o: fields.SpriteOptions): void {
  w.u32(at, 0xb5952050);
  w.u32(at + 4, w.shared(MATERIAL, o.material));
  w.f32(at + 8, o.x ?? 0);
  w.f32(at + 12, o.y ?? 0);
  w.point(at + 16, o.anchor ?? [0.5, 0.5]);
  if (o.size == null) w.auto(at + 24); else w.point(at + 24, o.size);
  w.f32(at + 32, o.rotation ?? 0);
  w.flag(at + 36, o.flipX ?? false);
  w.flag(at + 37, o.flipY ?? false);
  w.numbers(at + 40, o.transform ?? [1, 0, 0, 1, 0, 0], 6);
  w.color(at + 64, o.color ?? 0xffffff);
}

export const SPRITE: Struct<fields.SpriteOptions> = {
  name: "Sprite",
  size: 80,
  write: writeSprite,
  rules: { material: MATERIAL, x: "number", y: "number", anchor: "point", size: "point", rotation: "number", flipX: "boolean", flipY: "boolean", transform: 6, color: "color" },
};

function writeVertex(w: Writer, at: number, o: fields.VertexOptions): void {
  w.f32(at + 0, o.x ?? 0);
  w.f32(at + 4, o.y ?? 0);
  w.point(at + 8, o.uv ?? [0, 0]);
  w.color(at + 16, o.color ?? 0xffffff);
}

export const VERTEX: Struct<fields.VertexOptions> = {
  name: "Vertex",
  size: 32,
  write: writeVertex,
  rules: { x: "number", y: "number", uv: "point", color: "color" },
};

function writeMesh(w: Writer, at: number, o: fields.MeshOptions): void {
  w.u32(at, 0xfabba040);
  w.u32(at + 4, w.shared(MATERIAL, o.material));
  w.structRange(at + 8, VERTEX, o.vertices);
  w.wordRange(at + 16, o.indices);
  w.numbers(at + 24, o.transform ?? [1, 0, 0, 1, 0, 0], 6);
  w.color(at + 48, o.color ?? 0xffffff);
}

export const MESH: Struct<fields.MeshOptions> = {
  name: "Mesh",
  size: 64,
  write: writeMesh,
  rules: { material: MATERIAL, vertices: "list", indices: "list", transform: 6, color: "color" },
};

function writeStagger(w: Writer, at: number, o: fields.StaggerOptions): void {
  w.flag(at + 0, o.columns ?? false);
  w.flag(at + 1, o.even ?? false);
  w.f32(at + 4, o.side ?? 0);
}

export const STAGGER: Struct<fields.StaggerOptions> = {
  name: "Stagger",
  size: 8,
  write: writeStagger,
  rules: { columns: "boolean", even: "boolean", side: "number" },
};

function writeTilePlacement(w: Writer, at: number, o: fields.TilePlacementOptions): void {
  w.u32(at, 0xda4aa058);
  w.f32(at + 4, o.x ?? 0);
  w.f32(at + 8, o.y ?? 0);
  w.point(at + 12, o.tileSize ?? [16, 16]);
  w.word(at + 20, o.grid ?? "square", GRID_WORDS, "grid");
  writeStagger(w, at + 24, o.stagger ?? NO_OPTIONS);
  w.numbers(at + 32, o.transform ?? [1, 0, 0, 1, 0, 0], 6);
  w.color(at + 56, o.color ?? 0xffffff);
  w.point(at + 72, o.parallax ?? [1, 1]);
  w.f64(at + 80, o.time ?? 0);
}

export const TILE_PLACEMENT: Struct<fields.TilePlacementOptions> = {
  name: "TilePlacement",
  size: 88,
  write: writeTilePlacement,
  rules: { x: "number", y: "number", tileSize: "point", grid: GRID_WORDS, stagger: STAGGER, transform: 6, color: "color", parallax: "point", time: "number" },
};

function writeSurface(w: Writer, at: number, o: fields.SurfaceOptions): void {
  w.u32(at, 0xf67c0048);
  w.f32(at + 4, o.x ?? 0);
  w.f32(at + 8, o.y ?? 0);
  w.f32(at + 12, o.height ?? 0);
  if (o.normal == null) w.auto(at + 16); else w.numbers(at + 16, o.normal, 3);
  w.flag(at + 28, o.lid ?? false);
  w.u32(at + 32, o.layers ?? 1);
  w.u32(at + 36, o.shadowLayers ?? 0xffffffff);
  w.u32(at + 40, o.owner ?? 0);
  w.f32(at + 44, o.depth ?? 0);
  if (o.ambient == null) w.auto(at + 48); else w.color(at + 48, o.ambient);
  w.f32(at + 64, o.wrap ?? 0);
  w.f32(at + 68, o.shininess ?? 32);
}

export const SURFACE: Struct<fields.SurfaceOptions> = {
  name: "Surface",
  size: 72,
  write: writeSurface,
  rules: { x: "number", y: "number", height: "number", normal: 3, lid: "boolean", layers: "number", shadowLayers: "number", owner: "number", depth: "number", ambient: "color", wrap: "number", shininess: "number" },
};

function writeSight(w: Writer, at: number, o: fields.SightOptions): void {
  w.u32(at, 0xdfd70028);
  w.point(at + 4, o.from ?? [0, 0]);
  w.point(at + 12, o.to ?? [0, 0]);
  w.point(at + 20, o.heights ?? [0, 0]);
  w.u32(at + 28, o.layers ?? 0xffffffff);
  w.wholePoint(at + 32, o.owners ?? [0, 0]);
}

export const SIGHT: Struct<fields.SightOptions> = {
  name: "Sight",
  size: 40,
  write: writeSight,
  rules: { from: "point", to: "point", heights: "point", layers: "number", owners: "point" },
};

function writeImage(w: Writer, at: number, o: fields.ImageOptions): void {
  w.u32(at, 0x9cd2e024);
  w.wholePoint(at + 4, o.size ?? [0, 0]);
  w.word(at + 12, o.kind ?? "color", TEXTURE_KIND_WORDS, "kind");
  w.word(at + 16, o.colorSpace ?? "linear", COLOR_SPACE_WORDS, "colorSpace");
  w.word(at + 20, o.alpha ?? "straight", ALPHA_WORDS, "alpha");
  w.flag(at + 24, o.mipmaps ?? false);
  w.flag(at + 25, o.keepCopy ?? false);
  w.byteRange(at + 28, o.bytes);
}

export const IMAGE: Struct<fields.ImageOptions> = {
  name: "Image",
  size: 36,
  write: writeImage,
  rules: { size: "point", kind: TEXTURE_KIND_WORDS, colorSpace: COLOR_SPACE_WORDS, alpha: ALPHA_WORDS, mipmaps: "boolean", keepCopy: "boolean", bytes: "list" },
};

function writeHostTexture(w: Writer, at: number, o: fields.HostTextureOptions): void {
  w.u32(at, 0x903e601c);
  w.wholePoint(at + 4, o.size ?? [0, 0]);
  w.word(at + 12, o.kind ?? "color", TEXTURE_KIND_WORDS, "kind");
  w.word(at + 16, o.encoding ?? "unorm", ENCODING_WORDS, "encoding");
  w.word(at + 20, o.alpha ?? "straight", ALPHA_WORDS, "alpha");
  w.flag(at + 24, o.mipmaps ?? false);
}

export const HOST_TEXTURE: Struct<fields.HostTextureOptions> = {
  name: "HostTexture",
  size: 28,
  write: writeHostTexture,
  rules: { size: "point", kind: TEXTURE_KIND_WORDS, encoding: ENCODING_WORDS, alpha: ALPHA_WORDS, mipmaps: "boolean" },
};

function writeTarget(w: Writer, at: number, o: fields.TargetOptions): void {
  w.u32(at, 0xbc81e024);
  w.word(at + 4, o.encoding ?? "unorm", ENCODING_WORDS, "encoding");
  w.u32(at + 8, o.left ?? 0);
  w.u32(at + 12, o.bottom ?? 0);
  w.wholeNumbers(at + 16, o.scissor ?? [0, 0, 0, 0], 4);
  w.flag(at + 32, o.flip ?? false);
}

export const TARGET: Struct<fields.TargetOptions> = {
  name: "Target",
  size: 36,
  write: writeTarget,
  rules: { encoding: ENCODING_WORDS, left: "number", bottom: "number", scissor: 4, flip: "boolean" },
};

function writeNormalOptions(w: Writer, at: number, o: fields.NormalOptions): void {
  w.u32(at, 0x9008a01c);
  w.f32(at + 4, o.width ?? 0.5);
  w.f32(at + 8, o.maxWidth ?? Infinity);
  w.f32(at + 12, o.detail ?? 1);
  w.flag(at + 16, o.invert ?? false);
  w.wholePoint(at + 20, o.tileSize ?? [0, 0]);
}

export const NORMAL_OPTIONS: Struct<fields.NormalOptions> = {
  name: "NormalOptions",
  size: 28,
  write: writeNormalOptions,
  rules: { width: "number", maxWidth: "number", detail: "number", invert: "boolean", tileSize: "point" },
};

function writeSceneOptions(w: Writer, at: number, o: fields.SceneOptions): void {
  w.u32(at, 0x9093f01c);
  w.clear(at + 4, 4);
  w.flag(at + 8, o.generateNormals ?? false);
  w.flag(at + 9, o.forceYDown ?? false);
  w.flag(at + 10, o.forceYUp ?? false);
  w.u32(at + 12, o.depth ?? -2147483648);
  w.textField(at + 16, o.level);
  w.clear(at + 20, 4);
  w.clear(at + 24, 4);
}

export const SCENE_OPTIONS: Struct<fields.SceneOptions> = {
  name: "SceneOptions",
  size: 28,
  write: writeSceneOptions,
  rules: { generateNormals: "boolean", forceYDown: "boolean", forceYUp: "boolean", depth: "number", level: "string" },
};
export const RENDERER_OFFSET = 4;

function writeInstance(w: Writer, at: number, o: fields.InstanceOptions): void {
  w.f32(at + 0, o.x ?? 0);
  w.f32(at + 4, o.y ?? 0);
  w.f32(at + 8, o.rotation ?? 0);
  w.point(at + 12, o.scale ?? [1, 1]);
  w.color(at + 20, o.color ?? 0xffffff);
  w.u32(at + 36, o.frame ?? 0);
}

export const INSTANCE: Struct<fields.InstanceOptions> = {
  name: "Instance",
  size: 40,
  write: writeInstance,
  rules: { x: "number", y: "number", rotation: "number", scale: "point", color: "color", frame: "number" },
};

function writeTileStep(w: Writer, at: number, o: fields.TileStepOptions): void {
  w.u32(at + 0, o.tile ?? 0);
  w.f32(at + 4, o.seconds ?? 0.1);
}

export const TILE_STEP: Struct<fields.TileStepOptions> = {
  name: "TileStep",
  size: 8,
  write: writeTileStep,
  rules: { tile: "number", seconds: "number" },
};
