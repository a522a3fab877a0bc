/* Null, stale, foreign, unset and NaN arguments give errors. `.ci/c` runs this under valgrind. */
#include "expect.h"

static const uint8_t WHITE[4] = {255, 255, 255, 255};
static light2d_Renderer renderer;
static light2d_Frame frame;

static light2d_Image one_pixel(void) {
    light2d_Image image = light2d_default_image();
    image.size = (light2d_UVec2){1, 1};
    image.bytes = WHITE;
    image.byte_count = sizeof WHITE;
    return image;
}

static void begin(void) {
    light2d_Camera camera = light2d_default_camera();
    camera.size_in_pixels = (light2d_UVec2){2, 2};
    OK(light2d_begin_frame(frame, &camera, LIGHT2D_COLOR_SPACE_LINEAR));
}

static void null_pointers(void) {
    light2d_Lighting lighting = light2d_default_lighting();
    light2d_Image image = one_pixel();
    light2d_Texture texture = {77};
    light2d_Scene scene;
    FAILS(light2d_create_frame(NULL), LIGHT2D_BAD_ARGUMENT, "null");
    FAILS(light2d_create_gl_renderer(NULL, &(light2d_Renderer){0}), LIGHT2D_BAD_ARGUMENT, "loader is null");
    FAILS(light2d_create_texture(renderer, NULL, &texture), LIGHT2D_BAD_ARGUMENT, "image is null");
    EXPECT(texture.id == 0);
    image.bytes = NULL;
    FAILS(light2d_create_texture(renderer, &image, &texture), LIGHT2D_BAD_ARGUMENT, "bytes is null");
    FAILS(light2d_load_scene(NULL, NULL, &scene), LIGHT2D_BAD_ARGUMENT, "path is null");
    FAILS(light2d_load_scene("\xff", NULL, &scene), LIGHT2D_BAD_ARGUMENT, "not UTF-8");
    FAILS(light2d_load_scene("nowhere.tmx", NULL, &scene), LIGHT2D_BAD_FILE, "nowhere.tmx");
    FAILS(light2d_init_light(NULL, sizeof(light2d_Light)), LIGHT2D_BAD_ARGUMENT, "null");
    begin();
    OK(light2d_draw_sprites(frame, NULL, 0));
    FAILS(light2d_draw_sprites(frame, NULL, 1), LIGHT2D_BAD_ARGUMENT, "sprites is null");
    FAILS(light2d_draw_sprites(frame, &(light2d_Sprite){0}, SIZE_MAX), LIGHT2D_TOO_LARGE, "sprites has a count");
    lighting.light_count = 2;
    FAILS(light2d_finish_frame(frame, &lighting), LIGHT2D_BAD_ARGUMENT, "lights is null");
}

static void unset_structs(void) {
    light2d_Lighting lighting = light2d_default_lighting(), zeroed = {0};
    light2d_Light lights[2] = {light2d_default_light(), {0}};
    light2d_Sun sun = light2d_default_sun();
    begin();
    FAILS(light2d_finish_frame(frame, &zeroed), LIGHT2D_BAD_ARGUMENT, "default function of light2d_Lighting");
    lighting.lights = lights;
    lighting.light_count = 2;
    FAILS(light2d_finish_frame(frame, &lighting), LIGHT2D_BAD_ARGUMENT, "lights[1]: it was not made");
    lights[1] = lights[0];
    lights[1].falloff = 9;
    FAILS(light2d_finish_frame(frame, &lighting), LIGHT2D_BAD_ARGUMENT, "lights[1]: 9 is no light2d_Falloff");
    lighting.lights = (const light2d_Light *)(const void *)&sun;
    lighting.light_count = 1;
    FAILS(light2d_finish_frame(frame, &lighting), LIGHT2D_BAD_ARGUMENT, "default function of light2d_Light");
    /* None of those has cost the frame what was drawn on it. */
    lighting.light_count = 0;
    OK(light2d_finish_frame(frame, &lighting));
    FAILS(light2d_multiply_by_light(frame), LIGHT2D_BAD_ARGUMENT, "has not been begun");
    FAILS(light2d_render(frame), LIGHT2D_BAD_ARGUMENT, "has not been prepared");
}

