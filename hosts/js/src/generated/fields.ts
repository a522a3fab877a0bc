// Generated from crates/light2d-abi by scripts/regenerate. Do not edit.

import type { FogMemory } from "../fog-memory.js";
import type { CookieImage, Cutout, Lightmap, Outline, Texture } from "../pictures.js";
import type { Color, Point, Region, Transform, Vec3 } from "../values.js";

/**
 * The space that colours are multiplied and added in.
 *
 * - `linear`: Linear light, as in nature.
 * - `gamma`: The encoded values of sRGB, as in older engines.
 */
export type ColorSpace = "linear" | "gamma";

/**
 * How the lights that reach a point are put together.
 *
 * - `add`: They add up, as in nature.
 * - `max`: The brightest wins in each channel, so that a crowd of torches does not wash out.
 * - `signedMax`: As that, and then the strongest of the lights that darken is taken away.
 */
export type Combine = "add" | "max" | "signedMax";

/**
 * How finely light is worked out. Art and normal maps stay sharp.
 *
 * - `full`: For every pixel of every sprite.
 * - `half`: Once for 2 by 2 pixels.
 * - `quarter`: Once for 4 by 4 pixels.
 */
export type Quality = "full" | "half" | "quarter";

/**
 * A curve that brings any brightness below white.
 *
 * - `none`: What is brighter than white is clipped.
 * - `neutral`: Leaves colours up to 0.8 as they were painted, and eases brighter ones towards white.
 * - `reinhard`: Gentle, and darker throughout.
 * - `filmic`: With deep shadows and strong contrast.
 */
export type ToneMap = "none" | "neutral" | "reinhard" | "filmic";

/**
 * A diagram to draw in place of lit colours, to find faults in a scene.
 *
 * - `none`: The picture itself.
 * - `light`: The light alone, as on white.
 * - `normals`: Normals in the world's axes, coloured as in a normal map.
 * - `lightCount`: How many lights each pixel works out, from blue through green and red to white.
 */
export type Inspect = "none" | "light" | "normals" | "lightCount";

/**
 * How a light fades over its radius.
 *
 * - `twoSlopes`: Along two straight lines, which meet at its half radius.
 * - `smooth`: Along a curve that is level at both ends, so that it has no bright point and no rim.
 * - `inverseSquare`: As a real lamp does. It looks most natural with a half radius of about 0.15.
 * - `flat`: Not at all up to its radius, for a light that its cookie shapes.
 */
export type Falloff = "twoSlopes" | "smooth" | "inverseSquare" | "flat";

/**
 * How a picture is magnified.
 *
 * - `linear`: Smoothly.
 * - `nearest`: In squares, for pixel art.
 */
export type Filter = "linear" | "nearest";

/**
 * The shape of an occluder, around its position.
 *
 * - `rectangle`: A solid of its `size`.
 * - `circle`: A solid of its `radius`.
 * - `capsule`: A solid of all that is within its `radius` of a line along x, of its `length`.
 * - `polygon`: A solid whose corners are its `points`. It may be concave.
 * - `polyline`: A thin wall through its `points`, which blocks from both sides.
 * - `tiles`: The `solid` tiles of a grid, as one piece. A tile starts at its column and its row times the `size`.
 * - `outline`: Its `outline`.
 */
export type Shape = "rectangle" | "circle" | "capsule" | "polygon" | "polyline" | "tiles" | "outline";

/**
 * How a packer has turned a picture in its atlas.
 *
 * - `none`: Not at all.
 * - `clockwise`: A quarter turn clockwise.
 * - `counterclockwise`: A quarter turn the other way.
 */
export type Turn = "none" | "clockwise" | "counterclockwise";

/**
 * Which way a normal map's green channel points in its picture.
 *
 * - `up`: The tops of bumps are green: the OpenGL convention.
 * - `down`: Their undersides are green: the DirectX convention.
 */
export type Green = "up" | "down";

/**
 * How a colour is mixed with what lies under it.
 *
 * - `over`: It covers that.
 * - `add`: It is added to that, as for flames and sparks.
 * - `multiply`: It multiplies that, as for stains and tints.
 */
export type Blend = "over" | "add" | "multiply";

/**
 * What becomes of a material where a fog's viewers do not see it.
 *
 * - `remembered`: It is drawn dim where it was seen before, and covered elsewhere: the ground and the walls.
 * - `hidden`: It is not drawn at all: monsters.
 * - `shown`: It is drawn as ever: markers, and the sky.
 */
export type InFog = "remembered" | "hidden" | "shown";

/**
 * How the cells of a layer of tiles are laid out.
 *
 * - `square`: As rectangles.
 * - `isometric`: As diamonds, whose columns run down to the right and whose rows run down to the left.
 * - `staggered`: As diamonds or hexagons, with every other row or column shifted.
 */
export type Grid = "square" | "isometric" | "staggered";

/**
 * What a texture's texels hold.
 *
 * - `color`: Colours, as sRGB.
 * - `normalMap`: Normals. There is none where the alpha is 0.
 * - `heightMap`: Heights, in the red channel.
 */
export type TextureKind = "color" | "normalMap" | "heightMap";

/**
 * How alpha is stored.
 *
 * - `straight`: Beside the colours, which do not depend on it, as in a PNG.
 * - `premultiplied`: The colours have been multiplied by it.
 * - `separate`: In the red channel of the image's lower half.
 * - `opaque`: Not at all.
 */
