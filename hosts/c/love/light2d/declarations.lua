-- Generated from crates/light2d-abi by scripts/regenerate. Do not edit.
-- luacheck: no max line length

require("ffi").cdef([[
typedef struct light2d_Renderer { uint32_t id; } light2d_Renderer;
typedef struct light2d_Frame { uint32_t id; } light2d_Frame;
typedef struct light2d_Texture { uint32_t id; } light2d_Texture;
typedef struct light2d_CookieImage { uint32_t id; } light2d_CookieImage;
typedef struct light2d_Cutout { uint32_t id; } light2d_Cutout;
typedef struct light2d_Lightmap { uint32_t id; } light2d_Lightmap;
typedef struct light2d_Outline { uint32_t id; } light2d_Outline;
typedef struct light2d_OccluderSet { uint32_t id; } light2d_OccluderSet;
typedef struct light2d_FogMemory { uint32_t id; } light2d_FogMemory;
typedef struct light2d_FrameBudget { uint32_t id; } light2d_FrameBudget;
typedef struct light2d_TileSet { uint32_t id; } light2d_TileSet;
typedef struct light2d_TileLayer { uint32_t id; } light2d_TileLayer;
typedef struct light2d_RetainedMesh { uint32_t id; } light2d_RetainedMesh;
typedef struct light2d_Scene { uint32_t id; } light2d_Scene;
typedef uint32_t light2d_Status;
enum {
    LIGHT2D_OK = 0,
    LIGHT2D_SKIPPED = 1,
    LIGHT2D_BAD_ARGUMENT = 2,
    LIGHT2D_BAD_HANDLE = 3,
    LIGHT2D_INVALID = 4,
    LIGHT2D_TOO_LARGE = 5,
    LIGHT2D_DRIVER = 6,
    LIGHT2D_CONTEXT_LOST = 7,
    LIGHT2D_BAD_FILE = 8,
    LIGHT2D_BUG = 9
};
typedef uint32_t light2d_ColorSpace;
enum {
    LIGHT2D_COLOR_SPACE_LINEAR = 0,
    LIGHT2D_COLOR_SPACE_GAMMA = 1
};
typedef uint32_t light2d_Combine;
enum {
    LIGHT2D_COMBINE_ADD = 0,
    LIGHT2D_COMBINE_MAX = 1,
    LIGHT2D_COMBINE_SIGNED_MAX = 2
};
typedef uint32_t light2d_Quality;
enum {
    LIGHT2D_QUALITY_FULL = 0,
    LIGHT2D_QUALITY_HALF = 1,
    LIGHT2D_QUALITY_QUARTER = 2
};
typedef uint32_t light2d_ToneMap;
enum {
    LIGHT2D_TONE_MAP_NONE = 0,
    LIGHT2D_TONE_MAP_NEUTRAL = 1,
    LIGHT2D_TONE_MAP_REINHARD = 2,
    LIGHT2D_TONE_MAP_FILMIC = 3
};
typedef uint32_t light2d_Inspect;
enum {
    LIGHT2D_INSPECT_NONE = 0,
    LIGHT2D_INSPECT_LIGHT = 1,
    LIGHT2D_INSPECT_NORMALS = 2,
    LIGHT2D_INSPECT_LIGHT_COUNT = 3
};
typedef uint32_t light2d_Falloff;
enum {
    LIGHT2D_FALLOFF_TWO_SLOPES = 0,
    LIGHT2D_FALLOFF_SMOOTH = 1,
    LIGHT2D_FALLOFF_INVERSE_SQUARE = 2,
    LIGHT2D_FALLOFF_FLAT = 3
};
typedef uint32_t light2d_Filter;
enum {
    LIGHT2D_FILTER_LINEAR = 0,
    LIGHT2D_FILTER_NEAREST = 1
};
typedef uint32_t light2d_Shape;
enum {
    LIGHT2D_SHAPE_RECTANGLE = 0,
    LIGHT2D_SHAPE_CIRCLE = 1,
    LIGHT2D_SHAPE_CAPSULE = 2,
    LIGHT2D_SHAPE_POLYGON = 3,
    LIGHT2D_SHAPE_POLYLINE = 4,
    LIGHT2D_SHAPE_TILES = 5,
    LIGHT2D_SHAPE_OUTLINE = 6
};
typedef uint32_t light2d_Turn;
enum {
    LIGHT2D_TURN_NONE = 0,
    LIGHT2D_TURN_CLOCKWISE = 1,
    LIGHT2D_TURN_COUNTERCLOCKWISE = 2
};
typedef uint32_t light2d_Green;
enum {
    LIGHT2D_GREEN_UP = 0,
    LIGHT2D_GREEN_DOWN = 1
};
typedef uint32_t light2d_Blend;
enum {
    LIGHT2D_BLEND_OVER = 0,
    LIGHT2D_BLEND_ADD = 1,
    LIGHT2D_BLEND_MULTIPLY = 2
};
typedef uint32_t light2d_InFog;
enum {
    LIGHT2D_IN_FOG_REMEMBERED = 0,
    LIGHT2D_IN_FOG_HIDDEN = 1,
    LIGHT2D_IN_FOG_SHOWN = 2
};
typedef uint32_t light2d_Grid;
enum {
    LIGHT2D_GRID_SQUARE = 0,
    LIGHT2D_GRID_ISOMETRIC = 1,
    LIGHT2D_GRID_STAGGERED = 2
};
typedef uint32_t light2d_TextureKind;
enum {
    LIGHT2D_TEXTURE_KIND_COLOR = 0,
    LIGHT2D_TEXTURE_KIND_NORMAL_MAP = 1,
    LIGHT2D_TEXTURE_KIND_HEIGHT_MAP = 2
};
typedef uint32_t light2d_Alpha;
enum {
    LIGHT2D_ALPHA_STRAIGHT = 0,
    LIGHT2D_ALPHA_PREMULTIPLIED = 1,
    LIGHT2D_ALPHA_SEPARATE = 2,
    LIGHT2D_ALPHA_OPAQUE = 3
};
typedef uint32_t light2d_Encoding;
enum {
    LIGHT2D_ENCODING_UNORM = 0,
    LIGHT2D_ENCODING_SRGB = 1,
    LIGHT2D_ENCODING_FLOAT = 2
};
typedef void *(*light2d_GlLoader)(const char *name);
typedef const void *(*light2d_ReadFile)(void *context, const char *path, size_t *size);
typedef struct light2d_UVec2 {
    uint32_t x;
    uint32_t y;
} light2d_UVec2;
typedef struct light2d_Vec2 {
    float x;
    float y;
} light2d_Vec2;
typedef struct light2d_Color {
    float r;
    float g;
    float b;
    float a;
} light2d_Color;
typedef struct light2d_Transform {
    float a;
    float b;
    float c;
    float d;
    float x;
    float y;
} light2d_Transform;
typedef struct light2d_Region {
    uint32_t x;
    uint32_t y;
    uint32_t width;
    uint32_t height;
} light2d_Region;
typedef struct light2d_Vec3 {
    float x;
    float y;
    float z;
} light2d_Vec3;
typedef struct light2d_Camera {
    uint32_t header;
    light2d_UVec2 size_in_pixels;
    light2d_Vec2 center;
    float zoom;
    float rotation;
    bool y_down;
    float pixel_ratio;
} light2d_Camera;
typedef struct light2d_Bloom {
    bool enabled;
    float radius;
    float threshold;
    float intensity;
} light2d_Bloom;
typedef struct light2d_Look {
    float pixel_size;
    uint32_t bands;
    bool dither;
    float exposure;
    light2d_ToneMap tone_map;
    light2d_Inspect inspect;
    light2d_Bloom bloom;
} light2d_Look;
typedef struct light2d_Bounce {
    bool enabled;
    float reach;
    uint32_t bounces;
    float intensity;
    light2d_Color sky;
    light2d_Color albedo;
    light2d_Color floor;
    float cell;
    float margin;
    uint32_t layers;
    uint32_t shadow_layers;
} light2d_Bounce;
typedef struct light2d_Fog {
    bool enabled;
    light2d_FogMemory memory;
    light2d_Color remembered;
    light2d_Color unseen;
} light2d_Fog;
typedef struct light2d_BakedLight {
    light2d_Lightmap lightmap;
    light2d_Vec2 position;
    light2d_Vec2 size;
    float intensity;
    uint32_t layers;
} light2d_BakedLight;
typedef struct light2d_Cone {
    bool enabled;
    float direction;
    float inner;
    float outer;
} light2d_Cone;
typedef struct light2d_Flicker {
    bool enabled;
    float amount;
    float speed;
    float sway;
    uint32_t seed;
} light2d_Flicker;
typedef struct light2d_Pulse {
    bool enabled;
    float period;
    float amount;
    float phase;
} light2d_Pulse;
typedef struct light2d_Cookie {
    light2d_CookieImage image;
    light2d_Vec2 size;
    light2d_Vec2 anchor;
    bool y_down;
    light2d_Filter filter;
} light2d_Cookie;
typedef struct light2d_Light {
    uint32_t header;
    light2d_Vec2 position;
    float radius;
    light2d_Color color;
    float intensity;
    float half_radius;
    light2d_Falloff falloff;
    float height;
    float depth;
    bool shadows;
    bool keep_source_radius;
    float source_radius;
    light2d_Color shadow_color;
    float rotation;
    float glow;
    uint32_t layers;
    uint32_t shadow_layers;
    uint32_t owner;
    light2d_Cone cone;
    light2d_Flicker flicker;
    light2d_Pulse pulse;
    light2d_Cookie cookie;
    float line;
    const light2d_Vec2 *polygon;
    size_t polygon_count;
    const light2d_Vec2 *curve;
    size_t curve_count;
} light2d_Light;
typedef struct light2d_Sun {
    uint32_t header;
    float direction;
    float elevation;
    light2d_Color color;
    float intensity;
    bool shadows;
    float source_angle;
    light2d_Color shadow_color;
    float glow;
    uint32_t layers;
    uint32_t shadow_layers;
    uint32_t owner;
} light2d_Sun;
typedef struct light2d_Occluder {
    uint32_t header;
    light2d_Vec2 position;
    float rotation;
    light2d_Transform transform;
    float height;
    bool self_shadow;
    float light_depth;
    light2d_Color tint;
    light2d_Color albedo;
    light2d_Color emission;
    uint32_t layers;
    uint32_t owner;
    light2d_Shape shape;
    light2d_Vec2 size;
    float radius;
    float length;
    uint32_t columns;
    light2d_Outline outline;
    const light2d_Vec2 *points;
    size_t point_count;
    const bool *solid;
    size_t solid_count;
} light2d_Occluder;
typedef struct light2d_Silhouette {
    uint32_t header;
    light2d_Cutout cutout;
    light2d_Vec2 position;
    light2d_Vec2 size;
    light2d_Vec2 anchor;
    float opacity;
    uint32_t layers;
    uint32_t owner;
} light2d_Silhouette;
typedef struct light2d_Viewer {
    uint32_t header;
    light2d_Vec2 position;
    float range;
    float fade;
    light2d_Cone cone;
    float source_radius;
    float height;
    uint32_t shadow_layers;
    uint32_t owner;
} light2d_Viewer;
typedef struct light2d_Lighting {
    uint32_t header;
    light2d_Color ambient;
    light2d_ColorSpace color_space;
    light2d_Combine combine;
    light2d_Quality quality;
    float foreshortening;
    light2d_Look look;
    light2d_Bounce bounce;
    light2d_Fog fog;
    light2d_BakedLight baked_light;
    light2d_OccluderSet fixed_occluders;
    double time;
    const light2d_Light *lights;
    size_t light_count;
    const light2d_Sun *suns;
    size_t sun_count;
    const light2d_Occluder *occluders;
    size_t occluder_count;
    const light2d_Silhouette *silhouettes;
    size_t silhouette_count;
    const light2d_Viewer *viewers;
    size_t viewer_count;
} light2d_Lighting;
typedef struct light2d_Trace {
    uint32_t header;
    light2d_Region region;
    float threshold;
    float tolerance;
    bool y_down;
} light2d_Trace;
typedef struct light2d_HeightMap {
    light2d_Texture texture;
    float scale;
    bool three_quarter;
} light2d_HeightMap;
typedef struct light2d_AtlasFrame {
    light2d_Region region;
    light2d_Turn turn;
    light2d_UVec2 offset;
    light2d_UVec2 size;
} light2d_AtlasFrame;
typedef struct light2d_Repeat {
    bool enabled;
    light2d_Vec2 times;
    light2d_Vec2 offset;
} light2d_Repeat;
typedef struct light2d_Upright {
    bool enabled;
    float foot;
    float top;
    float corner;
    light2d_Vec2 slopes;
    bool relative;
    bool ground_normals;
} light2d_Upright;
typedef struct light2d_Material {
    uint32_t header;
    light2d_Texture texture;
    light2d_Texture normal_map;
    light2d_Texture specular_map;
    light2d_Texture emissive_map;
    light2d_HeightMap height_map;
    light2d_Region region;
    light2d_AtlasFrame frame;
    light2d_Repeat repeat;
    light2d_Filter filter;
    light2d_Green normal_green;
    float normal_strength;
    bool normalize_normals;
    bool flat_normals;
    bool flip_texture;
    bool gray;
    bool pixel_align;
    bool lit;
    float alpha_test;
    light2d_Blend blend;
    float wrap;
    light2d_Color specular;
    float shininess;
    light2d_Color emissive;
    float radiate;
    light2d_Upright upright;
    float depth;
    light2d_Color ambient;
    light2d_InFog in_fog;
    uint32_t layers;
    uint32_t shadow_layers;
    uint32_t owner;
} light2d_Material;
typedef struct light2d_Sprite {
    uint32_t header;
    const light2d_Material *material;
    light2d_Vec2 position;
    light2d_Vec2 anchor;
    light2d_Vec2 size;
    float rotation;
    bool flip_x;
    bool flip_y;
    light2d_Transform transform;
    light2d_Color color;
} light2d_Sprite;
typedef struct light2d_Vertex {
    light2d_Vec2 position;
    light2d_Vec2 uv;
    light2d_Color color;
} light2d_Vertex;
typedef struct light2d_Mesh {
    uint32_t header;
    const light2d_Material *material;
    const light2d_Vertex *vertices;
    size_t vertex_count;
    const uint32_t *indices;
    size_t index_count;
    light2d_Transform transform;
    light2d_Color color;
} light2d_Mesh;
typedef struct light2d_Stagger {
    bool columns;
    bool even;
    float side;
} light2d_Stagger;
typedef struct light2d_TilePlacement {
    uint32_t header;
    light2d_Vec2 position;
    light2d_Vec2 tile_size;
    light2d_Grid grid;
    light2d_Stagger stagger;
    light2d_Transform transform;
    light2d_Color color;
    light2d_Vec2 parallax;
    double time;
} light2d_TilePlacement;
typedef struct light2d_Surface {
    uint32_t header;
    light2d_Vec2 position;
    float height;
    light2d_Vec3 normal;
    bool lid;
    uint32_t layers;
    uint32_t shadow_layers;
    uint32_t owner;
    float depth;
    light2d_Color ambient;
    float wrap;
    float shininess;
} light2d_Surface;
typedef struct light2d_Sight {
    uint32_t header;
    light2d_Vec2 from;
    light2d_Vec2 to;
    light2d_Vec2 heights;
    uint32_t layers;
    light2d_UVec2 owners;
} light2d_Sight;
typedef struct light2d_Image {
    uint32_t header;
    light2d_UVec2 size;
    light2d_TextureKind kind;
    light2d_ColorSpace color_space;
    light2d_Alpha alpha;
    bool mipmaps;
    bool keep_copy;
    const uint8_t *bytes;
    size_t byte_count;
} light2d_Image;
typedef struct light2d_HostTexture {
    uint32_t header;
    light2d_UVec2 size;
    light2d_TextureKind kind;
    light2d_Encoding encoding;
    light2d_Alpha alpha;
    bool mipmaps;
} light2d_HostTexture;
typedef struct light2d_Target {
    uint32_t header;
    light2d_Encoding encoding;
    int32_t left;
    int32_t bottom;
    light2d_Region scissor;
    bool flip;
} light2d_Target;
typedef struct light2d_NormalOptions {
    uint32_t header;
    float width;
    float max_width;
    float detail;
    bool invert;
    light2d_UVec2 tile_size;
} light2d_NormalOptions;
typedef struct light2d_SceneOptions {
    uint32_t header;
    light2d_Renderer renderer;
    bool generate_normals;
    bool force_y_down;
    bool force_y_up;
    int32_t depth;
    const char *level;
    light2d_ReadFile read_file;
    void *context;
} light2d_SceneOptions;
typedef struct light2d_SceneInfo {
    uint32_t header;
    light2d_Color background;
    light2d_Vec2 top_left;
    light2d_Vec2 bottom_right;
    size_t light_count;
    size_t layer_count;
    size_t object_count;
    const char *warnings;
} light2d_SceneInfo;
typedef struct light2d_SceneLayer {
    uint32_t header;
    light2d_TileLayer tiles;
    const char *name;
} light2d_SceneLayer;
typedef struct light2d_LevelObject {
    uint32_t header;
    light2d_Vec2 position;
    light2d_Vec2 size;
    const char *name;
    const char *class_name;
} light2d_LevelObject;
typedef struct light2d_Instance {
    light2d_Vec2 position;
    float rotation;
    light2d_Vec2 scale;
    light2d_Color color;
    uint32_t frame;
} light2d_Instance;
typedef struct light2d_TileStep {
    uint32_t tile;
    float seconds;
} light2d_TileStep;
const char *light2d_version(void);
const char *light2d_last_error(void);
light2d_Color light2d_hex(uint32_t code);
light2d_Color light2d_kelvin(float temperature);
light2d_Status light2d_world_to_pixel(
    const light2d_Camera *camera,
    const light2d_Vec2 *points,
    size_t count,
    light2d_Vec2 *pixels);
light2d_Status light2d_pixel_to_world(
    const light2d_Camera *camera,
    const light2d_Vec2 *pixels,
    size_t count,
    light2d_Vec2 *points);
light2d_Status light2d_create_gl_renderer(light2d_GlLoader loader, light2d_Renderer *renderer);
light2d_Status light2d_keep_state(light2d_Renderer renderer, bool keep);
light2d_Status light2d_import_texture(
    light2d_Renderer renderer,
    uint32_t name,
    const light2d_HostTexture *description,
    light2d_Texture *texture);
light2d_Status light2d_warm_up(light2d_Renderer renderer, uint32_t features);
light2d_Status light2d_is_ready(light2d_Renderer renderer, uint32_t features, bool *ready);
light2d_Status light2d_prepare(light2d_Renderer renderer, light2d_Frame frame, const light2d_Target *target);
light2d_Status light2d_render(light2d_Frame frame);
light2d_Status light2d_render_part(light2d_Frame frame, size_t part);
light2d_Status light2d_set_timing(light2d_Renderer renderer, bool is_on);
light2d_Status light2d_take_times(light2d_Renderer renderer, float *times, size_t count);
light2d_Status light2d_glsl(uint32_t features, bool own_surfaces, const char **source);
light2d_Status light2d_connect(
    light2d_Renderer renderer,
    uint32_t program,
    uint32_t first_texture_unit,
    uint32_t uniform_binding);
light2d_Status light2d_begin_bind(light2d_Frame frame, uint32_t first_texture_unit, uint32_t uniform_binding);
light2d_Status light2d_end_bind(light2d_Frame frame);
light2d_Status light2d_create_cpu_renderer(light2d_Renderer *renderer);
light2d_Status light2d_render_pixels(
    light2d_Renderer renderer,
    light2d_Frame frame,
    const light2d_Color *background,
    uint8_t *pixels,
    size_t size);
light2d_Status light2d_bounce_light_at(
    light2d_Renderer renderer,
    light2d_Frame frame,
    const light2d_Surface *surfaces,
    size_t count,
    light2d_Color *colors);
light2d_Status light2d_destroy_renderer(light2d_Renderer renderer);
light2d_Status light2d_forget_renderer(light2d_Renderer renderer);
light2d_Status light2d_create_texture(light2d_Renderer renderer, const light2d_Image *image, light2d_Texture *texture);
light2d_Status light2d_update_texture(light2d_Texture texture, uint32_t x, uint32_t y, const light2d_Image *image);
light2d_Status light2d_destroy_texture(light2d_Texture texture);
light2d_Status light2d_create_frame(light2d_Frame *frame);
light2d_Status light2d_destroy_frame(light2d_Frame frame);
light2d_Status light2d_begin_frame(light2d_Frame frame, const light2d_Camera *camera, light2d_ColorSpace color_space);
light2d_Status light2d_finish_frame(light2d_Frame frame, const light2d_Lighting *lighting);
light2d_Status light2d_features_of_lighting(const light2d_Lighting *lighting, uint32_t *features);
light2d_Status light2d_features_of_materials(
    const light2d_Material *materials,
    size_t count,
    light2d_ColorSpace color_space,
    uint32_t *features);
light2d_Status light2d_limit_features(light2d_Frame frame, uint32_t features);
light2d_Status light2d_frame_features(light2d_Frame frame, uint32_t *features);
light2d_Status light2d_draw_sprites(light2d_Frame frame, const light2d_Sprite *sprites, size_t count);
light2d_Status light2d_draw_instances(
    light2d_Frame frame,
    const light2d_Sprite *sprite,
    const light2d_Instance *instances,
    size_t count,
    const light2d_AtlasFrame *frames,
    size_t frame_count);
light2d_Status light2d_draw_mesh(light2d_Frame frame, const light2d_Mesh *mesh);
light2d_Status light2d_create_retained_mesh(const light2d_Mesh *mesh, light2d_RetainedMesh *retained);
light2d_Status light2d_destroy_retained_mesh(light2d_RetainedMesh mesh);
light2d_Status light2d_draw_retained_mesh(
    light2d_Frame frame,
    light2d_RetainedMesh mesh,
    const light2d_Transform *transform,
    const light2d_Color *color);
light2d_Status light2d_draw_picture(light2d_Frame frame, const light2d_Material *material);
light2d_Status light2d_multiply_by_light(light2d_Frame frame);
light2d_Status light2d_draw_glow(light2d_Frame frame);
light2d_Status light2d_draw_bloom(light2d_Frame frame);
light2d_Status light2d_split(light2d_Frame frame, size_t *part);
light2d_Status light2d_allow(light2d_Frame frame, float height, float margin);
light2d_Status light2d_host_material(
    light2d_Frame frame,
    const light2d_Material *material,
    const light2d_Vec2 *anchors,
    size_t count,
    uint32_t *numbers);
light2d_Status light2d_radiate(light2d_Frame frame, const light2d_Sprite *sprites, size_t count);
light2d_Status light2d_create_tile_set(const light2d_Sprite *sprites, size_t count, light2d_TileSet *set);
light2d_Status light2d_cut_tile_set(
    const light2d_Material *atlas,
    uint32_t width,
    uint32_t height,
    uint32_t margin,
    uint32_t spacing,
    light2d_TileSet *set);
light2d_Status light2d_animate_tile(light2d_TileSet set, uint32_t tile, const light2d_TileStep *steps, size_t count);
light2d_Status light2d_destroy_tile_set(light2d_TileSet set);
light2d_Status light2d_create_tile_layer(
    light2d_TileSet set,
    uint32_t columns,
    uint32_t rows,
    light2d_TileLayer *layer);
light2d_Status light2d_destroy_tile_layer(light2d_TileLayer layer);
light2d_Status light2d_set_tiles(
    light2d_TileLayer layer,
    uint32_t column,
    uint32_t row,
    uint32_t columns,
    uint32_t rows,
    const uint32_t *tiles);
light2d_Status light2d_get_tiles(
    light2d_TileLayer layer,
    uint32_t column,
    uint32_t row,
    uint32_t columns,
    uint32_t rows,
    uint32_t *tiles);
light2d_Status light2d_place_tiles(light2d_TileLayer layer, const light2d_TilePlacement *placement);
light2d_Status light2d_world_to_tile(
    light2d_TileLayer layer,
    const light2d_Camera *camera,
    float x,
    float y,
    light2d_UVec2 *cell);
light2d_Status light2d_draw_tiles(
    light2d_Frame frame,
    light2d_TileLayer layer,
    const light2d_Sprite *sprites,
    size_t count);
light2d_Status light2d_trace_outline(const light2d_Image *image, const light2d_Trace *trace, light2d_Outline *outline);
light2d_Status light2d_join_occluders(const light2d_Occluder *occluders, size_t count, light2d_Outline *outline);
light2d_Status light2d_destroy_outline(light2d_Outline outline);
light2d_Status light2d_create_occluder_set(light2d_OccluderSet *set);
light2d_Status light2d_destroy_occluder_set(light2d_OccluderSet set);
light2d_Status light2d_insert_occluders(
    light2d_OccluderSet set,
    const light2d_Occluder *occluders,
    size_t count,
    uint32_t *ids);
light2d_Status light2d_replace_occluders(
    light2d_OccluderSet set,
    const uint32_t *ids,
    const light2d_Occluder *occluders,
    size_t count);
light2d_Status light2d_remove_occluders(light2d_OccluderSet set, const uint32_t *ids, size_t count);
light2d_Status light2d_set_solid(light2d_OccluderSet set, uint32_t id, uint32_t column, uint32_t row, bool solid);
light2d_Status light2d_is_solid(light2d_OccluderSet set, uint32_t id, uint32_t column, uint32_t row, bool *solid);
light2d_Status light2d_create_cookie_image(const light2d_Image *image, light2d_CookieImage *cookie);
light2d_Status light2d_destroy_cookie_image(light2d_CookieImage image);
light2d_Status light2d_create_cutout(
    const light2d_Image *image,
    const light2d_AtlasFrame *frame,
    light2d_Cutout *cutout);
light2d_Status light2d_destroy_cutout(light2d_Cutout cutout);
light2d_Status light2d_create_lightmap(const light2d_Image *image, bool directional, light2d_Lightmap *lightmap);
light2d_Status light2d_destroy_lightmap(light2d_Lightmap lightmap);
light2d_Status light2d_generate_normals(
    const light2d_Image *image,
    const light2d_NormalOptions *options,
    uint8_t *normals,
    size_t size);
light2d_Status light2d_create_fog_memory(
    float x,
    float y,
    uint32_t columns,
    uint32_t rows,
    float cell_size,
    light2d_FogMemory *memory);
light2d_Status light2d_destroy_fog_memory(light2d_FogMemory memory);
light2d_Status light2d_reveal(const light2d_Lighting *lighting);
light2d_Status light2d_known(light2d_FogMemory memory, float x, float y, float *known);
light2d_Status light2d_save_fog_memory(light2d_FogMemory memory, uint8_t *cells, size_t count);
light2d_Status light2d_restore_fog_memory(light2d_FogMemory memory, const uint8_t *cells, size_t count);
light2d_Status light2d_light_at(
    const light2d_Lighting *lighting,
    const light2d_Surface *surfaces,
    size_t count,
    light2d_Color *colors);
light2d_Status light2d_highlight_at(
    const light2d_Lighting *lighting,
    const light2d_Surface *surfaces,
    size_t count,
    light2d_Color *colors);
light2d_Status light2d_glow_at(
    const light2d_Lighting *lighting,
    const light2d_Surface *surfaces,
    size_t count,
    light2d_Color *colors);
light2d_Status light2d_seen(
    const light2d_Lighting *lighting,
    const light2d_Surface *surfaces,
    size_t count,
    float *shares);
light2d_Status light2d_light_visibility(
    const light2d_Lighting *lighting,
    size_t light,
    const light2d_Surface *surfaces,
    size_t count,
    float *shares);
light2d_Status light2d_line_of_sight(
    const light2d_Lighting *lighting,
    const light2d_Sight *sights,
    size_t count,
    bool *clear);
light2d_Status light2d_visibility_polygon(
    const light2d_Lighting *lighting,
    const light2d_Viewer *viewer,
    light2d_Vec2 *corners,
    size_t room,
    size_t *count);
light2d_Status light2d_create_frame_budget(light2d_FrameBudget *budget);
light2d_Status light2d_destroy_frame_budget(light2d_FrameBudget budget);
light2d_Status light2d_record_time(light2d_FrameBudget budget, float time, float limit, light2d_Quality *quality);
light2d_Status light2d_load_scene(const char *path, const light2d_SceneOptions *options, light2d_Scene *scene);
light2d_Status light2d_destroy_scene(light2d_Scene scene);
light2d_Status light2d_scene_info(light2d_Scene scene, light2d_SceneInfo *info);
light2d_Status light2d_scene_camera(light2d_Scene scene, light2d_Camera *camera);
light2d_Status light2d_scene_lighting(light2d_Scene scene, light2d_Lighting *lighting);
light2d_Status light2d_scene_lights(light2d_Scene scene, light2d_Light *lights, size_t room);
light2d_Status light2d_find_light(light2d_Scene scene, const char *name, size_t *index);
light2d_Status light2d_find_occluders(
    light2d_Scene scene,
    const char *name,
    uint32_t *ids,
    size_t room,
    size_t *count);
light2d_Status light2d_find_tile(light2d_Scene scene, const char *set, uint32_t id, uint32_t *tile);
light2d_Status light2d_scene_layer(light2d_Scene scene, size_t index, light2d_SceneLayer *layer);
light2d_Status light2d_level_object(light2d_Scene scene, size_t index, light2d_LevelObject *object);
light2d_Status light2d_level_property(light2d_Scene scene, size_t index, const char *name, const char **value);
light2d_Status light2d_draw_scene_layer(
    light2d_Frame frame,
    light2d_Scene scene,
    size_t index,
    double time,
    const light2d_Sprite *sprites,
    size_t count);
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
]])