static void stale_and_foreign_handles(void) {
    light2d_Image image = one_pixel();
    light2d_Material material = light2d_default_material();
    light2d_Sprite sprite = light2d_default_sprite();
    light2d_Lighting lighting = light2d_default_lighting();
    light2d_Occluder wall = light2d_default_occluder();
    light2d_Color black = {0, 0, 0, 1};
    light2d_Renderer other;
    light2d_OccluderSet sets[2];
    uint8_t pixels[16];
    uint32_t id;
    sprite.material = &material;
    OK(light2d_create_cpu_renderer(&other));
    OK(light2d_create_texture(other, &image, &material.texture));
    begin();
    OK(light2d_draw_sprites(frame, &sprite, 1));
    OK(light2d_finish_frame(frame, &lighting));
    FAILS(light2d_render_pixels(renderer, frame, &black, pixels, sizeof pixels), LIGHT2D_INVALID, "another renderer");
    FAILS(light2d_render_pixels(other, frame, &black, pixels, 15), LIGHT2D_BAD_ARGUMENT, "must have it for 16");
    FAILS(light2d_prepare(other, frame, NULL), LIGHT2D_BAD_HANDLE, "needs an OpenGL renderer");

    OK(light2d_destroy_renderer(other));
    FAILS(light2d_destroy_renderer(other), LIGHT2D_BAD_HANDLE, "has been destroyed");
    begin();
    FAILS(light2d_draw_sprites(frame, &sprite, 1), LIGHT2D_BAD_HANDLE, "sprites[0]: the Texture has been destroyed");
    FAILS(light2d_destroy_texture((light2d_Texture){frame.id}), LIGHT2D_BAD_HANDLE, "something else");
    FAILS(light2d_draw_glow((light2d_Frame){0}), LIGHT2D_BAD_HANDLE, "the Frame is not set");
    OK(light2d_destroy_texture((light2d_Texture){0}));

    for (int i = 0; i < 2; i++) OK(light2d_create_occluder_set(&sets[i]));
    OK(light2d_insert_occluders(sets[0], &wall, 1, &id));
    FAILS(light2d_remove_occluders(sets[1], &id, 1), LIGHT2D_BAD_HANDLE, "no occluder with the id");
    OK(light2d_remove_occluders(sets[0], &id, 1));
    FAILS(light2d_replace_occluders(sets[0], &id, &wall, 1), LIGHT2D_BAD_HANDLE, "no occluder with the id");
    for (int i = 0; i < 2; i++) OK(light2d_destroy_occluder_set(sets[i]));
}