export type Alpha = "straight" | "premultiplied" | "separate" | "opaque";

/**
 * How a target or a host's texture stores colours.
 *
 * - `unorm`: As bytes of sRGB that the GPU does not convert: most windows, a canvas, and `rGBA8`.
 * - `srgb`: As bytes that the GPU converts: `sRGB8ALPHA8`.
 * - `float`: As linear floats.
 */
export type Encoding = "unorm" | "srgb" | "float";

/** What is seen of the world, and at what size. */
export class CameraFields {
  /** The width and height of the viewport. With either at 0, a frame is empty. Default: `[1280, 720]`. */
  sizeInPixels: Point = [1280, 720];
  /** The world point in the middle of the view. Default: `[0, 0]`. */
  center: Point = [0, 0];
  /** Logical pixels for each unit of the world. Default: `1`. */
  zoom: number = 1;
  /** How far it is turned, in radians. The world appears turned the other way. Default: `0`. */
  rotation: number = 0;
  /** Whether the world's y points down the screen. Default: `false`. */
  yDown: boolean = false;
  /** Physical pixels for each logical one. Default: `1`. */
  pixelRatio: number = 1;
}

/** What is seen of the world, and at what size. */
export type CameraOptions = Partial<CameraFields>;

/** A halo around what is bright, among the sprites that light2d draws. */
export class BloomFields {
  /** About how far it reaches in the world. Default: `32`. */
  radius: number = 32;
  /** The brightness from which a colour blooms. Default: `1`. */
  threshold: number = 1;
  /** The share of the light past that which is added. Default: `0.5`. */
  intensity: number = 0.5;
}

/** A halo around what is bright, among the sprites that light2d draws. */
export type BloomOptions = Partial<BloomFields>;

/** What is done to light once it has been worked out. */
export class LookFields {
  /** Light is the same throughout each square of this side, for pixel art. It is smooth at 0. Default: `0`. */
  pixelSize: number = 0;
  /** Rounds the light to steps, of which this many lead up to white. There are none at 0. Default: `0`. */
  bands: number = 0;
  /** Whether to hide the steps of an 8-bit target with noise. Default: `false`. */
  dither: boolean = false;
  /** Doubles lit colours this many times. Default: `0`. */
  exposure: number = 0;
  /** Brings lit colours into range. Default: `"none"`. */
  toneMap: ToneMap = "none";
  /** Draws lit materials as a diagram. Default: `"none"`. */
  inspect: Inspect = "none";
  /** A halo around what is bright. Default: `null`. */
  bloom: BloomOptions | null = null;
}

/** What is done to light once it has been worked out. */
export type LookOptions = Partial<LookFields>;

/** Global illumination in the plane: light that walls, the floor, glowing things and the sky pass on. */
export class BounceFields {
  /** The distance over which it falls to 1/e. The size of a large room is a good start. Default: `300`. */
  reach: number = 300;
  /** How many times light is reflected. Default: `1`. */
  bounces: number = 1;
  /** Multiplies what sprites receive. Default: `1`. */
  intensity: number = 1;
  /** The light of a ray that meets nothing. Default: `0x000000`. */
  sky: Color = 0x000000;
  /** That of the occluders which have none of their own. Default: `[0.5, 0.5, 0.5, 1]`. */
  albedo: Color = [0.5, 0.5, 0.5, 1];
  /** The albedo of the ground, for views from above. Default: `0x000000`. */
  floor: Color = 0x000000;
  /**
   * The spacing in the world of its probes. If this is null it is 4 pixels, so set it if the camera zooms.
   * Default: `null`.
   */
  cell: number | null = null;
  /**
   * How far outside the view things still give light. If this is null, it is a quarter of the view's shorter side.
   * Default: `null`.
   */
  margin: number | null = null;
  /** The materials that receive it, and the lights that are reflected. Default: `1`. */
  layers: number = 1;
  /** The occluders that take part. Default: `0xffffffff`. */
  shadowLayers: number = 0xffffffff;
}

/** Global illumination in the plane: light that walls, the floor, glowing things and the sky pass on. */
export type BounceOptions = Partial<BounceFields>;

/** Fog of war: only what some viewer sees is drawn as it is lit. */
export class FogFields {
  /** What has been seen before, if that is kept. Default: `null`. */
  memory: FogMemory | null = null;
  /** The light on that, in place of all other. Default: `[0.06, 0.07, 0.1, 1]`. */
  remembered: Color = [0.06, 0.07, 0.1, 1];
  /** The colour that covers what has never been seen. Default: `0x000000`. */
  unseen: Color = 0x000000;
}

/** Fog of war: only what some viewer sees is drawn as it is lit. */
export type FogOptions = Partial<FogFields>;

/** A lightmap that lies over the world, and that every lit sprite takes beside its ambient light. */
export class BakedLightFields {
  /** The light, if there is any. Default: `null`. */
  lightmap: Lightmap | null = null;
  /** Where its top left corner is. Default: `0`. */
  x: number = 0;
  /** Where its top left corner is. Default: `0`. */
  y: number = 0;
  /** Its width and height in the world. Give a negative height in a world whose y is up. Default: `[1, 1]`. */
  size: Point = [1, 1];
  /** The light that white stands for. Default: `1`. */
  intensity: number = 1;
  /** It lights materials whose layers share a bit with these. Default: `0xffffffff`. */
  layers: number = 0xffffffff;
}

