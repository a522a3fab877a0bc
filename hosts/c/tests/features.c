/* The parts of the interface that the JavaScript package's tests do not reach. The argument is a Tiled map. */
#include <pthread.h>

#include "expect.h"

static light2d_Renderer renderer;
static light2d_Frame frame;

/* Finishes the frame in white light, and gives the red of its one pixel. */
static int red(void) {
    light2d_Lighting lighting = light2d_default_lighting();
    light2d_Color black = {0, 0, 0, 1};
    uint8_t pixel[4];
    lighting.ambient = light2d_hex(0xffffff);
    OK(light2d_finish_frame(frame, &lighting));
    OK(light2d_render_pixels(renderer, frame, &black, pixel, sizeof pixel));
    return pixel[0];
}

static light2d_Camera look_at(float x, float y) {
    light2d_Camera camera = light2d_default_camera();
    camera.size_in_pixels = (light2d_UVec2){1, 1};
    camera.center = (light2d_Vec2){x, y};
    camera.y_down = true;
    OK(light2d_begin_frame(frame, &camera, LIGHT2D_COLOR_SPACE_LINEAR));
    return camera;
}

static const void *read_file(void *context, const char *path, size_t *size) {
    *size = strlen(context);
    return strcmp(path, "a/b.json") == 0 ? context : NULL;
}

static void scenes_from_memory(void) {
    light2d_SceneOptions options = light2d_default_scene_options();
    light2d_Light lights[2] = {light2d_default_light()};
    light2d_Scene scene;
    size_t index;
    options.read_file = read_file;
    options.force_y_down = true;
    options.context = "{\"version\": 1, \"size\": [8, 8], \"lights\": [{\"position\": [0, 0], \"radius\": 5},"
                      "{\"name\": \"torch\", \"position\": [1, 2], \"radius\": 9}]}";
    FAILS(light2d_load_scene("c.json", &options, &scene), LIGHT2D_BAD_FILE, "c.json");
    OK(light2d_load_scene("a/b.json", &options, &scene));
    OK(light2d_find_light(scene, "torch", &index));
    OK(light2d_scene_lights(scene, lights, 2));
    EXPECT(index == 1 && lights[1].radius == 9 && lights[1].position.y == -2);
    FAILS(light2d_find_light(scene, "lamp", &index), LIGHT2D_INVALID, "no light named `lamp`");
    OK(light2d_destroy_scene(scene));
}

static void a_level(const char *path) {
    light2d_SceneOptions options = light2d_default_scene_options();
    light2d_SceneInfo info = light2d_default_scene_info();
    light2d_SceneLayer layer = light2d_default_scene_layer();
    light2d_LevelObject object = light2d_default_level_object();
    light2d_Lighting lighting = light2d_default_lighting();
    light2d_Sight sight = light2d_default_sight();
    light2d_Scene scene;
    light2d_UVec2 cell;
    uint32_t tile, none = 0, ids[16];
    const char *value = "";
    size_t count, index = 0;
    bool is_clear;
    options.renderer = renderer;
    OK(light2d_load_scene(path, &options, &scene));
    OK(light2d_scene_info(scene, &info));
    EXPECT(info.light_count > 3 && info.layer_count > 1 && !*info.warnings);
    do OK(light2d_level_object(scene, index++, &object));
    while (strcmp(object.name, "start") != 0);
    OK(light2d_level_property(scene, index - 1, "nothing", &value));
    EXPECT(!value);

    /* The floor under the start can be taken up. */
    light2d_Camera camera = look_at(object.position.x, object.position.y);
    OK(light2d_draw_scene_layer(frame, scene, 0, 0, NULL, 0));
    EXPECT(red() > 0);
    OK(light2d_scene_layer(scene, 0, &layer));
    OK(light2d_world_to_tile(layer.tiles, &camera, object.position.x + 0.5f, object.position.y + 0.5f, &cell));
    OK(light2d_get_tiles(layer.tiles, cell.x, cell.y, 1, 1, &tile));
    EXPECT(tile != 0);
    FAILS(light2d_get_tiles(layer.tiles, cell.x, cell.y, 1000, 1, &tile), LIGHT2D_INVALID, "not within a layer");
    OK(light2d_set_tiles(layer.tiles, cell.x, cell.y, 1, 1, &none));
    look_at(object.position.x + 0.5f, object.position.y + 0.5f);
    OK(light2d_draw_scene_layer(frame, scene, 0, 0, NULL, 0));
    EXPECT(red() == 0);

    /* So can its walls. */
    OK(light2d_scene_lighting(scene, &lighting));
    sight.from = object.position;
    sight.to = (light2d_Vec2){info.top_left.x - 9, object.position.y};
    OK(light2d_line_of_sight(&lighting, &sight, 1, &is_clear));
    EXPECT(!is_clear);
    OK(light2d_find_occluders(scene, "", ids, 16, &count));
    OK(light2d_remove_occluders(lighting.fixed_occluders, ids, count));
    OK(light2d_line_of_sight(&lighting, &sight, 1, &is_clear));
    EXPECT(is_clear);

    OK(light2d_destroy_scene(scene));
    FAILS(light2d_get_tiles(layer.tiles, 0, 0, 1, 1, &tile), LIGHT2D_BAD_HANDLE, "has been destroyed");
}

static void a_limit_leaves_out_only_what_needs_more(void) {
    light2d_Lighting lighting = light2d_default_lighting();
    light2d_Light lights[2] = {light2d_default_light(), light2d_default_light()};
    light2d_Sprite floor = light2d_default_sprite();
    light2d_Color black = {0, 0, 0, 1};
    uint32_t plain, wanted;
    uint8_t pixel[4];
    lights[0].color = light2d_hex(0xff0000);
    lights[1].color = light2d_hex(0x00ff00);
    lights[1].line = 10;
    lighting.lights = lights;
    lighting.light_count = 1;
    OK(light2d_features_of_lighting(&lighting, &plain));
    lighting.light_count = 2;
    wanted = plain;
    for (int turn = 0; turn < 2; turn++) {
        OK(light2d_limit_features(frame, wanted));
        look_at(0, 0);
        OK(light2d_draw_sprites(frame, &floor, 1));
        OK(light2d_finish_frame(frame, &lighting));
        OK(light2d_frame_features(frame, &wanted));
        OK(light2d_render_pixels(renderer, frame, &black, pixel, sizeof pixel));
        EXPECT(pixel[0] == 255 && pixel[1] == 255 * turn);
    }
    OK(light2d_limit_features(frame, LIGHT2D_ALL_FEATURES));
}

static void *on_another_thread(void *unused) {
    look_at(0, 0);
    EXPECT(!*light2d_last_error());
    return unused;
}

int main(int argc, char **argv) {
    pthread_t thread;
    EXPECT(argc == 2);
    OK(light2d_create_cpu_renderer(&renderer));
    OK(light2d_create_frame(&frame));
    scenes_from_memory();
    a_level(argv[1]);
    a_limit_leaves_out_only_what_needs_more();
    EXPECT(pthread_create(&thread, NULL, on_another_thread, NULL) == 0 && pthread_join(thread, NULL) == 0);
    EXPECT(red() == 0);
    OK(light2d_destroy_frame(frame));
    OK(light2d_destroy_renderer(renderer));
    return 0;
}