---@type table<string, light2d.Enum>
local enums = {
  Status = { ok = 0, skipped = 1, bad_argument = 2, bad_handle = 3, invalid = 4, too_large = 5, driver = 6, context_lost = 7, bad_file = 8, bug = 9 },
  ColorSpace = { linear = 0, gamma = 1 },
  Combine = { add = 0, max = 1, signed_max = 2 },
  Quality = { full = 0, half = 1, quarter = 2 },
  ToneMap = { none = 0, neutral = 1, reinhard = 2, filmic = 3 },
  Inspect = { none = 0, light = 1, normals = 2, light_count = 3 },
  Falloff = { two_slopes = 0, smooth = 1, inverse_square = 2, flat = 3 },
  Filter = { linear = 0, nearest = 1 },
  Shape = { rectangle = 0, circle = 1, capsule = 2, polygon = 3, polyline = 4, tiles = 5, outline = 6 },
  Turn = { none = 0, clockwise = 1, counterclockwise = 2 },
  Green = { up = 0, down = 1 },
  Blend = { over = 0, add = 1, multiply = 2 },
  InFog = { remembered = 0, hidden = 1, shown = 2 },
  Grid = { square = 0, isometric = 1, staggered = 2 },
  TextureKind = { color = 0, normal_map = 1, height_map = 2 },
  Alpha = { straight = 0, premultiplied = 1, separate = 2, opaque = 3 },
  Encoding = { unorm = 0, srgb = 1, float = 2 },
}