/** A lightmap that lies over the world, and that every lit sprite takes beside its ambient light. */
export type BakedLightOptions = Partial<BakedLightFields>;

/** The cone of a spot light or a viewer. Angles are in radians, and openings are full angles. */
export class ConeFields {
  /** Where it points. Default: `0`. */
  direction: number = 0;
  /** The opening within which it is at full strength. Default: `1.0471976`. */
  inner: number = 1.0471976;
  /** The opening outside which it is dark. Default: `1.5707964`. */
  outer: number = 1.5707964;
}

/** The cone of a spot light or a viewer. Angles are in radians, and openings are full angles. */
export type ConeOptions = Partial<ConeFields>;

/** The irregular wavering of a flame, by the lighting's `time`. */
export class FlickerFields {
  /** The share by which the light may grow brighter or dimmer. Default: `0.3`. */
  amount: number = 0.3;
  /** About how many times a second it changes. Default: `8`. */
  speed: number = 8;
  /** How far the light may stray from its place, which makes its shadows dance. Default: `0`. */
  sway: number = 0;
  /** Lights with the same seed and speed flicker together. Default: `0`. */
  seed: number = 0;
}

/** The irregular wavering of a flame, by the lighting's `time`. */
export type FlickerOptions = Partial<FlickerFields>;

/** A regular dimming, as of a beacon, by the lighting's `time`. */
export class PulseFields {
  /** The seconds from one peak to the next. Default: `1`. */
  period: number = 1;
  /** The share of the light that is gone halfway between peaks. Default: `0.5`. */
  amount: number = 0.5;
  /** The share of a period by which it is ahead. Default: `0`. */
  phase: number = 0;
}

/** A regular dimming, as of a beacon, by the lighting's `time`. */
export type PulseOptions = Partial<PulseFields>;

/** A picture that multiplies a light. It lies on the ground, and outside it the light is dark. */
export class CookieFields {
  /** The picture, if there is one. Default: `null`. */
  image: CookieImage | null = null;
  /**
   * Its width and height in the world. If this is null, its longer side spans all that the light reaches. Default:
   * `null`.
   */
  size: Point | null = null;
  /**
   * The point of it that lies on the light, from 0 at the top left to 1 at the bottom right. Default: `[0.5,
   * 0.5]`.
   */
  anchor: Point = [0.5, 0.5];
  /** Whether its top points to negative y, as it should in a world whose y is down. Default: `false`. */
  yDown: boolean = false;
  /** How it is magnified. Default: `"linear"`. */
  filter: Filter = "linear";
}

/** A picture that multiplies a light. It lies on the ground, and outside it the light is dark. */
export type CookieOptions = Partial<CookieFields>;

/** A point light, or with a cone a spot light, or with a line or a polygon a tube or a patch. */
export class LightFields {
  /** Where it is, on the ground. Default: `0`. */
  x: number = 0;
  /** Where it is, on the ground. Default: `0`. */
  y: number = 0;
  /** How far it reaches from its shape. Default: `200`. */
  radius: number = 200;
  /** Its colour. Default: `0xffffff`. */
  color: Color = 0xffffff;
  /** Multiplies the colour. A negative one darkens. Default: `1`. */
  intensity: number = 1;
  /** The share of the radius at which it is half as bright. Default: `0.5`. */
  halfRadius: number = 0.5;
  /** How it fades, unless it has a `curve`. Default: `"twoSlopes"`. */
  falloff: Falloff = "twoSlopes";
  /**
   * How far above the ground it is, for normal maps and the length of shadows. If this is null, it is 0.3 of the
   * radius. Default: `null`.
   */
  height: number | null = null;
  /** It dims by the difference from a material's `depth`, as by any distance. Default: `0`. */
  depth: number = 0;
  /** Whether occluders block it. Default: `false`. */
  shadows: boolean = false;
  /** Whether its shadows stay as soft beside a wall, as those of a torch on one should. Default: `false`. */
  keepSourceRadius: boolean = false;
  /** The radius of the glowing body. Shadows are hard at 0, and softer above. Default: `0`. */
  sourceRadius: number = 0;
  /** The share of each channel that is left in its shadows. Default: `0x000000`. */
  shadowColor: Color = 0x000000;
  /** Turns its cone, its shape and its cookie, in radians. Default: `0`. */
  rotation: number = 0;
  /** How much of it shows in the air. Default: `0`. */
  glow: number = 0;
  /** It lights materials whose layers share a bit with these. Default: `0xffffffff`. */
  layers: number = 0xffffffff;
  /** It is blocked by occluders whose layers share a bit with these. Default: `0xffffffff`. */
  shadowLayers: number = 0xffffffff;
  /** Occluders with the same owner do not block it, unless that is 0. Default: `0`. */
  owner: number = 0;
  /** Narrows it to a cone. Default: `null`. */
  cone: ConeOptions | null = null;
  /** Makes it waver as a flame does. Default: `null`. */
  flicker: FlickerOptions | null = null;
  /** Makes it dim and brighten in turn. Default: `null`. */
  pulse: PulseOptions | null = null;
  /** A picture that multiplies it. Default: `null`. */
  cookie: CookieOptions | null = null;
  /** Makes it a tube of this length, which lies along x. Default: `0`. */
  line: number = 0;
  /** Makes it a patch with these corners, which may be concave. Default: `[]`. */
  polygon: readonly Point[] = [];
  /**
   * Has it fade along straight lines through points whose x is a share of the radius, and whose y is the
   * brightness there. Default: `[]`.
   */
  curve: readonly Point[] = [];
}

