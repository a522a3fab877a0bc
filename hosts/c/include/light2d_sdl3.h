/* light2d for SDL 3, in an OpenGL context of the game's own. */
#ifndef LIGHT2D_SDL3_H
#define LIGHT2D_SDL3_H

#include <SDL3/SDL.h>

#include "light2d.h"

/** Asks for a context that light2d can draw in. Call it before you make a window with `SDL_WINDOW_OPENGL`. */
static inline void light2d_sdl3_request_context(void) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
}

/** SDL's loader returns a pointer to a function, which ISO C cannot convert. */
static inline void *light2d_sdl3_load(const char *name) {
    SDL_FunctionPointer function = SDL_GL_GetProcAddress(name);
    void *address;
    SDL_memcpy(&address, &function, sizeof address);
    return address;
}

/** Makes a renderer in the current context. */
static inline light2d_Status light2d_sdl3_create_renderer(light2d_Renderer *renderer) {
    return light2d_create_gl_renderer(light2d_sdl3_load, renderer);
}

/** Makes a texture of a surface of any format. A surface that is null, or that SDL cannot convert, is refused. */
static inline light2d_Status light2d_sdl3_create_texture(light2d_Renderer renderer, SDL_Surface *surface,
                                                         light2d_TextureKind kind, light2d_Texture *texture) {
    /* The rows of a new surface of 32 bits have no padding. */
    SDL_Surface *rgba = surface ? SDL_ConvertSurface(surface, SDL_PIXELFORMAT_RGBA32) : NULL;
    light2d_Image image = light2d_default_image();
    light2d_Status status;
    if (!rgba) return light2d_create_texture(renderer, NULL, texture);
    image.kind = kind;
    image.size.x = (uint32_t)rgba->w;
    image.size.y = (uint32_t)rgba->h;
    image.bytes = (const uint8_t *)rgba->pixels;
    image.byte_count = (size_t)rgba->pitch * (size_t)rgba->h;
    status = light2d_create_texture(renderer, &image, texture);
    SDL_DestroySurface(rgba);
    return status;
}

/** A camera that shows a window in its own coordinates: the origin is at the top left, and y is down. */
static inline light2d_Camera light2d_sdl3_camera(SDL_Window *window) {
    light2d_Camera camera = light2d_default_camera();
    float density = SDL_GetWindowPixelDensity(window);
    int width = 0, height = 0;
    SDL_GetWindowSizeInPixels(window, &width, &height);
    camera.size_in_pixels.x = (uint32_t)width;
    camera.size_in_pixels.y = (uint32_t)height;
    camera.pixel_ratio = density > 0 ? density : 1;
    camera.center.x = (float)width / 2 / camera.pixel_ratio;
    camera.center.y = (float)height / 2 / camera.pixel_ratio;
    camera.y_down = true;
    return camera;
}

/** Draws a finished frame over what the window holds. */
static inline light2d_Status light2d_sdl3_draw(light2d_Renderer renderer, light2d_Frame frame) {
    light2d_Status status = light2d_prepare(renderer, frame, NULL);
    return status == LIGHT2D_OK ? light2d_render(frame) : status;
}

#endif
