/*
 * light2d: 2D lights, normal maps, soft shadows and bounce light, for C99 and C++. The manual's page is docs/c.md.
 *
 * This file is generated from crates/light2d-abi by scripts/regenerate. Do not edit it.
 *
 * Errors    Almost every function returns a light2d_Status, and light2d_last_error gives the message. A call that
 *           fails changes nothing unless it says so, but a sprite that was drawn before a bad one stays drawn.
 * Structs   Make each struct that has a `header` with its default function, such as light2d_default_light, and then set
 *           the fields that you want. The header holds the size that your program was built with, so later versions can
 *           add fields. A struct that was only zeroed is refused. Structs with no header never change.
 * Pointers  What you pass stays yours, and is not used once the call has returned. An array may be null if its count is
 *           0. Text is UTF-8. What the library returns stays the library's, and each function says how long it lasts.
 * Handles   An id of 0 is no object, and destroying that does nothing. Any other is checked by each call.
 * Threads   Any thread may call, and calls on objects take turns. A call that uses an OpenGL renderer, its textures
 *           or a frame that it has prepared needs that renderer's context to be current.
 * Units     Angles are in radians, from +x towards +y. The world's y is up, unless the camera has `y_down`.
 */
#ifndef LIGHT2D_H
#define LIGHT2D_H

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** Leaves a value to the library, in a field that allows that. For a point or a colour, set its first number. */
#define LIGHT2D_AUTO (-FLT_MAX)
/** A height that nothing passes over, or a depth that never ends. */
#define LIGHT2D_ENDLESS (INFINITY)
/** Every layer. */
#define LIGHT2D_ALL_LAYERS UINT32_MAX
/** Enough for any frame. Its shaders are the slowest to compile and to run. */
#define LIGHT2D_ALL_FEATURES UINT32_MAX
/** The bits of a tile that flip it. It is transposed first. */
#define LIGHT2D_TILE_FLIP_X 0x80000000u
#define LIGHT2D_TILE_FLIP_Y 0x40000000u
#define LIGHT2D_TILE_TRANSPOSE 0x20000000u

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Handles ---------------------------------------------------------------------------------------------------- */

/** Draws frames, with OpenGL or on the CPU, and owns their textures. */
typedef struct light2d_Renderer { uint32_t id; } light2d_Renderer;

/** What one camera sees. Keep one for each view, and build it anew for each picture. */
typedef struct light2d_Frame { uint32_t id; } light2d_Frame;

/** A texture of one renderer's. */
typedef struct light2d_Texture { uint32_t id; } light2d_Texture;

/** A picture for a light to shine through. */
typedef struct light2d_CookieImage { uint32_t id; } light2d_CookieImage;

/** The shape of one picture, for a silhouette to cast. */
typedef struct light2d_Cutout { uint32_t id; } light2d_Cutout;

/** Light that was worked out beforehand. */
typedef struct light2d_Lightmap { uint32_t id; } light2d_Lightmap;

/** The shape of an occluder that was traced or joined. */
typedef struct light2d_Outline { uint32_t id; } light2d_Outline;

/** Occluders that are indexed once, and then cost nothing unless a light is near. */
typedef struct light2d_OccluderSet { uint32_t id; } light2d_OccluderSet;

/** What the viewers of a fog have seen. */
typedef struct light2d_FogMemory { uint32_t id; } light2d_FogMemory;

/** Holds frames to a time limit, by choosing the highest quality that fits it. */
typedef struct light2d_FrameBudget { uint32_t id; } light2d_FrameBudget;

/** The kinds of tile that layers are made of. */
typedef struct light2d_TileSet { uint32_t id; } light2d_TileSet;

/** A grid of tiles. Drawing it costs only what is in view. */
typedef struct light2d_TileLayer { uint32_t id; } light2d_TileLayer;

/** A mesh that is checked once, and is left out of frames that do not see it. */
typedef struct light2d_RetainedMesh { uint32_t id; } light2d_RetainedMesh;

/** All that a scene file or a level describes. */
typedef struct light2d_Scene { uint32_t id; } light2d_Scene;

/* ---- Enums ------------------------------------------------------------------------------------------------------ */

/** What became of a call. After any but the first, `light2d_last_error` gives a message. */
typedef uint32_t light2d_Status;
enum {
    /** It was done. */
    LIGHT2D_OK = 0,
    /** It was done, but some invalid items were left out. */
    LIGHT2D_SKIPPED = 1,
    /** A pointer is null, a struct was not made by its default function, or a call came out of turn. */
    LIGHT2D_BAD_ARGUMENT = 2,
    /** A handle is 0, has been destroyed, or is of another kind or another renderer. */
    LIGHT2D_BAD_HANDLE = 3,
    /** A value is out of its range, or is not a number. */
    LIGHT2D_INVALID = 4,
    /** Something is past one of the library's limits, or the device's. */
    LIGHT2D_TOO_LARGE = 5,
    /** The device lacks something, or its driver has failed. */
    LIGHT2D_DRIVER = 6,
    /** The context is lost. Forget the renderer, and make another with new textures. */
    LIGHT2D_CONTEXT_LOST = 7,
    /** A file is missing or damaged. */
    LIGHT2D_BAD_FILE = 8,
    /** The library itself has failed. That is a bug. */
    LIGHT2D_BUG = 9
};

/** The space that colours are multiplied and added in. */
typedef uint32_t light2d_ColorSpace;
enum {
    /** Linear light, as in nature. */
    LIGHT2D_COLOR_SPACE_LINEAR = 0,
    /** The encoded values of sRGB, as in older engines. */
    LIGHT2D_COLOR_SPACE_GAMMA = 1
};

/** How the lights that reach a point are put together. */
typedef uint32_t light2d_Combine;
enum {
    /** They add up, as in nature. */
    LIGHT2D_COMBINE_ADD = 0,
    /** The brightest wins in each channel, so that a crowd of torches does not wash out. */
    LIGHT2D_COMBINE_MAX = 1,
    /** As that, and then the strongest of the lights that darken is taken away. */
    LIGHT2D_COMBINE_SIGNED_MAX = 2
};

/** How finely light is worked out. Art and normal maps stay sharp. */
typedef uint32_t light2d_Quality;
enum {
    /** For every pixel of every sprite. */
    LIGHT2D_QUALITY_FULL = 0,
    /** Once for 2 by 2 pixels. */
    LIGHT2D_QUALITY_HALF = 1,
    /** Once for 4 by 4 pixels. */
    LIGHT2D_QUALITY_QUARTER = 2
};

/** A curve that brings any brightness below white. */
typedef uint32_t light2d_ToneMap;
enum {
    /** What is brighter than white is clipped. */
    LIGHT2D_TONE_MAP_NONE = 0,
    /** Leaves colours up to 0.8 as they were painted, and eases brighter ones towards white. */
    LIGHT2D_TONE_MAP_NEUTRAL = 1,
    /** Gentle, and darker throughout. */
    LIGHT2D_TONE_MAP_REINHARD = 2,
    /** With deep shadows and strong contrast. */
    LIGHT2D_TONE_MAP_FILMIC = 3
};

/** A diagram to draw in place of lit colours, to find faults in a scene. */
typedef uint32_t light2d_Inspect;
enum {
    /** The picture itself. */
    LIGHT2D_INSPECT_NONE = 0,
    /** The light alone, as on white. */
    LIGHT2D_INSPECT_LIGHT = 1,
    /** Normals in the world's axes, coloured as in a normal map. */
    LIGHT2D_INSPECT_NORMALS = 2,
    /** How many lights each pixel works out, from blue through green and red to white. */
    LIGHT2D_INSPECT_LIGHT_COUNT = 3
};

/** How a light fades over its radius. */
typedef uint32_t light2d_Falloff;
enum {
    /** Along two straight lines, which meet at its half radius. */
    LIGHT2D_FALLOFF_TWO_SLOPES = 0,
    /** Along a curve that is level at both ends, so that it has no bright point and no rim. */
    LIGHT2D_FALLOFF_SMOOTH = 1,
    /** As a real lamp does. It looks most natural with a half radius of about 0.15. */
    LIGHT2D_FALLOFF_INVERSE_SQUARE = 2,
    /** Not at all up to its radius, for a light that its cookie shapes. */
    LIGHT2D_FALLOFF_FLAT = 3
};

/** How a picture is magnified. */
typedef uint32_t light2d_Filter;
enum {
    /** Smoothly. */
    LIGHT2D_FILTER_LINEAR = 0,
    /** In squares, for pixel art. */
    LIGHT2D_FILTER_NEAREST = 1
};

/** The shape of an occluder, around its position. */
typedef uint32_t light2d_Shape;
enum {
    /** A solid of its `size`. */
    LIGHT2D_SHAPE_RECTANGLE = 0,
    /** A solid of its `radius`. */
    LIGHT2D_SHAPE_CIRCLE = 1,
    /** A solid of all that is within its `radius` of a line along x, of its `length`. */
    LIGHT2D_SHAPE_CAPSULE = 2,
    /** A solid whose corners are its `points`. It may be concave. */
    LIGHT2D_SHAPE_POLYGON = 3,
    /** A thin wall through its `points`, which blocks from both sides. */
    LIGHT2D_SHAPE_POLYLINE = 4,
    /** The `solid` tiles of a grid, as one piece. A tile starts at its column and its row times the `size`. */
    LIGHT2D_SHAPE_TILES = 5,
    /** Its `outline`. */
    LIGHT2D_SHAPE_OUTLINE = 6
};