/** A point light, or with a cone a spot light, or with a line or a polygon a tube or a patch. */
export type LightOptions = Partial<LightFields>;

/** A light so far away that it reaches everything, from one direction. */
export class SunFields {
  /** The way its light travels along the ground, in radians. Default: `0`. */
  direction: number = 0;
  /** Its angle above the ground, in radians. Default: `0.7853982`. */
  elevation: number = 0.7853982;
  /** Its colour. Default: `0xffffff`. */
  color: Color = 0xffffff;
  /** Multiplies the colour. Default: `1`. */
  intensity: number = 1;
  /** Whether occluders block it. Default: `false`. */
  shadows: boolean = false;
  /** Its full angular width in radians. Shadows are hard at 0. Default: `0`. */
  sourceAngle: number = 0;
  /** The share of each channel that is left in its shadows. Default: `0x000000`. */
  shadowColor: Color = 0x000000;
  /** How much of it shows in the air, as shafts. Default: `0`. */
  glow: number = 0;
  /** It lights materials whose layers share a bit with these. Default: `0xffffffff`. */
  layers: number = 0xffffffff;
  /** It is blocked by occluders whose layers share a bit with these. Default: `0xffffffff`. */
  shadowLayers: number = 0xffffffff;
  /** Occluders with the same owner do not block it, unless that is 0. Default: `0`. */
  owner: number = 0;
}

/** A light so far away that it reaches everything, from one direction. */
export type SunOptions = Partial<SunFields>;

/** A shape on the ground that casts shadows. A solid is itself lit, and its shadow starts behind it. */
export class OccluderFields {
  /** Where the origin of its shape is. Default: `0`. */
  x: number = 0;
  /** Where the origin of its shape is. Default: `0`. */
  y: number = 0;
  /** How far it is turned about that, in radians. Default: `0`. */
  rotation: number = 0;
  /** Takes it, placed as above, into the world: a parent's transform, or a scale. Default: `[1, 0, 0, 1, 0, 0]`. */
  transform: Transform = [1, 0, 0, 1, 0, 0];
  /** Rays pass over it above this height, so that its shadow ends. Default: `Infinity`. */
  height: number = Infinity;
  /** Whether a solid is dark inside. Default: `false`. */
  selfShadow: boolean = false;
  /** How far light soaks into a solid before it has faded out. Default: `Infinity`. */
  lightDepth: number = Infinity;
  /** The share of each channel that passes through, as with stained glass. Default: `0x000000`. */
  tint: Color = 0x000000;
  /** What it reflects as bounce light. If this is null, it is the bounce's own `albedo`. Default: `null`. */
  albedo: Color | null = null;
  /** The bounce light that its sides give off. Default: `0x000000`. */
  emission: Color = 0x000000;
  /** It blocks lights, and shades materials, whose shadow layers share a bit with these. Default: `1`. */
  layers: number = 1;
  /** It neither blocks a light nor shades a material with the same owner, unless that is 0. Default: `0`. */
  owner: number = 0;
  /** Which of the fields below make its shape. Default: `"rectangle"`. */
  shape: Shape = "rectangle";
  /** That of a rectangle, or of one tile. Default: `[32, 32]`. */
  size: Point = [32, 32];
  /** That of a circle or a capsule. Default: `16`. */
  radius: number = 16;
  /** That of a capsule's line. Default: `32`. */
  length: number = 32;
  /** How many tiles are in a row. Default: `0`. */
  columns: number = 0;
  /** A shape that was traced or joined. Default: `null`. */
  outline: Outline | null = null;
  /** Those of a polygon or a polyline. Default: `[]`. */
  points: readonly Point[] = [];
  /** For each tile, row after row, whether it is solid. Default: `[]`. */
  solid: ArrayLike<boolean | number> = [];
}

/** A shape on the ground that casts shadows. A solid is itself lit, and its shadow starts behind it. */
export type OccluderOptions = Partial<OccluderFields>;

/** A figure that stands on the ground, and casts a shadow in its own shape. */
export class SilhouetteFields {
  /** Its shape. Change it with the animation's frame. Default: `null`. */
  cutout: Cutout | null = null;
  /** Where it stands. Default: `0`. */
  x: number = 0;
  /** Where it stands. Default: `0`. */
  y: number = 0;
  /** The width and height of its picture. A negative width mirrors it. Default: `[32, 32]`. */
  size: Point = [32, 32];
  /**
   * The point of the picture that stands there, from 0 at the top left to 1 at the bottom right. Default: `[0.5,
   * 1]`.
   */
  anchor: Point = [0.5, 1];
  /** The share of light that it stops. Default: `1`. */
  opacity: number = 1;
  /** As an occluder's. Default: `1`. */
  layers: number = 1;
  /** As an occluder's. Default: `0`. */
  owner: number = 0;
}

/** A figure that stands on the ground, and casts a shadow in its own shape. */
export type SilhouetteOptions = Partial<SilhouetteFields>;

