/* The vault on raylib, which draws its own sprites with light2d's shader. The arrow keys walk. */
#include <light2d_raylib.h>

#include "vault.h"

int main(void) {
    SetTraceLogLevel(LOG_WARNING);
    InitWindow(ZOOM * WIDTH, ZOOM * HEIGHT, "light2d on raylib");
    SetTargetFPS(60);

    light2d_Renderer renderer;
    light2d_Frame frame;
    Texture2D colors[ARTS], normals[ARTS];
    light2d_Texture normal_maps[ARTS];
    check(light2d_raylib_create_renderer(&renderer));
    check(light2d_create_frame(&frame));
    for (int art = 0; art < ARTS; art++) {
        colors[art] = LoadTexture(TextFormat("%s%s.png", ART, ART_NAMES[art]));
        normals[art] = LoadTexture(TextFormat("%s%s_n.png", ART, ART_NAMES[art]));
        check(
            light2d_raylib_import_texture(renderer, normals[art], LIGHT2D_TEXTURE_KIND_NORMAL_MAP, &normal_maps[art]));
    }

    Vault vault = vault_start();
    light2d_RaylibShader shader = {0};
    Camera2D view = {.zoom = ZOOM};

    while (!WindowShouldClose()) {
        vault_walk(&vault, (float)(IsKeyDown(KEY_RIGHT) - IsKeyDown(KEY_LEFT)),
                   (float)(IsKeyDown(KEY_DOWN) - IsKeyDown(KEY_UP)), fminf(GetFrameTime(), 0.1f));

        light2d_Camera camera = light2d_raylib_camera(view);
        Thing things[MOST_THINGS];
        size_t count = vault_things(&vault, things);
        uint32_t numbers[MOST_THINGS];
        light2d_Lighting lighting = vault_lighting(&vault);
        check(light2d_begin_frame(frame, &camera, lighting.color_space));
        for (size_t i = 0; i < count; i++) {
            things[i].material.normal_map = normal_maps[things[i].art];
            check(light2d_host_material(frame, &things[i].material, &things[i].middle, 1, &numbers[i]));
        }
        check(light2d_finish_frame(frame, &lighting));
        check(light2d_prepare(renderer, frame, NULL));

        BeginDrawing();
        ClearBackground(BLACK);
        BeginMode2D(view);
        check(light2d_raylib_begin(frame, &shader, numbers[0], normals[things[0].art]));
        for (size_t i = 0; i < count; i++) {
            const Thing *it = &things[i];
            float width = (float)it->material.region.width, height = (float)it->material.region.height;
            Rectangle source = {0, 0, it->flip_x ? -width : width, height};
            Rectangle place = {it->middle.x, it->middle.y, it->size.x, it->size.y};
            light2d_raylib_set_material(&shader, numbers[i], normals[it->art]);
            DrawTexturePro(colors[it->art], source, place, (Vector2){it->size.x / 2, it->size.y / 2}, 0, WHITE);
        }
        check(light2d_raylib_end(frame));
        EndMode2D();
        EndDrawing();
    }
    UnloadShader(shader.shader);
    light2d_destroy_frame(frame);
    light2d_destroy_renderer(renderer);
    CloseWindow();
    return 0;
}