/** How a packer has turned a picture in its atlas. */
typedef uint32_t light2d_Turn;
enum {
    /** Not at all. */
    LIGHT2D_TURN_NONE = 0,
    /** A quarter turn clockwise. */
    LIGHT2D_TURN_CLOCKWISE = 1,
    /** A quarter turn the other way. */
    LIGHT2D_TURN_COUNTERCLOCKWISE = 2
};

/** Which way a normal map's green channel points in its picture. */
typedef uint32_t light2d_Green;
enum {
    /** The tops of bumps are green: the OpenGL convention. */
    LIGHT2D_GREEN_UP = 0,
    /** Their undersides are green: the DirectX convention. */
    LIGHT2D_GREEN_DOWN = 1
};

/** How a colour is mixed with what lies under it. */
typedef uint32_t light2d_Blend;
enum {
    /** It covers that. */
    LIGHT2D_BLEND_OVER = 0,
    /** It is added to that, as for flames and sparks. */
    LIGHT2D_BLEND_ADD = 1,
    /** It multiplies that, as for stains and tints. */
    LIGHT2D_BLEND_MULTIPLY = 2
};

/** What becomes of a material where a fog's viewers do not see it. */
typedef uint32_t light2d_InFog;
enum {
    /** It is drawn dim where it was seen before, and covered elsewhere: the ground and the walls. */
    LIGHT2D_IN_FOG_REMEMBERED = 0,
    /** It is not drawn at all: monsters. */
    LIGHT2D_IN_FOG_HIDDEN = 1,
    /** It is drawn as ever: markers, and the sky. */
    LIGHT2D_IN_FOG_SHOWN = 2
};

/** How the cells of a layer of tiles are laid out. */
typedef uint32_t light2d_Grid;
enum {
    /** As rectangles. */
    LIGHT2D_GRID_SQUARE = 0,
    /** As diamonds, whose columns run down to the right and whose rows run down to the left. */
    LIGHT2D_GRID_ISOMETRIC = 1,
    /** As diamonds or hexagons, with every other row or column shifted. */
    LIGHT2D_GRID_STAGGERED = 2
};

/** What a texture's texels hold. */
typedef uint32_t light2d_TextureKind;
enum {
    /** Colours, as sRGB. */
    LIGHT2D_TEXTURE_KIND_COLOR = 0,
    /** Normals. There is none where the alpha is 0. */
    LIGHT2D_TEXTURE_KIND_NORMAL_MAP = 1,
    /** Heights, in the red channel. */
    LIGHT2D_TEXTURE_KIND_HEIGHT_MAP = 2
};

/** How alpha is stored. */
typedef uint32_t light2d_Alpha;
enum {
    /** Beside the colours, which do not depend on it, as in a PNG. */
    LIGHT2D_ALPHA_STRAIGHT = 0,
    /** The colours have been multiplied by it. */
    LIGHT2D_ALPHA_PREMULTIPLIED = 1,
    /** In the red channel of the image's lower half. */
    LIGHT2D_ALPHA_SEPARATE = 2,
    /** Not at all. */
    LIGHT2D_ALPHA_OPAQUE = 3
};

/** How a target or a host's texture stores colours. */
typedef uint32_t light2d_Encoding;
enum {
    /** As bytes of sRGB that the GPU does not convert: most windows, a canvas, and `RGBA8`. */
    LIGHT2D_ENCODING_UNORM = 0,
    /** As bytes that the GPU converts: `SRGB8_ALPHA8`. */
    LIGHT2D_ENCODING_SRGB = 1,
    /** As linear floats. */
    LIGHT2D_ENCODING_FLOAT = 2
};

/* ---- Structs ---------------------------------------------------------------------------------------------------- */

/** Gives the address of an OpenGL function, or null. Cast your window library's own to this. */
typedef void *(*light2d_GlLoader)(const char *name);

/** Gives the bytes of a file and sets their `size`, or null if there is no such file. They must last until its next call. */
typedef const void *(*light2d_ReadFile)(void *context, const char *path, size_t *size);

/** A size or a place in whole pixels, texels or cells. */
typedef struct light2d_UVec2 {
    uint32_t x;
    uint32_t y;
} light2d_UVec2;

/** A point or a size. */
typedef struct light2d_Vec2 {
    float x;
    float y;
} light2d_Vec2;

/** A colour in the working space, which is linear unless a lighting says otherwise. It may be brighter than 1. */
typedef struct light2d_Color {
    float r;
    float g;
    float b;
    float a;
} light2d_Color;

/** An affine transform, by its columns: a point (u, v) goes to (a u + c v + x, b u + d v + y). */
typedef struct light2d_Transform {
    float a;
    float b;
    float c;
    float d;
    float x;
    float y;
} light2d_Transform;

/** A rectangle of whole pixels, texels or cells. */
typedef struct light2d_Region {
    uint32_t x;
    uint32_t y;
    uint32_t width;
    uint32_t height;
} light2d_Region;

/** A direction, with z up from the ground. */
typedef struct light2d_Vec3 {
    float x;
    float y;
    float z;
} light2d_Vec3;

/** What is seen of the world, and at what size. */
typedef struct light2d_Camera {
    /** Set by its default function. */
    uint32_t header;
    /** The width and height of the viewport. With either at 0, a frame is empty. Default: {1280, 720}. */
    light2d_UVec2 size_in_pixels;
    /** The world point in the middle of the view. */
    light2d_Vec2 center;
    /** Logical pixels for each unit of the world. Default: 1. */
    float zoom;
    /** How far it is turned, in radians. The world appears turned the other way. */
    float rotation;
    /** Whether the world's y points down the screen. */
    bool y_down;
    /** Physical pixels for each logical one. Default: 1. */
    float pixel_ratio;
} light2d_Camera;

/** A halo around what is bright, among the sprites that light2d draws. */
typedef struct light2d_Bloom {
    /** Turns it on. */
    bool enabled;
    /** About how far it reaches in the world. Default: 32. */
    float radius;
    /** The brightness from which a colour blooms. Default: 1. */
    float threshold;
    /** The share of the light past that which is added. Default: 0.5. */
    float intensity;
} light2d_Bloom;

/** What is done to light once it has been worked out. */
typedef struct light2d_Look {
    /** Light is the same throughout each square of this side, for pixel art. It is smooth at 0. */
    float pixel_size;
    /** Rounds the light to steps, of which this many lead up to white. There are none at 0. */
    uint32_t bands;
    /** Whether to hide the steps of an 8-bit target with noise. */
    bool dither;
    /** Doubles lit colours this many times. */
    float exposure;
    /** Brings lit colours into range. Default: LIGHT2D_TONE_MAP_NONE. */
    light2d_ToneMap tone_map;
    /** Draws lit materials as a diagram. Default: LIGHT2D_INSPECT_NONE. */
    light2d_Inspect inspect;
    /** A halo around what is bright. */
    light2d_Bloom bloom;
} light2d_Look;

/** Global illumination in the plane: light that walls, the floor, glowing things and the sky pass on. */
typedef struct light2d_Bounce {
    /** Turns it on. */
    bool enabled;
    /** The distance over which it falls to 1/e. The size of a large room is a good start. Default: 300. */
    float reach;
    /** How many times light is reflected. Default: 1. */
    uint32_t bounces;
    /** Multiplies what sprites receive. Default: 1. */
    float intensity;
    /** The light of a ray that meets nothing. Default: {0, 0, 0, 1}. */
    light2d_Color sky;
    /** That of the occluders which have none of their own. Default: {0.5, 0.5, 0.5, 1}. */
    light2d_Color albedo;
    /** The albedo of the ground, for views from above. Default: {0, 0, 0, 1}. */
    light2d_Color floor;
    /**
     * The spacing in the world of its probes. Left to the library it is 4 pixels, so set it if the camera zooms.
     * Default: LIGHT2D_AUTO.
     */
    float cell;
    /**
     * How far outside the view things still give light. Left to the library, it is a quarter of the view's shorter
     * side. Default: LIGHT2D_AUTO.
     */
    float margin;
    /** The materials that receive it, and the lights that are reflected. Default: 1. */
    uint32_t layers;
    /** The occluders that take part. Default: all. */
    uint32_t shadow_layers;
} light2d_Bounce;

/** Fog of war: only what some viewer sees is drawn as it is lit. */
typedef struct light2d_Fog {
    /** Turns it on. */
    bool enabled;
    /** What has been seen before, if that is kept. */
    light2d_FogMemory memory;
    /** The light on that, in place of all other. Default: {0.06, 0.07, 0.1, 1}. */
    light2d_Color remembered;
    /** The colour that covers what has never been seen. Default: {0, 0, 0, 1}. */
    light2d_Color unseen;
} light2d_Fog;

/** A lightmap that lies over the world, and that every lit sprite takes beside its ambient light. */
typedef struct light2d_BakedLight {
    /** The light, if there is any. */
    light2d_Lightmap lightmap;
    /** Where its top left corner is. */
    light2d_Vec2 position;
    /** Its width and height in the world. Give a negative height in a world whose y is up. Default: {1, 1}. */
    light2d_Vec2 size;
    /** The light that white stands for. Default: 1. */
    float intensity;
    /** It lights materials whose layers share a bit with these. Default: all. */
    uint32_t layers;
} light2d_BakedLight;

/** The cone of a spot light or a viewer. Angles are in radians, and openings are full angles. */
typedef struct light2d_Cone {
    /** Turns it on. */
    bool enabled;
    /** Where it points. */
    float direction;
    /** The opening within which it is at full strength. Default: 1.0471976. */
    float inner;
    /** The opening outside which it is dark. Default: 1.5707964. */
    float outer;
} light2d_Cone;