/** A pair of eyes in fog of war. */
export class ViewerFields {
  /** Where it is, on the ground. Default: `0`. */
  x: number = 0;
  /** Where it is, on the ground. Default: `0`. */
  y: number = 0;
  /** How far it sees. Default: `400`. */
  range: number = 400;
  /**
   * The width of the band in which its sight fades out. If this is null, it is a tenth of the range. Default:
   * `null`.
   */
  fade: number | null = null;
  /** Narrows its sight to a cone. Default: `null`. */
  cone: ConeOptions | null = null;
  /** Softens the edges of what occluders hide. Default: `0`. */
  sourceRadius: number = 0;
  /** It sees over occluders that are no higher than this. Default: `0`. */
  height: number = 0;
  /** It is blocked by occluders whose layers share a bit with these. Default: `0xffffffff`. */
  shadowLayers: number = 0xffffffff;
  /** Occluders with the same owner do not block it, unless that is 0. Default: `0`. */
  owner: number = 0;
}

/** A pair of eyes in fog of war. */
export type ViewerOptions = Partial<ViewerFields>;

/** All that lights a picture. */
export class LightingFields {
  /** Light that reaches every lit material. Default: `0x000000`. */
  ambient: Color = 0x000000;
  /** The space that all colours are in. Default: `"linear"`. */
  colorSpace: ColorSpace = "linear";
  /** How lights that overlap are put together. Default: `"add"`. */
  combine: Combine = "add";
  /** How finely light is worked out. Default: `"full"`. */
  quality: Quality = "full";
  /** How much shorter the ground is drawn along y than along x: 0.5 for most isometric tiles. Default: `1`. */
  foreshortening: number = 1;
  /** Pixel art, toon bands, dithering, exposure, tone mapping and bloom. Default: `{}`. */
  look: LookOptions = {};
  /** Global illumination. Default: `null`. */
  bounce: BounceOptions | null = null;
  /** Fog of war. Default: `null`. */
  fog: FogOptions | null = null;
  /** Light that was worked out beforehand. Default: `null`. */
  bakedLight: BakedLightOptions | null = null;
  /** The game's clock in seconds, by which lights flicker and pulse. Default: `0`. */
  time: number = 0;
  /** Its lights. Those out of view cost almost nothing. Default: `[]`. */
  lights: LightOptions[] = [];
  /** Its suns. Default: `[]`. */
  suns: SunOptions[] = [];
  /** Figures that cast shadows in their own shape. Default: `[]`. */
  silhouettes: SilhouetteOptions[] = [];
  /** Those who see through its fog. Default: `[]`. */
  viewers: ViewerOptions[] = [];
}

/** All that lights a picture. */
export type LightingOptions = Partial<LightingFields>;

/**
 * How an outline is traced from an image. It has one unit for each texel, and the middle of its region at the
 * origin.
 */
export class TraceFields {
  /** The part of the image to trace. All zeros stand for all of it. Default: `[0, 0, 0, 0]`. */
  region: Region = [0, 0, 0, 0];
  /** Texels with at least this alpha are solid. Default: `0.5`. */
  threshold: number = 0.5;
  /** How many texels the outline may stray to save edges. Default: `1`. */
  tolerance: number = 1;
  /** Whether the image's top points to negative y, as it should in a world whose y is down. Default: `false`. */
  yDown: boolean = false;
}

/**
 * How an outline is traced from an image. It has one unit for each texel, and the middle of its region at the
 * origin.
 */
export type TraceOptions = Partial<TraceFields>;

/** Gives each pixel a height above the ground. */
export class HeightMapFields {
  /** The heights, from 0 to 1 in its red channel, if there are any. Default: `null`. */
  texture: Texture | null = null;
  /** The height that 1 stands for. Default: `32`. */
  scale: number = 32;
  /**
   * Whether what is high is drawn that much further up the screen. A green above a half then marks a face.
   * Default: `false`.
   */
  threeQuarter: boolean = false;
}

/** Gives each pixel a height above the ground. */
export type HeightMapOptions = Partial<HeightMapFields>;

/** Where one picture is in an atlas. */
export class AtlasFrameFields {
  /**
   * Its top left texel, and the size that it had before it was turned. All zeros stand for no frame. Default: `[0,
   * 0, 0, 0]`.
   */
  region: Region = [0, 0, 0, 0];
  /** How the packer turned it. Default: `"none"`. */
  turn: Turn = "none";
  /** How many texels were trimmed off at the left and at the top. Default: `[0, 0]`. */
  offset: Point = [0, 0];
  /** Its size before it was trimmed. Zeros stand for that of the region. Default: `[0, 0]`. */
  size: Point = [0, 0];
}

/** Where one picture is in an atlas. */
export type AtlasFrameOptions = Partial<AtlasFrameFields>;

/** Repeats a material's picture. */
export class RepeatFields {
  /** How many copies lie across a sprite and down it. Default: `[1, 1]`. */
  times: Point = [1, 1];
  /** The point of the picture that lies at the top left, where 1 is a whole copy. Default: `[0, 0]`. */
  offset: Point = [0, 0];
}

/** Repeats a material's picture. */
export type RepeatOptions = Partial<RepeatFields>;