---@type table<string, light2d.Struct>
local structs = {
  UVec2 = { form = "tuple", fields = {
    ["x"] = { kind = "number", of = "u32" },
    ["y"] = { kind = "number", of = "u32" },
  } },
  Vec2 = { form = "tuple", fields = {
    ["x"] = { kind = "number", of = "f32" },
    ["y"] = { kind = "number", of = "f32" },
  } },
  Color = { form = "tuple", fields = {
    ["r"] = { kind = "number", of = "f32" },
    ["g"] = { kind = "number", of = "f32" },
    ["b"] = { kind = "number", of = "f32" },
    ["a"] = { kind = "number", of = "f32" },
  } },
  Transform = { form = "tuple", fields = {
    ["a"] = { kind = "number", of = "f32" },
    ["b"] = { kind = "number", of = "f32" },
    ["c"] = { kind = "number", of = "f32" },
    ["d"] = { kind = "number", of = "f32" },
    ["x"] = { kind = "number", of = "f32" },
    ["y"] = { kind = "number", of = "f32" },
  } },
  Region = { form = "tuple", fields = {
    ["x"] = { kind = "number", of = "u32" },
    ["y"] = { kind = "number", of = "u32" },
    ["width"] = { kind = "number", of = "u32" },
    ["height"] = { kind = "number", of = "u32" },
  } },
  Vec3 = { form = "tuple", fields = {
    ["x"] = { kind = "number", of = "f32" },
    ["y"] = { kind = "number", of = "f32" },
    ["z"] = { kind = "number", of = "f32" },
  } },
  Camera = { form = "record", init = "light2d_init_camera", fields = {
    ["size_in_pixels"] = { kind = "struct", of = "UVec2" },
    ["center"] = { kind = "struct", of = "Vec2" },
    ["zoom"] = { kind = "number", of = "f32" },
    ["rotation"] = { kind = "number", of = "f32" },
    ["y_down"] = { kind = "boolean", of = "bool" },
    ["pixel_ratio"] = { kind = "number", of = "f32" },
  } },
  Bloom = { form = "optional", fields = {
    ["radius"] = { kind = "number", of = "f32" },
    ["threshold"] = { kind = "number", of = "f32" },
    ["intensity"] = { kind = "number", of = "f32" },
  } },
  Look = { form = "plain", fields = {
    ["pixel_size"] = { kind = "number", of = "f32" },
    ["bands"] = { kind = "number", of = "u32" },
    ["dither"] = { kind = "boolean", of = "bool" },
    ["exposure"] = { kind = "number", of = "f32" },
    ["tone_map"] = { kind = "enum", of = "ToneMap" },
    ["inspect"] = { kind = "enum", of = "Inspect" },
    ["bloom"] = { kind = "struct", of = "Bloom" },
  } },
  Bounce = { form = "optional", fields = {
    ["reach"] = { kind = "number", of = "f32" },
    ["bounces"] = { kind = "number", of = "u32" },
    ["intensity"] = { kind = "number", of = "f32" },
    ["sky"] = { kind = "struct", of = "Color" },
    ["albedo"] = { kind = "struct", of = "Color" },
    ["floor"] = { kind = "struct", of = "Color" },
    ["cell"] = { kind = "number", of = "f32" },
    ["margin"] = { kind = "number", of = "f32" },
    ["layers"] = { kind = "number", of = "u32" },
    ["shadow_layers"] = { kind = "number", of = "u32" },
  } },
  Fog = { form = "optional", fields = {
    ["memory"] = { kind = "handle", of = "FogMemory" },
    ["remembered"] = { kind = "struct", of = "Color" },
    ["unseen"] = { kind = "struct", of = "Color" },
  } },
  BakedLight = { form = "plain", fields = {
    ["lightmap"] = { kind = "handle", of = "Lightmap" },
    ["position"] = { kind = "struct", of = "Vec2" },
    ["size"] = { kind = "struct", of = "Vec2" },
    ["intensity"] = { kind = "number", of = "f32" },
    ["layers"] = { kind = "number", of = "u32" },
  } },
  Cone = { form = "optional", fields = {
    ["direction"] = { kind = "number", of = "f32" },
    ["inner"] = { kind = "number", of = "f32" },
    ["outer"] = { kind = "number", of = "f32" },
  } },
  Flicker = { form = "optional", fields = {
    ["amount"] = { kind = "number", of = "f32" },
    ["speed"] = { kind = "number", of = "f32" },
    ["sway"] = { kind = "number", of = "f32" },
    ["seed"] = { kind = "number", of = "u32" },
  } },
  Pulse = { form = "optional", fields = {
    ["period"] = { kind = "number", of = "f32" },
    ["amount"] = { kind = "number", of = "f32" },
    ["phase"] = { kind = "number", of = "f32" },
  } },
  Cookie = { form = "plain", fields = {
    ["image"] = { kind = "handle", of = "CookieImage" },
    ["size"] = { kind = "struct", of = "Vec2" },
    ["anchor"] = { kind = "struct", of = "Vec2" },
    ["y_down"] = { kind = "boolean", of = "bool" },
    ["filter"] = { kind = "enum", of = "Filter" },
  } },
  Light = { form = "record", init = "light2d_init_light", fields = {
    ["position"] = { kind = "struct", of = "Vec2" },
    ["radius"] = { kind = "number", of = "f32" },
    ["color"] = { kind = "struct", of = "Color" },
    ["intensity"] = { kind = "number", of = "f32" },
    ["half_radius"] = { kind = "number", of = "f32" },
    ["falloff"] = { kind = "enum", of = "Falloff" },
    ["height"] = { kind = "number", of = "f32" },
    ["depth"] = { kind = "number", of = "f32" },
    ["shadows"] = { kind = "boolean", of = "bool" },
    ["keep_source_radius"] = { kind = "boolean", of = "bool" },
    ["source_radius"] = { kind = "number", of = "f32" },
    ["shadow_color"] = { kind = "struct", of = "Color" },
    ["rotation"] = { kind = "number", of = "f32" },
    ["glow"] = { kind = "number", of = "f32" },
    ["layers"] = { kind = "number", of = "u32" },
    ["shadow_layers"] = { kind = "number", of = "u32" },
    ["owner"] = { kind = "number", of = "u32" },
    ["cone"] = { kind = "struct", of = "Cone" },
    ["flicker"] = { kind = "struct", of = "Flicker" },
    ["pulse"] = { kind = "struct", of = "Pulse" },
    ["cookie"] = { kind = "struct", of = "Cookie" },
    ["line"] = { kind = "number", of = "f32" },
    ["polygon"] = { kind = "struct", of = "Vec2", count = "polygon_count" },
    ["curve"] = { kind = "struct", of = "Vec2", count = "curve_count" },
  } },
  Sun = { form = "record", init = "light2d_init_sun", fields = {
    ["direction"] = { kind = "number", of = "f32" },
    ["elevation"] = { kind = "number", of = "f32" },
    ["color"] = { kind = "struct", of = "Color" },
    ["intensity"] = { kind = "number", of = "f32" },
    ["shadows"] = { kind = "boolean", of = "bool" },
    ["source_angle"] = { kind = "number", of = "f32" },
    ["shadow_color"] = { kind = "struct", of = "Color" },
    ["glow"] = { kind = "number", of = "f32" },
    ["layers"] = { kind = "number", of = "u32" },
    ["shadow_layers"] = { kind = "number", of = "u32" },
    ["owner"] = { kind = "number", of = "u32" },
  } },
  Occluder = { form = "record", init = "light2d_init_occluder", fields = {
    ["position"] = { kind = "struct", of = "Vec2" },
    ["rotation"] = { kind = "number", of = "f32" },
    ["transform"] = { kind = "struct", of = "Transform" },
    ["height"] = { kind = "number", of = "f32" },
    ["self_shadow"] = { kind = "boolean", of = "bool" },
    ["light_depth"] = { kind = "number", of = "f32" },
    ["tint"] = { kind = "struct", of = "Color" },
    ["albedo"] = { kind = "struct", of = "Color" },
    ["emission"] = { kind = "struct", of = "Color" },
    ["layers"] = { kind = "number", of = "u32" },
    ["owner"] = { kind = "number", of = "u32" },
    ["shape"] = { kind = "enum", of = "Shape" },
    ["size"] = { kind = "struct", of = "Vec2" },
    ["radius"] = { kind = "number", of = "f32" },
    ["length"] = { kind = "number", of = "f32" },
    ["columns"] = { kind = "number", of = "u32" },
    ["outline"] = { kind = "handle", of = "Outline" },
    ["points"] = { kind = "struct", of = "Vec2", count = "point_count" },
    ["solid"] = { kind = "boolean", of = "bool", count = "solid_count" },
  } },
  Silhouette = { form = "record", init = "light2d_init_silhouette", fields = {
    ["cutout"] = { kind = "handle", of = "Cutout" },
    ["position"] = { kind = "struct", of = "Vec2" },
    ["size"] = { kind = "struct", of = "Vec2" },
    ["anchor"] = { kind = "struct", of = "Vec2" },
    ["opacity"] = { kind = "number", of = "f32" },
    ["layers"] = { kind = "number", of = "u32" },
    ["owner"] = { kind = "number", of = "u32" },
  } },
  Viewer = { form = "record", init = "light2d_init_viewer", fields = {
    ["position"] = { kind = "struct", of = "Vec2" },
    ["range"] = { kind = "number", of = "f32" },
    ["fade"] = { kind = "number", of = "f32" },
    ["cone"] = { kind = "struct", of = "Cone" },
    ["source_radius"] = { kind = "number", of = "f32" },
    ["height"] = { kind = "number", of = "f32" },
    ["shadow_layers"] = { kind = "number", of = "u32" },
    ["owner"] = { kind = "number", of = "u32" },
  } },
  Lighting = { form = "record", init = "light2d_init_lighting", fields = {
    ["ambient"] = { kind = "struct", of = "Color" },
    ["color_space"] = { kind = "enum", of = "ColorSpace" },
    ["combine"] = { kind = "enum", of = "Combine" },
    ["quality"] = { kind = "enum", of = "Quality" },
    ["foreshortening"] = { kind = "number", of = "f32" },
    ["look"] = { kind = "struct", of = "Look" },
    ["bounce"] = { kind = "struct", of = "Bounce" },
    ["fog"] = { kind = "struct", of = "Fog" },
    ["baked_light"] = { kind = "struct", of = "BakedLight" },
    ["fixed_occluders"] = { kind = "handle", of = "OccluderSet" },
    ["time"] = { kind = "number", of = "f64" },
    ["lights"] = { kind = "struct", of = "Light", count = "light_count" },
    ["suns"] = { kind = "struct", of = "Sun", count = "sun_count" },
    ["occluders"] = { kind = "struct", of = "Occluder", count = "occluder_count" },
    ["silhouettes"] = { kind = "struct", of = "Silhouette", count = "silhouette_count" },
    ["viewers"] = { kind = "struct", of = "Viewer", count = "viewer_count" },
  } },
  Trace = { form = "record", init = "light2d_init_trace", fields = {
    ["region"] = { kind = "struct", of = "Region" },
    ["threshold"] = { kind = "number", of = "f32" },
    ["tolerance"] = { kind = "number", of = "f32" },
    ["y_down"] = { kind = "boolean", of = "bool" },
  } },
  HeightMap = { form = "plain", fields = {
    ["texture"] = { kind = "handle", of = "Texture" },
    ["scale"] = { kind = "number", of = "f32" },
    ["three_quarter"] = { kind = "boolean", of = "bool" },
  } },
  AtlasFrame = { form = "plain", fields = {
    ["region"] = { kind = "struct", of = "Region" },
    ["turn"] = { kind = "enum", of = "Turn" },
    ["offset"] = { kind = "struct", of = "UVec2" },
    ["size"] = { kind = "struct", of = "UVec2" },
  } },
  Repeat = { form = "optional", fields = {
    ["times"] = { kind = "struct", of = "Vec2" },
    ["offset"] = { kind = "struct", of = "Vec2" },
  } },
  Upright = { form = "optional", fields = {
    ["foot"] = { kind = "number", of = "f32" },
    ["top"] = { kind = "number", of = "f32" },
    ["corner"] = { kind = "number", of = "f32" },
    ["slopes"] = { kind = "struct", of = "Vec2" },
    ["relative"] = { kind = "boolean", of = "bool" },
    ["ground_normals"] = { kind = "boolean", of = "bool" },
  } },
  Material = { form = "record", init = "light2d_init_material", fields = {
    ["texture"] = { kind = "handle", of = "Texture" },
    ["normal_map"] = { kind = "handle", of = "Texture" },
    ["specular_map"] = { kind = "handle", of = "Texture" },
    ["emissive_map"] = { kind = "handle", of = "Texture" },
    ["height_map"] = { kind = "struct", of = "HeightMap" },
    ["region"] = { kind = "struct", of = "Region" },
    ["frame"] = { kind = "struct", of = "AtlasFrame" },
    ["repeat"] = { kind = "struct", of = "Repeat" },
    ["filter"] = { kind = "enum", of = "Filter" },
    ["normal_green"] = { kind = "enum", of = "Green" },
    ["normal_strength"] = { kind = "number", of = "f32" },
    ["normalize_normals"] = { kind = "boolean", of = "bool" },
    ["flat_normals"] = { kind = "boolean", of = "bool" },
    ["flip_texture"] = { kind = "boolean", of = "bool" },
    ["gray"] = { kind = "boolean", of = "bool" },
    ["pixel_align"] = { kind = "boolean", of = "bool" },
    ["lit"] = { kind = "boolean", of = "bool" },
    ["alpha_test"] = { kind = "number", of = "f32" },
    ["blend"] = { kind = "enum", of = "Blend" },
    ["wrap"] = { kind = "number", of = "f32" },
    ["specular"] = { kind = "struct", of = "Color" },
    ["shininess"] = { kind = "number", of = "f32" },
    ["emissive"] = { kind = "struct", of = "Color" },
    ["radiate"] = { kind = "number", of = "f32" },
    ["upright"] = { kind = "struct", of = "Upright" },
    ["depth"] = { kind = "number", of = "f32" },
    ["ambient"] = { kind = "struct", of = "Color" },
    ["in_fog"] = { kind = "enum", of = "InFog" },
    ["layers"] = { kind = "number", of = "u32" },
    ["shadow_layers"] = { kind = "number", of = "u32" },
    ["owner"] = { kind = "number", of = "u32" },
  } },
  Sprite = { form = "record", init = "light2d_init_sprite", fields = {
    ["material"] = { kind = "struct", of = "Material", pointer = true },
    ["position"] = { kind = "struct", of = "Vec2" },
    ["anchor"] = { kind = "struct", of = "Vec2" },
    ["size"] = { kind = "struct", of = "Vec2" },
    ["rotation"] = { kind = "number", of = "f32" },
    ["flip_x"] = { kind = "boolean", of = "bool" },
    ["flip_y"] = { kind = "boolean", of = "bool" },
    ["transform"] = { kind = "struct", of = "Transform" },
    ["color"] = { kind = "struct", of = "Color" },
  } },
  Vertex = { form = "plain", fields = {
    ["position"] = { kind = "struct", of = "Vec2" },
    ["uv"] = { kind = "struct", of = "Vec2" },
    ["color"] = { kind = "struct", of = "Color" },
  } },
  Mesh = { form = "record", init = "light2d_init_mesh", fields = {
    ["material"] = { kind = "struct", of = "Material", pointer = true },
    ["vertices"] = { kind = "struct", of = "Vertex", count = "vertex_count" },
    ["indices"] = { kind = "number", of = "u32", count = "index_count" },
    ["transform"] = { kind = "struct", of = "Transform" },
    ["color"] = { kind = "struct", of = "Color" },
  } },
  Stagger = { form = "plain", fields = {
    ["columns"] = { kind = "boolean", of = "bool" },
    ["even"] = { kind = "boolean", of = "bool" },
    ["side"] = { kind = "number", of = "f32" },
  } },
  TilePlacement = { form = "record", init = "light2d_init_tile_placement", fields = {
    ["position"] = { kind = "struct", of = "Vec2" },
    ["tile_size"] = { kind = "struct", of = "Vec2" },
    ["grid"] = { kind = "enum", of = "Grid" },
    ["stagger"] = { kind = "struct", of = "Stagger" },
    ["transform"] = { kind = "struct", of = "Transform" },
    ["color"] = { kind = "struct", of = "Color" },
    ["parallax"] = { kind = "struct", of = "Vec2" },
    ["time"] = { kind = "number", of = "f64" },
  } },
  Surface = { form = "record", init = "light2d_init_surface", fields = {
    ["position"] = { kind = "struct", of = "Vec2" },
    ["height"] = { kind = "number", of = "f32" },
    ["normal"] = { kind = "struct", of = "Vec3" },
    ["lid"] = { kind = "boolean", of = "bool" },
    ["layers"] = { kind = "number", of = "u32" },
    ["shadow_layers"] = { kind = "number", of = "u32" },
    ["owner"] = { kind = "number", of = "u32" },
    ["depth"] = { kind = "number", of = "f32" },
    ["ambient"] = { kind = "struct", of = "Color" },
    ["wrap"] = { kind = "number", of = "f32" },
    ["shininess"] = { kind = "number", of = "f32" },
  } },
  Sight = { form = "record", init = "light2d_init_sight", fields = {
    ["from"] = { kind = "struct", of = "Vec2" },
    ["to"] = { kind = "struct", of = "Vec2" },
    ["heights"] = { kind = "struct", of = "Vec2" },
    ["layers"] = { kind = "number", of = "u32" },
    ["owners"] = { kind = "struct", of = "UVec2" },
  } },
  Image = { form = "record", init = "light2d_init_image", fields = {
    ["size"] = { kind = "struct", of = "UVec2" },
    ["kind"] = { kind = "enum", of = "TextureKind" },
    ["color_space"] = { kind = "enum", of = "ColorSpace" },
    ["alpha"] = { kind = "enum", of = "Alpha" },
    ["mipmaps"] = { kind = "boolean", of = "bool" },
    ["keep_copy"] = { kind = "boolean", of = "bool" },
    ["bytes"] = { kind = "number", of = "u8", count = "byte_count" },
  } },
  HostTexture = { form = "record", init = "light2d_init_host_texture", fields = {
    ["size"] = { kind = "struct", of = "UVec2" },
    ["kind"] = { kind = "enum", of = "TextureKind" },
    ["encoding"] = { kind = "enum", of = "Encoding" },
    ["alpha"] = { kind = "enum", of = "Alpha" },
    ["mipmaps"] = { kind = "boolean", of = "bool" },
  } },
  Target = { form = "record", init = "light2d_init_target", fields = {
    ["encoding"] = { kind = "enum", of = "Encoding" },
    ["left"] = { kind = "number", of = "i32" },
    ["bottom"] = { kind = "number", of = "i32" },
    ["scissor"] = { kind = "struct", of = "Region" },
    ["flip"] = { kind = "boolean", of = "bool" },
  } },
  NormalOptions = { form = "record", init = "light2d_init_normal_options", fields = {
    ["width"] = { kind = "number", of = "f32" },
    ["max_width"] = { kind = "number", of = "f32" },
    ["detail"] = { kind = "number", of = "f32" },
    ["invert"] = { kind = "boolean", of = "bool" },
    ["tile_size"] = { kind = "struct", of = "UVec2" },
  } },
  SceneOptions = { form = "record", init = "light2d_init_scene_options", fields = {
    ["renderer"] = { kind = "handle", of = "Renderer" },
    ["generate_normals"] = { kind = "boolean", of = "bool" },
    ["force_y_down"] = { kind = "boolean", of = "bool" },
    ["force_y_up"] = { kind = "boolean", of = "bool" },
    ["depth"] = { kind = "number", of = "i32" },
    ["level"] = { kind = "string", of = "char" },
    ["read_file"] = { kind = "cdata", of = "light2d_ReadFile" },
    ["context"] = { kind = "cdata", of = "void *" },
  } },
  SceneInfo = { form = "record", init = "light2d_init_scene_info", fields = {
    ["background"] = { kind = "struct", of = "Color" },
    ["top_left"] = { kind = "struct", of = "Vec2" },
    ["bottom_right"] = { kind = "struct", of = "Vec2" },
    ["light_count"] = { kind = "number", of = "usize" },
    ["layer_count"] = { kind = "number", of = "usize" },
    ["object_count"] = { kind = "number", of = "usize" },
    ["warnings"] = { kind = "string", of = "char" },
  } },
  SceneLayer = { form = "record", init = "light2d_init_scene_layer", fields = {
    ["tiles"] = { kind = "handle", of = "TileLayer" },
    ["name"] = { kind = "string", of = "char" },
  } },
  LevelObject = { form = "record", init = "light2d_init_level_object", fields = {
    ["position"] = { kind = "struct", of = "Vec2" },
    ["size"] = { kind = "struct", of = "Vec2" },
    ["name"] = { kind = "string", of = "char" },
    ["class_name"] = { kind = "string", of = "char" },
  } },
  Instance = { form = "plain", fields = {
    ["position"] = { kind = "struct", of = "Vec2" },
    ["rotation"] = { kind = "number", of = "f32" },
    ["scale"] = { kind = "struct", of = "Vec2" },
    ["color"] = { kind = "struct", of = "Color" },
    ["frame"] = { kind = "number", of = "u32" },
  } },
  TileStep = { form = "plain", fields = {
    ["tile"] = { kind = "number", of = "u32" },
    ["seconds"] = { kind = "number", of = "f32" },
  } },
}

return { enums = enums, structs = structs }