/** The irregular wavering of a flame, by the lighting's `time`. */
typedef struct light2d_Flicker {
    /** Turns it on. */
    bool enabled;
    /** The share by which the light may grow brighter or dimmer. Default: 0.3. */
    float amount;
    /** About how many times a second it changes. Default: 8. */
    float speed;
    /** How far the light may stray from its place, which makes its shadows dance. */
    float sway;
    /** Lights with the same seed and speed flicker together. */
    uint32_t seed;
} light2d_Flicker;

/** A regular dimming, as of a beacon, by the lighting's `time`. */
typedef struct light2d_Pulse {
    /** Turns it on. */
    bool enabled;
    /** The seconds from one peak to the next. Default: 1. */
    float period;
    /** The share of the light that is gone halfway between peaks. Default: 0.5. */
    float amount;
    /** The share of a period by which it is ahead. */
    float phase;
} light2d_Pulse;

/** A picture that multiplies a light. It lies on the ground, and outside it the light is dark. */
typedef struct light2d_Cookie {
    /** The picture, if there is one. */
    light2d_CookieImage image;
    /**
     * Its width and height in the world. Left to the library, its longer side spans all that the light reaches.
     * Default: LIGHT2D_AUTO.
     */
    light2d_Vec2 size;
    /**
     * The point of it that lies on the light, from 0 at the top left to 1 at the bottom right. Default: {0.5,
     * 0.5}.
     */
    light2d_Vec2 anchor;
    /** Whether its top points to negative y, as it should in a world whose y is down. */
    bool y_down;
    /** How it is magnified. Default: LIGHT2D_FILTER_LINEAR. */
    light2d_Filter filter;
} light2d_Cookie;

/** A point light, or with a cone a spot light, or with a line or a polygon a tube or a patch. */
typedef struct light2d_Light {
    /** Set by its default function. */
    uint32_t header;
    /** Where it is, on the ground. */
    light2d_Vec2 position;
    /** How far it reaches from its shape. Default: 200. */
    float radius;
    /** Its colour. Default: {1, 1, 1, 1}. */
    light2d_Color color;
    /** Multiplies the colour. A negative one darkens. Default: 1. */
    float intensity;
    /** The share of the radius at which it is half as bright. Default: 0.5. */
    float half_radius;
    /** How it fades, unless it has a `curve`. Default: LIGHT2D_FALLOFF_TWO_SLOPES. */
    light2d_Falloff falloff;
    /**
     * How far above the ground it is, for normal maps and the length of shadows. Left to the library, it is 0.3 of
     * the radius. Default: LIGHT2D_AUTO.
     */
    float height;
    /** It dims by the difference from a material's `depth`, as by any distance. */
    float depth;
    /** Whether occluders block it. */
    bool shadows;
    /** Whether its shadows stay as soft beside a wall, as those of a torch on one should. */
    bool keep_source_radius;
    /** The radius of the glowing body. Shadows are hard at 0, and softer above. */
    float source_radius;
    /** The share of each channel that is left in its shadows. Default: {0, 0, 0, 1}. */
    light2d_Color shadow_color;
    /** Turns its cone, its shape and its cookie, in radians. */
    float rotation;
    /** How much of it shows in the air. */
    float glow;
    /** It lights materials whose layers share a bit with these. Default: all. */
    uint32_t layers;
    /** It is blocked by occluders whose layers share a bit with these. Default: all. */
    uint32_t shadow_layers;
    /** Occluders with the same owner do not block it, unless that is 0. */
    uint32_t owner;
    /** Narrows it to a cone. */
    light2d_Cone cone;
    /** Makes it waver as a flame does. */
    light2d_Flicker flicker;
    /** Makes it dim and brighten in turn. */
    light2d_Pulse pulse;
    /** A picture that multiplies it. */
    light2d_Cookie cookie;
    /** Makes it a tube of this length, which lies along x. */
    float line;
    /** Makes it a patch with these corners, which may be concave. */
    const light2d_Vec2 *polygon;
    size_t polygon_count;
    /**
     * Has it fade along straight lines through points whose x is a share of the radius, and whose y is the
     * brightness there.
     */
    const light2d_Vec2 *curve;
    size_t curve_count;
} light2d_Light;

/** A light so far away that it reaches everything, from one direction. */
typedef struct light2d_Sun {
    /** Set by its default function. */
    uint32_t header;
    /** The way its light travels along the ground, in radians. */
    float direction;
    /** Its angle above the ground, in radians. Default: 0.7853982. */
    float elevation;
    /** Its colour. Default: {1, 1, 1, 1}. */
    light2d_Color color;
    /** Multiplies the colour. Default: 1. */
    float intensity;
    /** Whether occluders block it. */
    bool shadows;
    /** Its full angular width in radians. Shadows are hard at 0. */
    float source_angle;
    /** The share of each channel that is left in its shadows. Default: {0, 0, 0, 1}. */
    light2d_Color shadow_color;
    /** How much of it shows in the air, as shafts. */
    float glow;
    /** It lights materials whose layers share a bit with these. Default: all. */
    uint32_t layers;
    /** It is blocked by occluders whose layers share a bit with these. Default: all. */
    uint32_t shadow_layers;
    /** Occluders with the same owner do not block it, unless that is 0. */
    uint32_t owner;
} light2d_Sun;

/** A shape on the ground that casts shadows. A solid is itself lit, and its shadow starts behind it. */
typedef struct light2d_Occluder {
    /** Set by its default function. */
    uint32_t header;
    /** Where the origin of its shape is. */
    light2d_Vec2 position;
    /** How far it is turned about that, in radians. */
    float rotation;
    /** Takes it, placed as above, into the world: a parent's transform, or a scale. Default: {1, 0, 0, 1, 0, 0}. */
    light2d_Transform transform;
    /** Rays pass over it above this height, so that its shadow ends. Default: LIGHT2D_ENDLESS. */
    float height;
    /** Whether a solid is dark inside. */
    bool self_shadow;
    /** How far light soaks into a solid before it has faded out. Default: LIGHT2D_ENDLESS. */
    float light_depth;
    /** The share of each channel that passes through, as with stained glass. Default: {0, 0, 0, 1}. */
    light2d_Color tint;
    /**
     * What it reflects as bounce light. Left to the library, it is the bounce's own `albedo`. Default:
     * LIGHT2D_AUTO.
     */
    light2d_Color albedo;
    /** The bounce light that its sides give off. Default: {0, 0, 0, 1}. */
    light2d_Color emission;
    /** It blocks lights, and shades materials, whose shadow layers share a bit with these. Default: 1. */
    uint32_t layers;
    /** It neither blocks a light nor shades a material with the same owner, unless that is 0. */
    uint32_t owner;
    /** Which of the fields below make its shape. Default: LIGHT2D_SHAPE_RECTANGLE. */
    light2d_Shape shape;
    /** That of a rectangle, or of one tile. Default: {32, 32}. */
    light2d_Vec2 size;
    /** That of a circle or a capsule. Default: 16. */
    float radius;
    /** That of a capsule's line. Default: 32. */
    float length;
    /** How many tiles are in a row. */
    uint32_t columns;
    /** A shape that was traced or joined. */
    light2d_Outline outline;
    /** Those of a polygon or a polyline. */
    const light2d_Vec2 *points;
    size_t point_count;
    /** For each tile, row after row, whether it is solid. */
    const bool *solid;
    size_t solid_count;
} light2d_Occluder;

/** A figure that stands on the ground, and casts a shadow in its own shape. */
typedef struct light2d_Silhouette {
    /** Set by its default function. */
    uint32_t header;
    /** Its shape. Change it with the animation's frame. */
    light2d_Cutout cutout;
    /** Where it stands. */
    light2d_Vec2 position;
    /** The width and height of its picture. A negative width mirrors it. Default: {32, 32}. */
    light2d_Vec2 size;
    /**
     * The point of the picture that stands there, from 0 at the top left to 1 at the bottom right. Default: {0.5,
     * 1}.
     */
    light2d_Vec2 anchor;
    /** The share of light that it stops. Default: 1. */
    float opacity;
    /** As an occluder's. Default: 1. */
    uint32_t layers;
    /** As an occluder's. */
    uint32_t owner;
} light2d_Silhouette;

/** A pair of eyes in fog of war. */
typedef struct light2d_Viewer {
    /** Set by its default function. */
    uint32_t header;
    /** Where it is, on the ground. */
    light2d_Vec2 position;
    /** How far it sees. Default: 400. */
    float range;
    /**
     * The width of the band in which its sight fades out. Left to the library, it is a tenth of the range.
     * Default: LIGHT2D_AUTO.
     */
    float fade;
    /** Narrows its sight to a cone. */
    light2d_Cone cone;
    /** Softens the edges of what occluders hide. */
    float source_radius;
    /** It sees over occluders that are no higher than this. */
    float height;
    /** It is blocked by occluders whose layers share a bit with these. Default: all. */
    uint32_t shadow_layers;
    /** Occluders with the same owner do not block it, unless that is 0. */
    uint32_t owner;
} light2d_Viewer;