/** Stands a wall or a figure up, so that it is lit as a face above its foot line. */
export class UprightFields {
  /** The y of the line that it stands on. Default: `0`. */
  foot: number = 0;
  /** The height at which its face ends and its flat lid begins. Default: `Infinity`. */
  top: number = Infinity;
  /** The x at which the foot line turns. Default: `0`. */
  corner: number = 0;
  /** How much the foot line's y grows with x: first left of the corner, and then right of it. Default: `[0, 0]`. */
  slopes: Point = [0, 0];
  /**
   * Whether the foot and the corner count from a sprite's position, and not from the world's origin. Default:
   * `true`.
   */
  relative: boolean = true;
  /** Whether the normals of the face are used as if it lay on the ground. Default: `false`. */
  groundNormals: boolean = false;
}

/** Stands a wall or a figure up, so that it is lit as a face above its foot line. */
export type UprightOptions = Partial<UprightFields>;

/** A sprite's maps, and how it takes light. Each map covers the same picture, at any size. */
export class MaterialFields {
  /** The colours. Without any it is white. Default: `null`. */
  texture: Texture | null = null;
  /** The normals. Without any, light counts in full from any direction. Default: `null`. */
  normalMap: Texture | null = null;
  /** A colour image that multiplies `specular`. Default: `null`. */
  specularMap: Texture | null = null;
  /** A colour image that multiplies `emissive`. Default: `null`. */
  emissiveMap: Texture | null = null;
  /** The heights. Default: `null`. */
  heightMap: HeightMapOptions | null = null;
  /**
   * The part of the maps to use, in texels from the top left. All zeros stand for the whole. Default: `[0, 0, 0,
   * 0]`.
   */
  region: Region = [0, 0, 0, 0];
  /** As `region`, which it overrides, for a picture that a packer has turned or trimmed. Default: `null`. */
  frame: AtlasFrameOptions | null = null;
  /** Repeats the picture. Default: `null`. */
  repeat: RepeatOptions | null = null;
  /** How the maps are magnified. Default: `"linear"`. */
  filter: Filter = "linear";
  /** Which way the normal map's green points. Default: `"up"`. */
  normalGreen: Green = "up";
  /** Multiplies the tilt of the normals. Default: `1`. */
  normalStrength: number = 1;
  /** Whether normals are brought to unit length. Default: `true`. */
  normalizeNormals: boolean = true;
  /**
   * Whether it is lit as if a normal map were flat wherever it has none, to match art that has one. Default:
   * `false`.
   */
  flatNormals: boolean = false;
  /** Whether the maps' rows are stored bottom first, as in an OpenGL render target. Default: `false`. */
  flipTexture: boolean = false;
  /** Whether the texture turns grey before it is tinted. Default: `false`. */
  gray: boolean = false;
  /** Whether corners move to whole pixels. Default: `false`. */
  pixelAlign: boolean = false;
  /** Whether light applies at all. Default: `true`. */
  lit: boolean = true;
  /** Pixels whose alpha is below this are dropped. Default: `0`. */
  alphaTest: number = 0;
  /** How it is mixed with what lies under it. Default: `"over"`. */
  blend: Blend = "over";
  /** How far light wraps past the side of a normal-mapped shape. Default: `0`. */
  wrap: number = 0;
  /** The colour of its highlights. Default: `0x000000`. */
  specular: Color = 0x000000;
  /** How tight they are. Default: `32`. */
  shininess: number = 32;
  /** Light of its own, which shows in the dark. Default: `0x000000`. */
  emissive: Color = 0x000000;
  /** How strongly it sheds that light, or its colour if it is not lit, as bounce light. Default: `0`. */
  radiate: number = 0;
  /** Stands it up, in a three-quarter or an isometric view. Default: `null`. */
  upright: UprightOptions | null = null;
  /** Its place along the line of sight, for parallax layers. Default: `0`. */
  depth: number = 0;
  /** Ambient light in place of the lighting's. Default: `null`. */
  ambient: Color | null = null;
  /** What becomes of it where a fog's viewers do not see it. Default: `"remembered"`. */
  inFog: InFog = "remembered";
  /** It takes lights whose layers share a bit with these. Default: `1`. */
  layers: number = 1;
  /** It is shadowed by occluders whose layers share a bit with these. Default: `0xffffffff`. */
  shadowLayers: number = 0xffffffff;
  /** Occluders with the same owner do not shadow it, unless that is 0. Default: `0`. */
  owner: number = 0;
}

/** A sprite's maps, and how it takes light. Each map covers the same picture, at any size. */
export type MaterialOptions = Partial<MaterialFields>;

/** A rectangle of a material. */
export class SpriteFields {
  /** Its maps, and how it takes light. Without one it is plain and white. Default: `null`. */
  material: MaterialOptions | null = null;
  /** Where its anchor is. Default: `0`. */
  x: number = 0;
  /** Where its anchor is. Default: `0`. */
  y: number = 0;
  /**
   * The point of it that lies there and that it turns about, from 0 at the top left to 1 at the bottom right.
   * Default: `[0.5, 0.5]`.
   */
  anchor: Point = [0.5, 0.5];
  /**
   * Its width and height. A negative one mirrors it. If this is null, it has one unit for each texel. Default:
   * `null`.
   */
  size: Point | null = null;
  /** How far it is turned, in radians. Default: `0`. */
  rotation: number = 0;
  /** Mirrors the picture left to right. Default: `false`. */
  flipX: boolean = false;
  /** Mirrors the picture top to bottom. Default: `false`. */
  flipY: boolean = false;
  /** Takes it, placed as above, into the world: a parent's transform, or a shear. Default: `[1, 0, 0, 1, 0, 0]`. */
  transform: Transform = [1, 0, 0, 1, 0, 0];
  /** Multiplies the texture. Default: `0xffffff`. */
  color: Color = 0xffffff;
}