static void numbers_that_are_not(void) {
    light2d_Camera camera = light2d_default_camera();
    light2d_Lighting lighting = light2d_default_lighting();
    light2d_Light lights[2] = {light2d_default_light(), light2d_default_light()};
    light2d_Occluder walls[2] = {light2d_default_occluder(), light2d_default_occluder()};
    light2d_Surface surface = light2d_default_surface();
    light2d_Sight sight = light2d_default_sight();
    light2d_Color color;
    light2d_Vec2 point = {NAN, 0};
    bool is_clear = false;
    FAILS(light2d_world_to_pixel(&camera, &point, 1, &point), LIGHT2D_INVALID, "not finite");
    FAILS(light2d_create_fog_memory(0, 0, 4, 4, NAN, &lighting.fog.memory), LIGHT2D_INVALID, "NaN");
    light2d_FrameBudget budget;
    light2d_Quality quality = LIGHT2D_QUALITY_FULL;
    OK(light2d_create_frame_budget(&budget));
    FAILS(light2d_record_time(budget, NAN, 4, &quality), LIGHT2D_INVALID, "not finite");
    for (int i = 0; i < 15; i++) OK(light2d_record_time(budget, 1e30f, -1, &quality));
    EXPECT(quality == LIGHT2D_QUALITY_HALF);
    OK(light2d_destroy_frame_budget(budget));
    camera.zoom = NAN;
    FAILS(light2d_begin_frame(frame, &camera, 0), LIGHT2D_INVALID, "camera: `zoom` is NaN");

    lights[0].radius = NAN;
    lighting.lights = lights;
    lighting.light_count = 2;
    begin();
    FAILS(light2d_finish_frame(frame, &lighting), LIGHT2D_SKIPPED, "light 0: `radius` is NaN");
    FAILS(light2d_light_at(&lighting, &surface, 1, &color), LIGHT2D_SKIPPED, "light 0");
    NEAR(color.r, 1);
    surface.height = NAN;
    FAILS(light2d_light_at(&lighting, &surface, 1, &color), LIGHT2D_INVALID, "surfaces[0]");

    lighting.light_count = 0;
    walls[1].position.y = NAN;
    OK(light2d_create_occluder_set(&lighting.fixed_occluders));
    FAILS(light2d_insert_occluders(lighting.fixed_occluders, walls, 2, NULL), LIGHT2D_INVALID,
          "occluders[1]: `position`");
    sight.from.x = -100;
    sight.to.x = 100;
    OK(light2d_line_of_sight(&lighting, &sight, 1, &is_clear));
    EXPECT(is_clear);
    OK(light2d_destroy_occluder_set(lighting.fixed_occluders));
}

/* Any bits in any field before a struct's pointers give a status, and never a panic. */
static void scramble(void *record, size_t first, size_t end, uint32_t *seed) {
    static const uint32_t WORDS[] = {0, 1, 2, 0x3f800000, 0x42c80000, 0x7fc00000, 0x7f800000, 0xff7fffff, 0xffffffff};
    for (int turn = 0; turn < 3; turn++) {
        uint32_t word = *seed = *seed * 1664525 + 1013904223;
        if (word >> 30) word = WORDS[(word >> 8) % 9];
        memcpy((char *)record + first + (*seed >> 16) % ((end - first) / 4) * 4, &word, 4);
    }
}

static void any_bits(void) {
    uint32_t seed = 1, drawn = 0;
    for (int round = 0; round < 600; round++) {
        light2d_Light light = light2d_default_light();
        light2d_Occluder wall = light2d_default_occluder();
        light2d_Material material = light2d_default_material();
        light2d_Sprite sprite = light2d_default_sprite();
        light2d_Lighting lighting = light2d_default_lighting();
        light2d_Color black = {0, 0, 0, 1};
        uint8_t pixels[16];
        scramble(&light, 4, offsetof(light2d_Light, line), &seed);
        scramble(&wall, 4, offsetof(light2d_Occluder, outline), &seed);
        scramble(&material, offsetof(light2d_Material, region), sizeof material, &seed);
        scramble(&sprite, offsetof(light2d_Sprite, position), offsetof(light2d_Sprite, color), &seed);
        if (round % 2) scramble(&lighting, 4, offsetof(light2d_Lighting, bounce), &seed);
        sprite.material = &material;
        lighting.lights = &light;
        lighting.occluders = &wall;
        lighting.light_count = lighting.occluder_count = 1;
        begin();
        EXPECT(light2d_draw_sprites(frame, &sprite, 1) != LIGHT2D_BUG);
        EXPECT(light2d_finish_frame(frame, &lighting) != LIGHT2D_BUG);
        light2d_Status status = light2d_render_pixels(renderer, frame, &black, pixels, sizeof pixels);
        EXPECT(status != LIGHT2D_BUG);
        drawn += status == LIGHT2D_OK;
    }
    EXPECT(drawn > 150);
}

int main(void) {
    OK(light2d_create_cpu_renderer(&renderer));
    OK(light2d_create_frame(&frame));
    null_pointers();
    unset_structs();
    stale_and_foreign_handles();
    numbers_that_are_not();
    any_bits();
    OK(light2d_destroy_frame(frame));
    OK(light2d_destroy_renderer(renderer));
    return 0;
}