/** All that lights a picture. */
typedef struct light2d_Lighting {
    /** Set by its default function. */
    uint32_t header;
    /** Light that reaches every lit material. Default: {0, 0, 0, 1}. */
    light2d_Color ambient;
    /** The space that all colours are in. Default: LIGHT2D_COLOR_SPACE_LINEAR. */
    light2d_ColorSpace color_space;
    /** How lights that overlap are put together. Default: LIGHT2D_COMBINE_ADD. */
    light2d_Combine combine;
    /** How finely light is worked out. Default: LIGHT2D_QUALITY_FULL. */
    light2d_Quality quality;
    /** How much shorter the ground is drawn along y than along x: 0.5 for most isometric tiles. Default: 1. */
    float foreshortening;
    /** Pixel art, toon bands, dithering, exposure, tone mapping and bloom. */
    light2d_Look look;
    /** Global illumination. */
    light2d_Bounce bounce;
    /** Fog of war. */
    light2d_Fog fog;
    /** Light that was worked out beforehand. */
    light2d_BakedLight baked_light;
    /** Occluders that are indexed once. */
    light2d_OccluderSet fixed_occluders;
    /** The game's clock in seconds, by which lights flicker and pulse. */
    double time;
    /** Its lights. Those out of view cost almost nothing. */
    const light2d_Light *lights;
    size_t light_count;
    /** Its suns. */
    const light2d_Sun *suns;
    size_t sun_count;
    /** Occluders that move. They are indexed anew for each frame. */
    const light2d_Occluder *occluders;
    size_t occluder_count;
    /** Figures that cast shadows in their own shape. */
    const light2d_Silhouette *silhouettes;
    size_t silhouette_count;
    /** Those who see through its fog. */
    const light2d_Viewer *viewers;
    size_t viewer_count;
} light2d_Lighting;

/**
 * How an outline is traced from an image. It has one unit for each texel, and the middle of its region at the
 * origin.
 */
typedef struct light2d_Trace {
    /** Set by its default function. */
    uint32_t header;
    /** The part of the image to trace. All zeros stand for all of it. */
    light2d_Region region;
    /** Texels with at least this alpha are solid. Default: 0.5. */
    float threshold;
    /** How many texels the outline may stray to save edges. Default: 1. */
    float tolerance;
    /** Whether the image's top points to negative y, as it should in a world whose y is down. */
    bool y_down;
} light2d_Trace;

/** Gives each pixel a height above the ground. */
typedef struct light2d_HeightMap {
    /** The heights, from 0 to 1 in its red channel, if there are any. */
    light2d_Texture texture;
    /** The height that 1 stands for. Default: 32. */
    float scale;
    /** Whether what is high is drawn that much further up the screen. A green above a half then marks a face. */
    bool three_quarter;
} light2d_HeightMap;

/** Where one picture is in an atlas. */
typedef struct light2d_AtlasFrame {
    /** Its top left texel, and the size that it had before it was turned. All zeros stand for no frame. */
    light2d_Region region;
    /** How the packer turned it. Default: LIGHT2D_TURN_NONE. */
    light2d_Turn turn;
    /** How many texels were trimmed off at the left and at the top. */
    light2d_UVec2 offset;
    /** Its size before it was trimmed. Zeros stand for that of the region. */
    light2d_UVec2 size;
} light2d_AtlasFrame;

/** Repeats a material's picture. */
typedef struct light2d_Repeat {
    /** Turns it on. */
    bool enabled;
    /** How many copies lie across a sprite and down it. Default: {1, 1}. */
    light2d_Vec2 times;
    /** The point of the picture that lies at the top left, where 1 is a whole copy. */
    light2d_Vec2 offset;
} light2d_Repeat;

/** Stands a wall or a figure up, so that it is lit as a face above its foot line. */
typedef struct light2d_Upright {
    /** Turns it on. */
    bool enabled;
    /** The y of the line that it stands on. */
    float foot;
    /** The height at which its face ends and its flat lid begins. Default: LIGHT2D_ENDLESS. */
    float top;
    /** The x at which the foot line turns. */
    float corner;
    /** How much the foot line's y grows with x: first left of the corner, and then right of it. */
    light2d_Vec2 slopes;
    /**
     * Whether the foot and the corner count from a sprite's position, and not from the world's origin. Default:
     * true.
     */
    bool relative;
    /** Whether the normals of the face are used as if it lay on the ground. */
    bool ground_normals;
} light2d_Upright;

/** A sprite's maps, and how it takes light. Each map covers the same picture, at any size. */
typedef struct light2d_Material {
    /** Set by its default function. */
    uint32_t header;
    /** The colours. Without any it is white. */
    light2d_Texture texture;
    /** The normals. Without any, light counts in full from any direction. */
    light2d_Texture normal_map;
    /** A colour image that multiplies `specular`. */
    light2d_Texture specular_map;
    /** A colour image that multiplies `emissive`. */
    light2d_Texture emissive_map;
    /** The heights. */
    light2d_HeightMap height_map;
    /** The part of the maps to use, in texels from the top left. All zeros stand for the whole. */
    light2d_Region region;
    /** As `region`, which it overrides, for a picture that a packer has turned or trimmed. */
    light2d_AtlasFrame frame;
    /** Repeats the picture. */
    light2d_Repeat repeat;
    /** How the maps are magnified. Default: LIGHT2D_FILTER_LINEAR. */
    light2d_Filter filter;
    /** Which way the normal map's green points. Default: LIGHT2D_GREEN_UP. */
    light2d_Green normal_green;
    /** Multiplies the tilt of the normals. Default: 1. */
    float normal_strength;
    /** Whether normals are brought to unit length. Default: true. */
    bool normalize_normals;
    /** Whether it is lit as if a normal map were flat wherever it has none, to match art that has one. */
    bool flat_normals;
    /** Whether the maps' rows are stored bottom first, as in an OpenGL render target. */
    bool flip_texture;
    /** Whether the texture turns grey before it is tinted. */
    bool gray;
    /** Whether corners move to whole pixels. */
    bool pixel_align;
    /** Whether light applies at all. Default: true. */
    bool lit;
    /** Pixels whose alpha is below this are dropped. */
    float alpha_test;
    /** How it is mixed with what lies under it. Default: LIGHT2D_BLEND_OVER. */
    light2d_Blend blend;
    /** How far light wraps past the side of a normal-mapped shape. */
    float wrap;
    /** The colour of its highlights. Default: {0, 0, 0, 1}. */
    light2d_Color specular;
    /** How tight they are. Default: 32. */
    float shininess;
    /** Light of its own, which shows in the dark. Default: {0, 0, 0, 1}. */
    light2d_Color emissive;
    /** How strongly it sheds that light, or its colour if it is not lit, as bounce light. */
    float radiate;
    /** Stands it up, in a three-quarter or an isometric view. */
    light2d_Upright upright;
    /** Its place along the line of sight, for parallax layers. */
    float depth;
    /** Ambient light in place of the lighting's. Default: LIGHT2D_AUTO. */
    light2d_Color ambient;
    /** What becomes of it where a fog's viewers do not see it. Default: LIGHT2D_IN_FOG_REMEMBERED. */
    light2d_InFog in_fog;
    /** It takes lights whose layers share a bit with these. Default: 1. */
    uint32_t layers;
    /** It is shadowed by occluders whose layers share a bit with these. Default: all. */
    uint32_t shadow_layers;
    /** Occluders with the same owner do not shadow it, unless that is 0. */
    uint32_t owner;
} light2d_Material;

/** A rectangle of a material. */
typedef struct light2d_Sprite {
    /** Set by its default function. */
    uint32_t header;
    /** Its maps, and how it takes light. Without one it is plain and white. */
    const light2d_Material *material;
    /** Where its anchor is. */
    light2d_Vec2 position;
    /**
     * The point of it that lies there and that it turns about, from 0 at the top left to 1 at the bottom right.
     * Default: {0.5, 0.5}.
     */
    light2d_Vec2 anchor;
    /**
     * Its width and height. A negative one mirrors it. Left to the library, it has one unit for each texel.
     * Default: LIGHT2D_AUTO.
     */
    light2d_Vec2 size;
    /** How far it is turned, in radians. */
    float rotation;
    /** Mirrors the picture left to right. */
    bool flip_x;
    /** Mirrors the picture top to bottom. */
    bool flip_y;
    /** Takes it, placed as above, into the world: a parent's transform, or a shear. Default: {1, 0, 0, 1, 0, 0}. */
    light2d_Transform transform;
    /** Multiplies the texture. Default: {1, 1, 1, 1}. */
    light2d_Color color;
} light2d_Sprite;

/** A corner of a mesh. */
typedef struct light2d_Vertex {
    /** Where it is, before the mesh's transform. */
    light2d_Vec2 position;
    /** Its place in the material's region, from 0 at the top left to 1 at the bottom right. */
    light2d_Vec2 uv;
    /** Multiplies the texture. Default: {1, 1, 1, 1}. */
    light2d_Color color;
} light2d_Vertex;

/** Triangles of a material, such as a skeletal rig. */
typedef struct light2d_Mesh {
    /** Set by its default function. */
    uint32_t header;
    /** As a sprite's. */
    const light2d_Material *material;
    /** Its corners. */
    const light2d_Vertex *vertices;
    size_t vertex_count;
    /** Three corners for each triangle. */
    const uint32_t *indices;
    size_t index_count;
    /** Takes the corners into the world. Default: {1, 0, 0, 1, 0, 0}. */
    light2d_Transform transform;
    /** Multiplies the texture. Default: {1, 1, 1, 1}. */
    light2d_Color color;
} light2d_Mesh;

/** Which rows or columns of a staggered grid are shifted. */
typedef struct light2d_Stagger {
    /** Whether columns are shifted down, and not rows to the right. */
    bool columns;
    /** Whether those with even numbers are shifted, and not the odd ones. */
    bool even;
    /** The length of a hexagon's two sides that run across them. It is 0 for diamonds. */
    float side;
} light2d_Stagger;