/** A rectangle of a material. */
export type SpriteOptions = Partial<SpriteFields>;

/** A corner of a mesh. */
export class VertexFields {
  /** Where it is, before the mesh's transform. Default: `0`. */
  x: number = 0;
  /** Where it is, before the mesh's transform. Default: `0`. */
  y: number = 0;
  /** Its place in the material's region, from 0 at the top left to 1 at the bottom right. Default: `[0, 0]`. */
  uv: Point = [0, 0];
  /** Multiplies the texture. Default: `0xffffff`. */
  color: Color = 0xffffff;
}

/** A corner of a mesh. */
export type VertexOptions = Partial<VertexFields>;

/** Triangles of a material, such as a skeletal rig. */
export class MeshFields {
  /** As a sprite's. Default: `null`. */
  material: MaterialOptions | null = null;
  /** Its corners. Default: `[]`. */
  vertices: readonly VertexOptions[] = [];
  /** Three corners for each triangle. Default: `[]`. */
  indices: ArrayLike<number> = [];
  /** Takes the corners into the world. Default: `[1, 0, 0, 1, 0, 0]`. */
  transform: Transform = [1, 0, 0, 1, 0, 0];
  /** Multiplies the texture. Default: `0xffffff`. */
  color: Color = 0xffffff;
}

/** Triangles of a material, such as a skeletal rig. */
export type MeshOptions = Partial<MeshFields>;

/** Which rows or columns of a staggered grid are shifted. */
export class StaggerFields {
  /** Whether columns are shifted down, and not rows to the right. Default: `false`. */
  columns: boolean = false;
  /** Whether those with even numbers are shifted, and not the odd ones. Default: `false`. */
  even: boolean = false;
  /** The length of a hexagon's two sides that run across them. It is 0 for diamonds. Default: `0`. */
  side: number = 0;
}

/** Which rows or columns of a staggered grid are shifted. */
export type StaggerOptions = Partial<StaggerFields>;

/** Where and how a layer of tiles is drawn. Its rows run down the screen. */
export class TilePlacementFields {
  /** Where its grid starts. Default: `0`. */
  x: number = 0;
  /** Where its grid starts. Default: `0`. */
  y: number = 0;
  /** The width and height of a cell. A tile is drawn at its own sprite's size. Default: `[16, 16]`. */
  tileSize: Point = [16, 16];
  /** How its cells are laid out. Default: `"square"`. */
  grid: Grid = "square";
  /** That of a staggered grid. Default: `null`. */
  stagger: StaggerOptions | null = null;
  /** Takes it, placed as above, into the world. Default: `[1, 0, 0, 1, 0, 0]`. */
  transform: Transform = [1, 0, 0, 1, 0, 0];
  /** Multiplies the tiles' colours. Default: `0xffffff`. */
  color: Color = 0xffffff;
  /** How far it scrolls as the camera moves: 0 is not at all, and 1 as the world does. Default: `[1, 1]`. */
  parallax: Point = [1, 1];
  /** The seconds that its tiles' animations have run for. Default: `0`. */
  time: number = 0;
}

/** Where and how a layer of tiles is drawn. Its rows run down the screen. */
export type TilePlacementOptions = Partial<TilePlacementFields>;

/** A point that takes light. */
export class SurfaceFields {
  /** Where it is, on the ground. Default: `0`. */
  x: number = 0;
  /** Where it is, on the ground. Default: `0`. */
  y: number = 0;
  /** How far above the ground it is. Default: `0`. */
  height: number = 0;
  /** Which way it faces. If this is null, light counts in full from any direction. Default: `null`. */
  normal: Vec3 | null = null;
  /** Whether it is the top of something, which without a normal takes only lights above it. Default: `false`. */
  lid: boolean = false;
  /** As a material's. Default: `1`. */
  layers: number = 1;
  /** As a material's. Default: `0xffffffff`. */
  shadowLayers: number = 0xffffffff;
  /** As a material's. Default: `0`. */
  owner: number = 0;
  /** As a material's. Default: `0`. */
  depth: number = 0;
  /** As a material's. Default: `null`. */
  ambient: Color | null = null;
  /** As a material's. Default: `0`. */
  wrap: number = 0;
  /** As a material's. Default: `32`. */
  shininess: number = 32;
}

/** A point that takes light. */
export type SurfaceOptions = Partial<SurfaceFields>;

/** A line of sight. */
export class SightFields {
  /** Where it starts, on the ground. Default: `[0, 0]`. */
  from: Point = [0, 0];
  /** Where it ends. Default: `[0, 0]`. */
  to: Point = [0, 0];
  /** Its heights at the start and the end, to look over low occluders. Default: `[0, 0]`. */
  heights: Point = [0, 0];
  /** It is blocked by occluders whose layers share a bit with these. Default: `0xffffffff`. */
  layers: number = 0xffffffff;
  /** The owners of who looks and who is looked at, whose own occluders do not count. Default: `[0, 0]`. */
  owners: Point = [0, 0];
}

