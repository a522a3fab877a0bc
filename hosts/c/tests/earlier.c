/* A program that was built when light2d_Light ended at its colour. It declares that form itself, and is run under
 * valgrind. */
#include "expect.h"

typedef struct EarlierLight {
    uint32_t header;
    light2d_Vec2 position;
    float radius;
    light2d_Color color;
} EarlierLight;

typedef struct LaterLight {
    light2d_Light known;
    double unknown;
} LaterLight;

int main(int argc, char **argv) {
    /* On the heap, valgrind sees any byte that is touched past their end. */
    EarlierLight *lights = malloc(2 * sizeof *lights);
    light2d_Lighting lighting = light2d_default_lighting();
    light2d_Surface surface = light2d_default_surface();
    light2d_Color color;
    light2d_Scene scene;
    LaterLight later;
    EXPECT(lights && argc == 2);
    for (int i = 0; i < 2; i++) {
        OK(light2d_init_light((light2d_Light *)(void *)&lights[i], sizeof lights[i]));
        NEAR(lights[i].radius, 200);
    }
    lights[0].color = (light2d_Color){1, 0, 0, 1};
    lights[1].color = (light2d_Color){0, 1, 0, 1};
    lights[1].position.x = 100;
    lighting.lights = (light2d_Light *)(void *)lights;
    lighting.light_count = 2;
    /* The fields that it lacks have their defaults: an intensity of 1, and half of that at half the radius. */
    OK(light2d_light_at(&lighting, &surface, 1, &color));
    NEAR(color.r, 1);
    NEAR(color.g, 0.5);

    OK(light2d_load_scene(argv[1], NULL, &scene));
    OK(light2d_scene_lights(scene, (light2d_Light *)(void *)lights, 2));
    NEAR(lights[0].radius, 220);
    NEAR(lights[1].position.y, 36);
    OK(light2d_destroy_scene(scene));
    free(lights);

    FAILS(light2d_init_light(&later.known, sizeof later), LIGHT2D_BAD_ARGUMENT, "later version");
    return 0;
}