/** Where and how a layer of tiles is drawn. Its rows run down the screen. */
typedef struct light2d_TilePlacement {
    /** Set by its default function. */
    uint32_t header;
    /** Where its grid starts. */
    light2d_Vec2 position;
    /** The width and height of a cell. A tile is drawn at its own sprite's size. Default: {16, 16}. */
    light2d_Vec2 tile_size;
    /** How its cells are laid out. Default: LIGHT2D_GRID_SQUARE. */
    light2d_Grid grid;
    /** That of a staggered grid. */
    light2d_Stagger stagger;
    /** Takes it, placed as above, into the world. Default: {1, 0, 0, 1, 0, 0}. */
    light2d_Transform transform;
    /** Multiplies the tiles' colours. Default: {1, 1, 1, 1}. */
    light2d_Color color;
    /** How far it scrolls as the camera moves: 0 is not at all, and 1 as the world does. Default: {1, 1}. */
    light2d_Vec2 parallax;
    /** The seconds that its tiles' animations have run for. */
    double time;
} light2d_TilePlacement;

/** A point that takes light. */
typedef struct light2d_Surface {
    /** Set by its default function. */
    uint32_t header;
    /** Where it is, on the ground. */
    light2d_Vec2 position;
    /** How far above the ground it is. */
    float height;
    /** Which way it faces. Left to the library, light counts in full from any direction. Default: LIGHT2D_AUTO. */
    light2d_Vec3 normal;
    /** Whether it is the top of something, which without a normal takes only lights above it. */
    bool lid;
    /** As a material's. Default: 1. */
    uint32_t layers;
    /** As a material's. Default: all. */
    uint32_t shadow_layers;
    /** As a material's. */
    uint32_t owner;
    /** As a material's. */
    float depth;
    /** As a material's. Default: LIGHT2D_AUTO. */
    light2d_Color ambient;
    /** As a material's. */
    float wrap;
    /** As a material's. Default: 32. */
    float shininess;
} light2d_Surface;

/** A line of sight. */
typedef struct light2d_Sight {
    /** Set by its default function. */
    uint32_t header;
    /** Where it starts, on the ground. */
    light2d_Vec2 from;
    /** Where it ends. */
    light2d_Vec2 to;
    /** Its heights at the start and the end, to look over low occluders. */
    light2d_Vec2 heights;
    /** It is blocked by occluders whose layers share a bit with these. Default: all. */
    uint32_t layers;
    /** The owners of who looks and who is looked at, whose own occluders do not count. */
    light2d_UVec2 owners;
} light2d_Sight;

/** Pixels in memory. */
typedef struct light2d_Image {
    /** Set by its default function. */
    uint32_t header;
    /** Its width and height. */
    light2d_UVec2 size;
    /** What its bytes mean. Default: LIGHT2D_TEXTURE_KIND_COLOR. */
    light2d_TextureKind kind;
    /** The space of the frames that its colours are for. Default: LIGHT2D_COLOR_SPACE_LINEAR. */
    light2d_ColorSpace color_space;
    /** How its alpha is stored. Default: LIGHT2D_ALPHA_STRAIGHT. */
    light2d_Alpha alpha;
    /** Whether to make smaller copies, for sprites that are drawn shrunk. */
    bool mipmaps;
    /** Whether a renderer keeps a copy of its mipmaps, which it needs to update a part of them. */
    bool keep_copy;
    /** Red, green, blue and alpha for each pixel, with the top row first. */
    const uint8_t *bytes;
    size_t byte_count;
} light2d_Image;

/** Describes a texture that the host has made. */
typedef struct light2d_HostTexture {
    /** Set by its default function. */
    uint32_t header;
    /** Its width and height in texels. */
    light2d_UVec2 size;
    /** What its texels hold. Default: LIGHT2D_TEXTURE_KIND_COLOR. */
    light2d_TextureKind kind;
    /** How its colours are stored. Default: LIGHT2D_ENCODING_UNORM. */
    light2d_Encoding encoding;
    /** How its alpha is stored. Default: LIGHT2D_ALPHA_STRAIGHT. */
    light2d_Alpha alpha;
    /** Whether it has mipmaps that should be used. */
    bool mipmaps;
} light2d_HostTexture;

/** Where in the bound framebuffer a frame goes. Places count from its lower left corner. */
typedef struct light2d_Target {
    /** Set by its default function. */
    uint32_t header;
    /** What the framebuffer stores. Default: LIGHT2D_ENCODING_UNORM. */
    light2d_Encoding encoding;
    /** The left side of the viewport, whose size is the camera's. */
    int32_t left;
    /** Its bottom. */
    int32_t bottom;
    /** The only pixels to touch. All zeros stand for all of them. */
    light2d_Region scissor;
    /** Whether the picture's top row goes to the viewport's lowest, as some engines' render textures have it. */
    bool flip;
} light2d_Target;

/** How a normal map is made for art that has none. */
typedef struct light2d_NormalOptions {
    /** Set by its default function. */
    uint32_t header;
    /**
     * How far the bevel reaches towards the middle of each shape, from 0 to 2. At 1 a disc becomes a ball.
     * Default: 0.5.
     */
    float width;
    /** The widest that the bevel may be, in texels. Default: LIGHT2D_ENDLESS. */
    float max_width;
    /** How strongly the bright parts stand out from the dark ones, from 0 to 100. Default: 1. */
    float detail;
    /** Whether the dark parts stand out, as bricks do from pale mortar. */
    bool invert;
    /**
     * The size of the tiles that the art is cut into, so that none is shaped by the next. Zeros stand for one
     * picture.
     */
    light2d_UVec2 tile_size;
} light2d_NormalOptions;

/** How a scene file, a Tiled map or an LDtk project is loaded. */
typedef struct light2d_SceneOptions {
    /** Set by its default function. */
    uint32_t header;
    /** The renderer that gets its textures. Without one, only its lights, occluders and settings are loaded. */
    light2d_Renderer renderer;
    /** Whether to generate a normal map for all art that has none. */
    bool generate_normals;
    /** Whether to put it in a world whose y is down, as a level's is. A scene file says which way its own is. */
    bool force_y_down;
    /** Whether to put it in a world whose y is up. */
    bool force_y_up;
    /**
     * The depth of the levels of an LDtk world. The least that there is stands for the one that is nearest to 0.
     * Default: -2147483648.
     */
    int32_t depth;
    /** The level or the world of an LDtk project. Without one, it is the first world. */
    const char *level;
    /** Gives each file in place of the disk. */
    light2d_ReadFile read_file;
    /** Is passed to that. */
    void *context;
} light2d_SceneOptions;

/** What a scene holds. */
typedef struct light2d_SceneInfo {
    /** Set by its default function. */
    uint32_t header;
    /** What its art is drawn over. */
    light2d_Color background;
    /** The top left corner of its level, if it has one. */
    light2d_Vec2 top_left;
    /** The bottom right corner. */
    light2d_Vec2 bottom_right;
    /** How many lights it has. */
    size_t light_count;
    /** How many layers of art. */
    size_t layer_count;
    /** How many objects and entities of its level have a name, a class or properties. */
    size_t object_count;
    /** A line for each thing in its files that was passed over, or looks wrong. */
    const char *warnings;
} light2d_SceneInfo;

/** One layer of a scene's art. */
typedef struct light2d_SceneLayer {
    /** Set by its default function. */
    uint32_t header;
    /** Its first grid of tiles, if it has one, which can be changed. */
    light2d_TileLayer tiles;
    /** Its name in its level, or an empty one. */
    const char *name;
} light2d_SceneLayer;

/** An object of a Tiled map or an entity of an LDtk level, such as a place to start from. */
typedef struct light2d_LevelObject {
    /** Set by its default function. */
    uint32_t header;
    /** The point that its editor gives as its position. */
    light2d_Vec2 position;
    /** Its width and height. */
    light2d_Vec2 size;
    /** Its name. */
    const char *name;
    /** Its class, or its kind of entity. */
    const char *class_name;
} light2d_LevelObject;

/** One of many copies of a sprite. */
typedef struct light2d_Instance {
    /** Is added to the sprite's position. */
    light2d_Vec2 position;
    /** Is added to its rotation. */
    float rotation;
    /** Multiplies its size. Default: {1, 1}. */
    light2d_Vec2 scale;
    /** Multiplies its colour. Default: {1, 1, 1, 1}. */
    light2d_Color color;
    /** Which of the frames that are given with it it shows. */
    uint32_t frame;
} light2d_Instance;

/** One step of a tile's animation. */
typedef struct light2d_TileStep {
    /** The number of the kind of tile that is shown. */
    uint32_t tile;
    /** For how long. Default: 0.1. */
    float seconds;
} light2d_TileStep;

/* ---- Versions, messages, colours and cameras -------------------------------------------------------------------- */

/** The version of the library, such as `0.1.0`. It lasts for good. */
const char *light2d_version(void);

/** The message of the last call on this thread that did not return `LIGHT2D_OK`. It lasts until the next such call. */
const char *light2d_last_error(void);

/** The linear colour that an sRGB code such as `0xffc070` stands for. */
light2d_Color light2d_hex(uint32_t code);

/** The linear colour of a body that glows at a temperature in kelvins: 1900 for a candle, and 6500 for daylight. */
light2d_Color light2d_kelvin(float temperature);

/** Takes points of the world to pixels, which count from the top left of the viewport. */
light2d_Status light2d_world_to_pixel(
    const light2d_Camera *camera,
    const light2d_Vec2 *points,
    size_t count,
    light2d_Vec2 *pixels);