/** A line of sight. */
export type SightOptions = Partial<SightFields>;

/** Pixels in memory. */
export class ImageFields {
  /** Its width and height. Default: `[0, 0]`. */
  size: Point = [0, 0];
  /** What its bytes mean. Default: `"color"`. */
  kind: TextureKind = "color";
  /** The space of the frames that its colours are for. Default: `"linear"`. */
  colorSpace: ColorSpace = "linear";
  /** How its alpha is stored. Default: `"straight"`. */
  alpha: Alpha = "straight";
  /** Whether to make smaller copies, for sprites that are drawn shrunk. Default: `false`. */
  mipmaps: boolean = false;
  /** Whether a renderer keeps a copy of its mipmaps, which it needs to update a part of them. Default: `false`. */
  keepCopy: boolean = false;
  /** Red, green, blue and alpha for each pixel, with the top row first. Default: `[]`. */
  bytes: ArrayLike<number> = [];
}

/** Pixels in memory. */
export type ImageOptions = Partial<ImageFields>;

/** Describes a texture that the host has made. */
export class HostTextureFields {
  /** Its width and height in texels. Default: `[0, 0]`. */
  size: Point = [0, 0];
  /** What its texels hold. Default: `"color"`. */
  kind: TextureKind = "color";
  /** How its colours are stored. Default: `"unorm"`. */
  encoding: Encoding = "unorm";
  /** How its alpha is stored. Default: `"straight"`. */
  alpha: Alpha = "straight";
  /** Whether it has mipmaps that should be used. Default: `false`. */
  mipmaps: boolean = false;
}

/** Describes a texture that the host has made. */
export type HostTextureOptions = Partial<HostTextureFields>;

/** Where in the bound framebuffer a frame goes. Places count from its lower left corner. */
export class TargetFields {
  /** What the framebuffer stores. Default: `"unorm"`. */
  encoding: Encoding = "unorm";
  /** The left side of the viewport, whose size is the camera's. Default: `0`. */
  left: number = 0;
  /** Its bottom. Default: `0`. */
  bottom: number = 0;
  /** The only pixels to touch. All zeros stand for all of them. Default: `[0, 0, 0, 0]`. */
  scissor: Region = [0, 0, 0, 0];
  /**
   * Whether the picture's top row goes to the viewport's lowest, as some engines' render textures have it.
   * Default: `false`.
   */
  flip: boolean = false;
}

/** Where in the bound framebuffer a frame goes. Places count from its lower left corner. */
export type TargetOptions = Partial<TargetFields>;

/** How a normal map is made for art that has none. */
export class NormalOptionsFields {
  /**
   * How far the bevel reaches towards the middle of each shape, from 0 to 2. At 1 a disc becomes a ball. Default:
   * `0.5`.
   */
  width: number = 0.5;
  /** The widest that the bevel may be, in texels. Default: `Infinity`. */
  maxWidth: number = Infinity;
  /** How strongly the bright parts stand out from the dark ones, from 0 to 100. Default: `1`. */
  detail: number = 1;
  /** Whether the dark parts stand out, as bricks do from pale mortar. Default: `false`. */
  invert: boolean = false;
  /**
   * The size of the tiles that the art is cut into, so that none is shaped by the next. Zeros stand for one
   * picture. Default: `[0, 0]`.
   */
  tileSize: Point = [0, 0];
}

/** How a normal map is made for art that has none. */
export type NormalOptions = Partial<NormalOptionsFields>;

/** How a scene file, a Tiled map or an LDtk project is loaded. */
export class SceneOptionsFields {
  /** Whether to generate a normal map for all art that has none. Default: `false`. */
  generateNormals: boolean = false;
  /**
   * Whether to put it in a world whose y is down, as a level's is. A scene file says which way its own is.
   * Default: `false`.
   */
  forceYDown: boolean = false;
  /** Whether to put it in a world whose y is up. Default: `false`. */
  forceYUp: boolean = false;
  /**
   * The depth of the levels of an LDtk world. The least that there is stands for the one that is nearest to 0.
   * Default: `-2147483648`.
   */
  depth: number = -2147483648;
  /** The level or the world of an LDtk project. Without one, it is the first world. Default: `null`. */
  level: string | null = null;
}

/** How a scene file, a Tiled map or an LDtk project is loaded. */
export type SceneOptions = Partial<SceneOptionsFields>;

/** One of many copies of a sprite. */
export class InstanceFields {
  /** Is added to the sprite's position. Default: `0`. */
  x: number = 0;
  /** Is added to the sprite's position. Default: `0`. */
  y: number = 0;
  /** Is added to its rotation. Default: `0`. */
  rotation: number = 0;
  /** Multiplies its size. Default: `[1, 1]`. */
  scale: Point = [1, 1];
  /** Multiplies its colour. Default: `0xffffff`. */
  color: Color = 0xffffff;
  /** Which of the frames that are given with it it shows. Default: `0`. */
  frame: number = 0;
}

/** One of many copies of a sprite. */
export type InstanceOptions = Partial<InstanceFields>;

/** One step of a tile's animation. */
export class TileStepFields {
  /** The number of the kind of tile that is shown. Default: `0`. */
  tile: number = 0;
  /** For how long. Default: `0.1`. */
  seconds: number = 0.1;
}

/** One step of a tile's animation. */
export type TileStepOptions = Partial<TileStepFields>;
