/* The vault on SDL 3, where light2d draws the sprites. The arrow keys walk. */
#include <SDL3/SDL_main.h>
#include <SDL3/SDL_opengl.h>
#include <light2d_sdl3.h>

#include "vault.h"

static light2d_Texture load(light2d_Renderer renderer, const char *name, const char *suffix, light2d_TextureKind kind) {
    char *path = NULL;
    light2d_Texture texture;
    SDL_asprintf(&path, "%s%s%s.png", ART, name, suffix);
    SDL_Surface *surface = SDL_LoadPNG(path);
    if (!surface) SDL_Log("%s", SDL_GetError());
    check(light2d_sdl3_create_texture(renderer, surface, kind, &texture));
    SDL_DestroySurface(surface);
    SDL_free(path);
    return texture;
}

int main(int argc, char **argv) {
    (void)argc, (void)argv;
    SDL_Init(SDL_INIT_VIDEO);
    light2d_sdl3_request_context();
    SDL_Window *window = SDL_CreateWindow("light2d on SDL 3", ZOOM * WIDTH, ZOOM * HEIGHT, SDL_WINDOW_OPENGL);
    if (!window || !SDL_GL_CreateContext(window)) return SDL_Log("%s", SDL_GetError()), 1;
    SDL_GL_SetSwapInterval(1);
    void (*clear)(GLbitfield) = (void (*)(GLbitfield))SDL_GL_GetProcAddress("glClear");

    light2d_Renderer renderer;
    light2d_Frame frame;
    light2d_Texture colors[ARTS], normals[ARTS];
    check(light2d_sdl3_create_renderer(&renderer));
    check(light2d_create_frame(&frame));
    for (int art = 0; art < ARTS; art++) {
        colors[art] = load(renderer, ART_NAMES[art], "", LIGHT2D_TEXTURE_KIND_COLOR);
        normals[art] = load(renderer, ART_NAMES[art], "_n", LIGHT2D_TEXTURE_KIND_NORMAL_MAP);
    }

    Vault vault = vault_start();
    for (Uint64 last = SDL_GetTicks(); !SDL_HasEvent(SDL_EVENT_QUIT); SDL_PumpEvents()) {
        const bool *keys = SDL_GetKeyboardState(NULL);
        Uint64 now = SDL_GetTicks();
        SDL_FlushEvents(SDL_EVENT_QUIT + 1, SDL_EVENT_LAST);
        vault_walk(&vault, (float)(keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]),
                   (float)(keys[SDL_SCANCODE_DOWN] - keys[SDL_SCANCODE_UP]), fminf((float)(now - last) / 1000, 0.1f));
        last = now;

        light2d_Camera camera = light2d_sdl3_camera(window);
        camera.center = (light2d_Vec2){WIDTH / 2, HEIGHT / 2};
        camera.zoom = ZOOM;
        Thing things[MOST_THINGS];
        light2d_Sprite sprites[MOST_THINGS];
        size_t count = vault_things(&vault, things);
        for (size_t i = 0; i < count; i++) {
            things[i].material.texture = colors[things[i].art];
            things[i].material.normal_map = normals[things[i].art];
            sprites[i] = light2d_default_sprite();
            sprites[i].material = &things[i].material;
            sprites[i].position = things[i].middle;
            sprites[i].size = things[i].size;
            sprites[i].flip_x = things[i].flip_x;
        }
        light2d_Lighting lighting = vault_lighting(&vault);
        check(light2d_begin_frame(frame, &camera, lighting.color_space));
        check(light2d_draw_sprites(frame, sprites, count));
        check(light2d_finish_frame(frame, &lighting));

        clear(GL_COLOR_BUFFER_BIT);
        check(light2d_sdl3_draw(renderer, frame));
        SDL_GL_SwapWindow(window);
    }
    light2d_destroy_frame(frame);
    light2d_destroy_renderer(renderer);
    SDL_Quit();
    return 0;
}