/** The way back, as for the place of the mouse. */
light2d_Status light2d_pixel_to_world(
    const light2d_Camera *camera,
    const light2d_Vec2 *pixels,
    size_t count,
    light2d_Vec2 *points);

/* ---- The OpenGL renderer ---------------------------------------------------------------------------------------- */

/**
 * Makes a renderer in the current context, of OpenGL 3.1, OpenGL ES 3.0 or later.
 *
 * It never clears or presents, and puts back all the state that it changes. If the host batches its drawing, flush
 * that before each call that draws. The loader must not call light2d.
 */
light2d_Status light2d_create_gl_renderer(light2d_GlLoader loader, light2d_Renderer *renderer);

/** Chooses whether a renderer puts the host's state back, as it does at first, or leaves that of a new context. */
light2d_Status light2d_keep_state(light2d_Renderer renderer, bool keep);

/** Draws with one of the host's 2D textures, by its OpenGL name. That is never copied, changed or deleted. */
light2d_Status light2d_import_texture(
    light2d_Renderer renderer,
    uint32_t name,
    const light2d_HostTexture *description,
    light2d_Texture *texture);

/**
 * Starts to compile the shaders for frames with some features, so that none will have to. It waits only where the
 * driver makes it.
 */
light2d_Status light2d_warm_up(light2d_Renderer renderer, uint32_t features);

/** Tells whether such frames can be prepared without waiting for the compiler. */
light2d_Status light2d_is_ready(light2d_Renderer renderer, uint32_t features, bool *ready);

/**
 * Uploads a finished frame, and sorts its lights in a framebuffer of the renderer's own. With no target, it is for
 * a usual window.
 */
light2d_Status light2d_prepare(light2d_Renderer renderer, light2d_Frame frame, const light2d_Target *target);

/** Draws a prepared frame over what the bound framebuffer holds. */
light2d_Status light2d_render(light2d_Frame frame);

/** Draws one part of it. What comes before the first split is part 0. */
light2d_Status light2d_render_part(light2d_Frame frame, size_t part);

/**
 * Starts or stops timing the frames that are prepared from now on. It fails if the context has no timer queries.
 * The host must have no `GL_TIME_ELAPSED` query open around a timed frame's calls.
 */
light2d_Status light2d_set_timing(light2d_Renderer renderer, bool is_on);

/**
 * Gives the GPU's milliseconds for the oldest timed frame that it has finished, or zeros if there is none yet. It
 * never waits.
 *
 * There are as many as `count` asks for, in this order: the total, the cells, the lightmap, bounce light, the
 * bloom and the sprites. Any more are 0. What a host's own shader draws is not counted.
 */
light2d_Status light2d_take_times(light2d_Renderer renderer, float *times, size_t count);

/**
 * Gives the lighting as GLSL, to go after the `#version` line of a host's fragment shader.
 *
 * It can draw frames with some features, and draws any other in magenta. If `own_surfaces` is false, the shader
 * may call only `light2d_shade_material`, and is the leaner for it. The text lasts until this thread asks for
 * more.
 */
light2d_Status light2d_glsl(uint32_t features, bool own_surfaces, const char **source);

/**
 * Points such a program at 8 texture units in a row and one uniform binding, which the host leaves free. Do it
 * after each link.
 */
light2d_Status light2d_connect(
    light2d_Renderer renderer,
    uint32_t program,
    uint32_t first_texture_unit,
    uint32_t uniform_binding);

/** Binds the lighting of a prepared frame there, for the host to draw with. */
light2d_Status light2d_begin_bind(light2d_Frame frame, uint32_t first_texture_unit, uint32_t uniform_binding);

/** Gives those slots back what they held. */
light2d_Status light2d_end_bind(light2d_Frame frame);

/* ---- The CPU renderer ------------------------------------------------------------------------------------------- */

/** Makes a renderer that needs no GPU, for tests, thumbnails and servers. It is too slow for play. */
light2d_Status light2d_create_cpu_renderer(light2d_Renderer *renderer);

/**
 * Draws a finished frame over a background. `pixels` takes four bytes of sRGB and alpha for each, with the top row
 * first.
 */
light2d_Status light2d_render_pixels(
    light2d_Renderer renderer,
    light2d_Frame frame,
    const light2d_Color *background,
    uint8_t *pixels,
    size_t size);

/**
 * Gives the bounce light of a finished frame on each of some surfaces. Its alpha is 0 outside what that frame
 * covers.
 */
light2d_Status light2d_bounce_light_at(
    light2d_Renderer renderer,
    light2d_Frame frame,
    const light2d_Surface *surfaces,
    size_t count,
    light2d_Color *colors);

/* ---- Renderers and their textures ------------------------------------------------------------------------------- */

/** Destroys a renderer and its textures. An OpenGL renderer's context must be current. */
light2d_Status light2d_destroy_renderer(light2d_Renderer renderer);

/** As that, with no OpenGL call, for a context that is lost or gone. */
light2d_Status light2d_forget_renderer(light2d_Renderer renderer);

/** Makes a texture of an image. */
light2d_Status light2d_create_texture(light2d_Renderer renderer, const light2d_Image *image, light2d_Texture *texture);

/** Replaces the part of a texture whose top left texel is at some place. */
light2d_Status light2d_update_texture(light2d_Texture texture, uint32_t x, uint32_t y, const light2d_Image *image);

/** Destroys a texture, once no prepared frame uses it. One that was imported is left to its host. */
light2d_Status light2d_destroy_texture(light2d_Texture texture);

/* ---- Frames ----------------------------------------------------------------------------------------------------- */

/** Makes an empty frame. */
light2d_Status light2d_create_frame(light2d_Frame *frame);

/** Destroys it. */
light2d_Status light2d_destroy_frame(light2d_Frame frame);

/** Starts a frame anew, for a camera and the colour space of its lighting. Draw on it, and then finish it. */
light2d_Status light2d_begin_frame(light2d_Frame frame, const light2d_Camera *camera, light2d_ColorSpace color_space);

/**
 * Lights all that was drawn on a frame. An invalid light, occluder or sprite is left out, and gives
 * `LIGHT2D_SKIPPED`.
 */
light2d_Status light2d_finish_frame(light2d_Frame frame, const light2d_Lighting *lighting);

/**
 * Gives the parts of the shader that a lighting needs, wherever its lights move, as bits. Join them with `|`.
 *
 * The bits are no part of the interface, so do not save them.
 */
light2d_Status light2d_features_of_lighting(const light2d_Lighting *lighting, uint32_t *features);

/** Gives those that sprites of some materials need. */
light2d_Status light2d_features_of_materials(
    const light2d_Material *materials,
    size_t count,
    light2d_ColorSpace color_space,
    uint32_t *features);

/**
 * Has a frame leave out, from now on, each light, setting and sprite that needs other features than these.
 *
 * A game can then play on while the shader for a new kind of light is compiled. `LIGHT2D_ALL_FEATURES` ends the
 * limit.
 */
light2d_Status light2d_limit_features(light2d_Frame frame, uint32_t features);

/** Gives the features that a finished frame uses, and those of all that its limit has left out. */
light2d_Status light2d_frame_features(light2d_Frame frame, uint32_t *features);

/* ---- Drawing on a frame, from the back to the front ------------------------------------------------------------- */

/** Draws sprites. */
light2d_Status light2d_draw_sprites(light2d_Frame frame, const light2d_Sprite *sprites, size_t count);

/** Draws copies of one sprite, several times faster. If there are `frames`, each copy shows the one that it names. */
light2d_Status light2d_draw_instances(
    light2d_Frame frame,
    const light2d_Sprite *sprite,
    const light2d_Instance *instances,
    size_t count,
    const light2d_AtlasFrame *frames,
    size_t frame_count);

/** Draws a mesh. */
light2d_Status light2d_draw_mesh(light2d_Frame frame, const light2d_Mesh *mesh);

/** Keeps a copy of a mesh and its material. */
light2d_Status light2d_create_retained_mesh(const light2d_Mesh *mesh, light2d_RetainedMesh *retained);

/** Destroys it. */
light2d_Status light2d_destroy_retained_mesh(light2d_RetainedMesh mesh);

/** Draws it. A transform and a colour take the place of its own from now on, unless they are null. */
light2d_Status light2d_draw_retained_mesh(
    light2d_Frame frame,
    light2d_RetainedMesh mesh,
    const light2d_Transform *transform,
    const light2d_Color *color);

/** Fills the view with a picture that the host has drawn, and lights that. Its normals are in the screen's axes. */
light2d_Status light2d_draw_picture(light2d_Frame frame, const light2d_Material *material);

/** Multiplies whatever the target holds by the light. It is the cheapest way to light a game, and has no normals. */
light2d_Status light2d_multiply_by_light(light2d_Frame frame);

/**
 * Puts the glow of the lights here in the order. Without this, it lies over everything.
 *
 * To have it over what the host draws too, call this first and then split the frame. Render part 0 last.
 */
light2d_Status light2d_draw_glow(light2d_Frame frame);

/** Puts the bloom here in the order, so that what follows does not bloom. */
light2d_Status light2d_draw_bloom(light2d_Frame frame);

/**
 * Starts the next part of the frame, so that the host can draw between two. `part` gets its number, unless it is
 * null.
 */
light2d_Status light2d_split(light2d_Frame frame, size_t *part);

/** For a host's own shader: lights the ground under upright things of some height, and so far outside the view. */
light2d_Status light2d_allow(light2d_Frame frame, float height, float margin);

