/* Writes the CPU renderer's picture of a scene file to the standard output, as bytes of RGBA. */
#include "expect.h"

int main(int argc, char **argv) {
    light2d_SceneOptions options = light2d_default_scene_options();
    light2d_SceneInfo info = light2d_default_scene_info();
    light2d_Camera camera = light2d_default_camera();
    light2d_Lighting lighting = light2d_default_lighting();
    light2d_Scene scene;
    light2d_Frame frame;
    EXPECT(argc == 2);
    OK(light2d_create_cpu_renderer(&options.renderer));
    OK(light2d_create_frame(&frame));
    OK(light2d_load_scene(argv[1], &options, &scene));
    OK(light2d_scene_info(scene, &info));
    OK(light2d_scene_camera(scene, &camera));
    OK(light2d_scene_lighting(scene, &lighting));
    OK(light2d_begin_frame(frame, &camera, lighting.color_space));
    for (size_t i = 0; i < info.layer_count; i++) OK(light2d_draw_scene_layer(frame, scene, i, 0, NULL, 0));
    OK(light2d_finish_frame(frame, &lighting));

    size_t size = (size_t)4 * camera.size_in_pixels.x * camera.size_in_pixels.y;
    uint8_t *pixels = malloc(size);
    OK(light2d_render_pixels(options.renderer, frame, &info.background, pixels, size));
    EXPECT(fwrite(pixels, 1, size, stdout) == size);
    free(pixels);
    return 0;
}