/**
 * Stores a material for a host's own shader, once for each of some places that its foot line may count from.
 *
 * Each number is for `light2d_shade_material` in this frame. The host reads the maps, but the material must name
 * those that it has. A plain material stands in for one that is invalid or past the frame's limit.
 */
light2d_Status light2d_host_material(
    light2d_Frame frame,
    const light2d_Material *material,
    const light2d_Vec2 *anchors,
    size_t count,
    uint32_t *numbers);

/** Lets sprites that the host draws itself shed bounce light. */
light2d_Status light2d_radiate(light2d_Frame frame, const light2d_Sprite *sprites, size_t count);

/* ---- Layers of tiles -------------------------------------------------------------------------------------------- */

/** Makes a kind of tile of each sprite. Each is placed as if the origin were the middle of its cell's bottom edge. */
light2d_Status light2d_create_tile_set(const light2d_Sprite *sprites, size_t count, light2d_TileSet *set);

/**
 * Cuts an atlas into kinds of tile, in reading order. It has a `margin` of texels around them all, and `spacing`
 * between them.
 */
light2d_Status light2d_cut_tile_set(
    const light2d_Material *atlas,
    uint32_t width,
    uint32_t height,
    uint32_t margin,
    uint32_t spacing,
    light2d_TileSet *set);

/** Has one kind show others in turn. A layer keeps a copy of its set, so do this first. */
light2d_Status light2d_animate_tile(light2d_TileSet set, uint32_t tile, const light2d_TileStep *steps, size_t count);

/** Destroys it. */
light2d_Status light2d_destroy_tile_set(light2d_TileSet set);

/** Makes a layer with no tiles in it. */
light2d_Status light2d_create_tile_layer(
    light2d_TileSet set,
    uint32_t columns,
    uint32_t rows,
    light2d_TileLayer *layer);

/** Destroys it. */
light2d_Status light2d_destroy_tile_layer(light2d_TileLayer layer);

/**
 * Fills a rectangle of cells, row after row, unless the set lacks one of the kinds.
 *
 * As in Tiled, 0 is no tile, and any other is the number of its kind plus 1, with bits such as
 * `LIGHT2D_TILE_FLIP_X`.
 */
light2d_Status light2d_set_tiles(
    light2d_TileLayer layer,
    uint32_t column,
    uint32_t row,
    uint32_t columns,
    uint32_t rows,
    const uint32_t *tiles);

/** Reads such a rectangle. */
light2d_Status light2d_get_tiles(
    light2d_TileLayer layer,
    uint32_t column,
    uint32_t row,
    uint32_t columns,
    uint32_t rows,
    uint32_t *tiles);

/** Says where and how a layer is drawn from now on. A new layer has cells of 1 by 1 at the origin. */
light2d_Status light2d_place_tiles(light2d_TileLayer layer, const light2d_TilePlacement *placement);

/** Finds the cell of a layer that a point of the world is in. Outside the layer, both its numbers are `UINT32_MAX`. */
light2d_Status light2d_world_to_tile(
    light2d_TileLayer layer,
    const light2d_Camera *camera,
    float x,
    float y,
    light2d_UVec2 *cell);

/** Draws a layer, with some figures that are sorted among its tiles by their feet. */
light2d_Status light2d_draw_tiles(
    light2d_Frame frame,
    light2d_TileLayer layer,
    const light2d_Sprite *sprites,
    size_t count);

/* ---- Outlines, and occluders that stay -------------------------------------------------------------------------- */

/** Traces the opaque texels of an image. */
light2d_Status light2d_trace_outline(const light2d_Image *image, const light2d_Trace *trace, light2d_Outline *outline);

/**
 * Makes one shape of all that is inside any of some solids, with holes where they enclose open ground. Its points
 * are in the world.
 */
light2d_Status light2d_join_occluders(const light2d_Occluder *occluders, size_t count, light2d_Outline *outline);

/** Destroys it. Sets keep their own copies. */
light2d_Status light2d_destroy_outline(light2d_Outline outline);

/** Makes an empty set. Give it to a lighting as its `fixed_occluders`. */
light2d_Status light2d_create_occluder_set(light2d_OccluderSet *set);

/** Destroys it. */
light2d_Status light2d_destroy_occluder_set(light2d_OccluderSet set);

/** Adds occluders to a set, and writes an id for each unless `ids` is null. If any is invalid, none is added. */
light2d_Status light2d_insert_occluders(
    light2d_OccluderSet set,
    const light2d_Occluder *occluders,
    size_t count,
    uint32_t *ids);

/**
 * Replaces the occluders with some ids, to move or change them. It stops at one that is invalid. Only lights near
 * them lose their cached shadows.
 */
light2d_Status light2d_replace_occluders(
    light2d_OccluderSet set,
    const uint32_t *ids,
    const light2d_Occluder *occluders,
    size_t count);

/** Removes the occluders with some ids. */
light2d_Status light2d_remove_occluders(light2d_OccluderSet set, const uint32_t *ids, size_t count);

/** Builds or breaks one tile of an occluder whose shape is tiles. */
light2d_Status light2d_set_solid(light2d_OccluderSet set, uint32_t id, uint32_t column, uint32_t row, bool solid);

/** Tells whether one such tile is solid. */
light2d_Status light2d_is_solid(light2d_OccluderSet set, uint32_t id, uint32_t column, uint32_t row, bool *solid);

/* ---- Pictures that need no renderer ----------------------------------------------------------------------------- */

/** Makes a picture for lights to shine through. They are dark where it is see-through. */
light2d_Status light2d_create_cookie_image(const light2d_Image *image, light2d_CookieImage *cookie);

/** Destroys it. */
light2d_Status light2d_destroy_cookie_image(light2d_CookieImage image);

/** Makes the shape that a silhouette casts from an image's alpha: of one frame of it, or of all if `frame` is null. */
light2d_Status light2d_create_cutout(
    const light2d_Image *image,
    const light2d_AtlasFrame *frame,
    light2d_Cutout *cutout);

/** Destroys it. */
light2d_Status light2d_destroy_cutout(light2d_Cutout cutout);

/**
 * Makes a lightmap of an image, as `light2d bake` writes it. A directional one has its colours above and their
 * directions below.
 */
light2d_Status light2d_create_lightmap(const light2d_Image *image, bool directional, light2d_Lightmap *lightmap);

/** Destroys it. */
light2d_Status light2d_destroy_lightmap(light2d_Lightmap lightmap);

/** Makes a normal map for art that has none. `normals` takes four bytes for each pixel. */
light2d_Status light2d_generate_normals(
    const light2d_Image *image,
    const light2d_NormalOptions *options,
    uint8_t *normals,
    size_t size);

/* ---- The memory of fog of war ----------------------------------------------------------------------------------- */

/** Makes a grid in which nothing has been seen. Its cells start at a point, and run towards greater x and y. */
light2d_Status light2d_create_fog_memory(
    float x,
    float y,
    uint32_t columns,
    uint32_t rows,
    float cell_size,
    light2d_FogMemory *memory);

/** Destroys it. */
light2d_Status light2d_destroy_fog_memory(light2d_FogMemory memory);

/** Adds what the viewers of a lighting see now to the memory of its fog. Call it once a frame. */
light2d_Status light2d_reveal(const light2d_Lighting *lighting);

/** Tells how well a point has been seen before, from 0 to 1. */
light2d_Status light2d_known(light2d_FogMemory memory, float x, float y, float *known);

/** Copies out a byte for each cell, row after row, for a saved game. */
light2d_Status light2d_save_fog_memory(light2d_FogMemory memory, uint8_t *cells, size_t count);

/** Copies them back. */
light2d_Status light2d_restore_fog_memory(light2d_FogMemory memory, const uint8_t *cells, size_t count);

/* ---- Questions for game logic ----------------------------------------------------------------------------------- */

/**
 * Gives all the direct light on each of some surfaces, ambient light included.
 *
 * Like each question here, it needs no GPU, works anywhere in the world, and agrees with the picture. Each call
 * looks at every light once, so ask many things in one.
 */
light2d_Status light2d_light_at(
    const light2d_Lighting *lighting,
    const light2d_Surface *surfaces,
    size_t count,
    light2d_Color *colors);

/** Gives the highlights on each, as on a white specular material. */
light2d_Status light2d_highlight_at(
    const light2d_Lighting *lighting,
    const light2d_Surface *surfaces,
    size_t count,
    light2d_Color *colors);

/** Gives the glow of the air over each. */
light2d_Status light2d_glow_at(
    const light2d_Lighting *lighting,
    const light2d_Surface *surfaces,
    size_t count,
    light2d_Color *colors);

/** Gives how well the viewers of the fog see each, from 0 to 1. */
light2d_Status light2d_seen(
    const light2d_Lighting *lighting,
    const light2d_Surface *surfaces,
    size_t count,
    float *shares);

/**
 * Gives the share of one of the lights that occluders leave to each, from 0 to 1. The suns are numbered after the
 * lights.
 */
light2d_Status light2d_light_visibility(
    const light2d_Lighting *lighting,
    size_t light,
    const light2d_Surface *surfaces,
    size_t count,
    float *shares);

/** Tells for each of some lines whether no occluder lies across it. */
light2d_Status light2d_line_of_sight(
    const light2d_Lighting *lighting,
    const light2d_Sight *sights,
    size_t count,
    bool *clear);

/**
 * Gives the corners of all that a viewer sees. `count` gets how many there are, and `corners` as many as it has
 * room for.
 */
light2d_Status light2d_visibility_polygon(
    const light2d_Lighting *lighting,
    const light2d_Viewer *viewer,
    light2d_Vec2 *corners,
    size_t room,
    size_t *count);

/* ---- Frame budgets ---------------------------------------------------------------------------------------------- */

/** Makes a budget, which starts at full quality. */
light2d_Status light2d_create_frame_budget(light2d_FrameBudget *budget);

/** Destroys it. */
light2d_Status light2d_destroy_frame_budget(light2d_FrameBudget budget);

/**
 * Takes the time of one frame and the most that one should take, both in milliseconds, and gives the quality to
 * draw with now. The time must leave out the wait for the display.
 */
light2d_Status light2d_record_time(light2d_FrameBudget budget, float time, float limit, light2d_Quality *quality);

/* ---- Scene files, and the levels of Tiled and LDtk -------------------------------------------------------------- */

/**
 * Loads a scene file, a Tiled map or an LDtk project. `options` may be null.
 *
 * The scene owns each handle and each text that it gives out.
 */
light2d_Status light2d_load_scene(const char *path, const light2d_SceneOptions *options, light2d_Scene *scene);

/** Destroys a scene, with its textures and its other objects. */
light2d_Status light2d_destroy_scene(light2d_Scene scene);

/** Tells what a scene holds. Like each struct that a scene fills in, `info` must come from its default function. */
light2d_Status light2d_scene_info(light2d_Scene scene, light2d_SceneInfo *info);

/** Gives the view of a scene file, or one of all of a level. */
light2d_Status light2d_scene_camera(light2d_Scene scene, light2d_Camera *camera);

/**
 * Gives its lighting, with its occluders as the `fixed_occluders`.
 *
 * Its arrays are the scene's, and their structs may be larger than this program's. So pass them on or replace
 * them, but do not look into them.
 */
light2d_Status light2d_scene_lighting(light2d_Scene scene, light2d_Lighting *lighting);

/**
 * Copies its lights, for a game that moves them or adds its own. The first of `lights` must come from its default
 * function.
 */
light2d_Status light2d_scene_lights(light2d_Scene scene, light2d_Light *lights, size_t room);

/** Finds the first of those that has a name. */
light2d_Status light2d_find_light(light2d_Scene scene, const char *name, size_t *index);

/**
 * Finds the ids in its set of a level's occluders that have a name, to open a door. `count` gets how many there
 * are.
 */
light2d_Status light2d_find_occluders(
    light2d_Scene scene,
    const char *name,
    uint32_t *ids,
    size_t room,
    size_t *count);

/** Finds what to put in one of a level's layers for the tile with an id in the set of a name. */
light2d_Status light2d_find_tile(light2d_Scene scene, const char *set, uint32_t id, uint32_t *tile);

/** Describes one of its layers of art. They are numbered from the back. */
light2d_Status light2d_scene_layer(light2d_Scene scene, size_t index, light2d_SceneLayer *layer);

/** Describes one of its level's objects. */
light2d_Status light2d_level_object(light2d_Scene scene, size_t index, light2d_LevelObject *object);

/**
 * Gives a property of such an object, or null if it has none of that name. One that is no text is written as JSON.
 * It lasts until this thread asks for more text.
 */
light2d_Status light2d_level_property(light2d_Scene scene, size_t index, const char *name, const char **value);

/**
 * Draws one layer, with its tiles as they are animated at a time. Some figures are sorted among those tiles, or
 * else drawn over the layer.
 */
light2d_Status light2d_draw_scene_layer(
    light2d_Frame frame,
    light2d_Scene scene,
    size_t index,
    double time,
    const light2d_Sprite *sprites,
    size_t count);

/* ---- Defaults --------------------------------------------------------------------------------------------------- */

/** Each gives a struct of some size its default. In C, call the `light2d_default_` functions below. */
light2d_Status light2d_init_camera(light2d_Camera *it, size_t size);
light2d_Status light2d_init_light(light2d_Light *it, size_t size);
light2d_Status light2d_init_sun(light2d_Sun *it, size_t size);
light2d_Status light2d_init_occluder(light2d_Occluder *it, size_t size);
light2d_Status light2d_init_silhouette(light2d_Silhouette *it, size_t size);
light2d_Status light2d_init_viewer(light2d_Viewer *it, size_t size);
light2d_Status light2d_init_lighting(light2d_Lighting *it, size_t size);
light2d_Status light2d_init_trace(light2d_Trace *it, size_t size);
light2d_Status light2d_init_material(light2d_Material *it, size_t size);
light2d_Status light2d_init_sprite(light2d_Sprite *it, size_t size);
light2d_Status light2d_init_mesh(light2d_Mesh *it, size_t size);
light2d_Status light2d_init_tile_placement(light2d_TilePlacement *it, size_t size);
light2d_Status light2d_init_surface(light2d_Surface *it, size_t size);
light2d_Status light2d_init_sight(light2d_Sight *it, size_t size);
light2d_Status light2d_init_image(light2d_Image *it, size_t size);
light2d_Status light2d_init_host_texture(light2d_HostTexture *it, size_t size);
light2d_Status light2d_init_target(light2d_Target *it, size_t size);
light2d_Status light2d_init_normal_options(light2d_NormalOptions *it, size_t size);
light2d_Status light2d_init_scene_options(light2d_SceneOptions *it, size_t size);
light2d_Status light2d_init_scene_info(light2d_SceneInfo *it, size_t size);
light2d_Status light2d_init_scene_layer(light2d_SceneLayer *it, size_t size);
light2d_Status light2d_init_level_object(light2d_LevelObject *it, size_t size);

static inline light2d_Camera light2d_default_camera(void) {
    light2d_Camera it;
    light2d_init_camera(&it, sizeof it);
    return it;
}

static inline light2d_Light light2d_default_light(void) {
    light2d_Light it;
    light2d_init_light(&it, sizeof it);
    return it;
}

static inline light2d_Sun light2d_default_sun(void) {
    light2d_Sun it;
    light2d_init_sun(&it, sizeof it);
    return it;
}

static inline light2d_Occluder light2d_default_occluder(void) {
    light2d_Occluder it;
    light2d_init_occluder(&it, sizeof it);
    return it;
}

static inline light2d_Silhouette light2d_default_silhouette(void) {
    light2d_Silhouette it;
    light2d_init_silhouette(&it, sizeof it);
    return it;
}

static inline light2d_Viewer light2d_default_viewer(void) {
    light2d_Viewer it;
    light2d_init_viewer(&it, sizeof it);
    return it;
}

static inline light2d_Lighting light2d_default_lighting(void) {
    light2d_Lighting it;
    light2d_init_lighting(&it, sizeof it);
    return it;
}

static inline light2d_Trace light2d_default_trace(void) {
    light2d_Trace it;
    light2d_init_trace(&it, sizeof it);
    return it;
}

static inline light2d_Material light2d_default_material(void) {
    light2d_Material it;
    light2d_init_material(&it, sizeof it);
    return it;
}

static inline light2d_Sprite light2d_default_sprite(void) {
    light2d_Sprite it;
    light2d_init_sprite(&it, sizeof it);
    return it;
}

static inline light2d_Vertex light2d_default_vertex(void) {
    light2d_Vertex it = {{0, 0}, {0, 0}, {1, 1, 1, 1}};
    return it;
}

static inline light2d_Mesh light2d_default_mesh(void) {
    light2d_Mesh it;
    light2d_init_mesh(&it, sizeof it);
    return it;
}

static inline light2d_TilePlacement light2d_default_tile_placement(void) {
    light2d_TilePlacement it;
    light2d_init_tile_placement(&it, sizeof it);
    return it;
}

static inline light2d_Surface light2d_default_surface(void) {
    light2d_Surface it;
    light2d_init_surface(&it, sizeof it);
    return it;
}

static inline light2d_Sight light2d_default_sight(void) {
    light2d_Sight it;
    light2d_init_sight(&it, sizeof it);
    return it;
}

static inline light2d_Image light2d_default_image(void) {
    light2d_Image it;
    light2d_init_image(&it, sizeof it);
    return it;
}

static inline light2d_HostTexture light2d_default_host_texture(void) {
    light2d_HostTexture it;
    light2d_init_host_texture(&it, sizeof it);
    return it;
}

static inline light2d_Target light2d_default_target(void) {
    light2d_Target it;
    light2d_init_target(&it, sizeof it);
    return it;
}

static inline light2d_NormalOptions light2d_default_normal_options(void) {
    light2d_NormalOptions it;
    light2d_init_normal_options(&it, sizeof it);
    return it;
}

static inline light2d_SceneOptions light2d_default_scene_options(void) {
    light2d_SceneOptions it;
    light2d_init_scene_options(&it, sizeof it);
    return it;
}

static inline light2d_SceneInfo light2d_default_scene_info(void) {
    light2d_SceneInfo it;
    light2d_init_scene_info(&it, sizeof it);
    return it;
}

static inline light2d_SceneLayer light2d_default_scene_layer(void) {
    light2d_SceneLayer it;
    light2d_init_scene_layer(&it, sizeof it);
    return it;
}

static inline light2d_LevelObject light2d_default_level_object(void) {
    light2d_LevelObject it;
    light2d_init_level_object(&it, sizeof it);
    return it;
}

static inline light2d_Instance light2d_default_instance(void) {
    light2d_Instance it = {{0, 0}, 0, {1, 1}, {1, 1, 1, 1}, 0};
    return it;
}

#ifdef __cplusplus
}
#endif

#endif
