/* light2d for raylib 6, on OpenGL 3.3 or OpenGL ES 3.0. */
#ifndef LIGHT2D_RAYLIB_H
#define LIGHT2D_RAYLIB_H

#include <raylib.h>
#include <rlgl.h>
#include <stdio.h>
#include <string.h>

#include "light2d.h"

/** raylib's batch uses the texture units below these, and no uniform binding. */
enum { LIGHT2D_RAYLIB_NORMAL_UNIT = 7, LIGHT2D_RAYLIB_FIRST_UNIT = 8, LIGHT2D_RAYLIB_BINDING = 1 };

/** Makes a renderer, once the window is open. */
static inline light2d_Status light2d_raylib_create_renderer(light2d_Renderer *renderer) {
    return light2d_create_gl_renderer(IsWindowReady() ? rlGetProcAddress : NULL, renderer);
}

/** Lets materials use one of raylib's textures, which must outlast the handle. */
static inline light2d_Status light2d_raylib_import_texture(light2d_Renderer renderer, Texture2D own,
                                                           light2d_TextureKind kind, light2d_Texture *texture) {
    light2d_HostTexture description = light2d_default_host_texture();
    description.kind = kind;
    description.size.x = (uint32_t)own.width;
    description.size.y = (uint32_t)own.height;
    description.mipmaps = own.mipmaps > 1;
    return light2d_import_texture(renderer, own.id, &description, texture);
}

/** The linear colour that one of raylib's stands for. */
static inline light2d_Color light2d_raylib_color(Color own) {
    light2d_Color color = light2d_hex((uint32_t)own.r << 16 | (uint32_t)own.g << 8 | own.b);
    color.a = (float)own.a / 255;
    return color;
}

/** The camera that sees what one of raylib's does on a target of some size, such as a render texture. */
static inline light2d_Camera light2d_raylib_sized_camera(Camera2D own, int width, int height) {
    light2d_Camera camera = light2d_default_camera();
    Vector2 middle = {(float)width / 2, (float)height / 2};
    middle = GetScreenToWorld2D(middle, own);
    camera.size_in_pixels.x = (uint32_t)width;
    camera.size_in_pixels.y = (uint32_t)height;
    camera.center.x = middle.x;
    camera.center.y = middle.y;
    camera.zoom = own.zoom;
    camera.rotation = -own.rotation * DEG2RAD;
    camera.y_down = true;
    return camera;
}

/** The same in the window, whose pixels may be smaller than raylib's units. */
static inline light2d_Camera light2d_raylib_camera(Camera2D own) {
    light2d_Camera camera = light2d_raylib_sized_camera(own, GetScreenWidth(), GetScreenHeight());
    camera.size_in_pixels.x = (uint32_t)GetRenderWidth();
    camera.size_in_pixels.y = (uint32_t)GetRenderHeight();
    camera.pixel_ratio = GetScreenWidth() > 0 ? (float)GetRenderWidth() / (float)GetScreenWidth() : 1;
    return camera;
}

/** Draws a prepared frame, after all that raylib has drawn so far. */
static inline light2d_Status light2d_raylib_render(light2d_Frame frame) {
    rlDrawRenderBatchActive();
    return light2d_render(frame);
}

/**
 * The shader that lights all that raylib draws. Start it as zeros, and free it with `UnloadShader(it.shader)`.
 *
 * It is compiled again whenever a frame needs more `features`. To have that done once, set them beforehand from
 * `light2d_features_of_lighting` and `light2d_features_of_materials`.
 */
typedef struct light2d_RaylibShader {
    Shader shader;
    uint32_t features;
} light2d_RaylibShader;

/** Compiles it for some features. `light2d_raylib_begin` calls this. */
static inline Shader light2d_raylib_load_shader(uint32_t features) {
    const char *version = rlGetVersion() == RL_OPENGL_ES_30 ? "#version 300 es\n" : "#version 330\n";
    const char *vertex = "in vec3 vertexPosition; in vec2 vertexTexCoord; in vec4 vertexColor;\n"
                         "uniform mat4 mvp;\n"
                         "out vec2 world, uv; out vec4 tint;\n"
                         "void main() {\n"
                         "    world = vertexPosition.xy, uv = vertexTexCoord, tint = vertexColor;\n"
                         "    gl_Position = mvp * vec4(vertexPosition, 1.0);\n"
                         "}\n";
    const char *fragment =
        "\nuniform sampler2D texture0, normalMap; uniform int material;\n"
        "in vec2 world, uv; in vec4 tint; out vec4 finalColor;\n"
        "void main() {\n"
        "    vec4 color = texture(texture0, uv) * tint;\n"
        "    light2d_Texels texels = light2d_texels(world, vec4(light2d_from_srgb(color.rgb), color.a));\n"
        "    texels.axes = light2d_axes(vec4(dFdx(world), dFdy(world)), vec4(dFdx(uv), dFdy(uv)));\n"
        "    texels.normal = texture(normalMap, uv);\n"
        "    color = light2d_shade_material(uint(material), texels);\n"
        "    finalColor = vec4(light2d_for_target(color.rgb, gl_FragCoord.xy), color.a);\n"
        "}\n";
    const char *lighting = "";
    size_t size;
    char *whole;
    Shader shader;
    light2d_glsl(features, false, &lighting);
    size = strlen(version) + strlen(lighting) + strlen(fragment) + 1;
    whole = (char *)MemAlloc((unsigned)size);
    if (whole) snprintf(whole, size, "%s%s%s", version, lighting, fragment);
    shader = LoadShaderFromMemory(TextFormat("%s%s", version, vertex), whole);
    MemFree(whole);
    return shader;
}

/** Gives what raylib draws next a number from `light2d_host_material`, and that material's normal map. Its other maps
 * are not read. */
static inline void light2d_raylib_set_material(const light2d_RaylibShader *lit, uint32_t number, Texture2D normal_map) {
    int material = (int)number, unit = LIGHT2D_RAYLIB_NORMAL_UNIT;
    rlDrawRenderBatchActive();
    SetShaderValue(lit->shader, GetShaderLocation(lit->shader, "material"), &material, SHADER_UNIFORM_INT);
    SetShaderValue(lit->shader, GetShaderLocation(lit->shader, "normalMap"), &unit, SHADER_UNIFORM_INT);
    rlActiveTextureSlot(unit);
    rlEnableTexture(normal_map.id);
    rlActiveTextureSlot(0);
}

/** Has raylib draw lit by a prepared frame, inside `BeginMode2D`, starting with some material. */
static inline light2d_Status light2d_raylib_begin(light2d_Frame frame, light2d_RaylibShader *lit, uint32_t number,
                                                  Texture2D normal_map) {
    uint32_t features = 0;
    light2d_Status status = light2d_frame_features(frame, &features);
    if (status != LIGHT2D_OK) return status;
    if (!lit->shader.id || (features & ~lit->features)) {
        if (lit->shader.id) UnloadShader(lit->shader);
        lit->features |= features;
        lit->shader = light2d_raylib_load_shader(lit->features);
    }
    BeginShaderMode(lit->shader);
    /* This also puts the program in use, which connects it to the lighting. */
    light2d_raylib_set_material(lit, number, normal_map);
    return light2d_begin_bind(frame, LIGHT2D_RAYLIB_FIRST_UNIT, LIGHT2D_RAYLIB_BINDING);
}

/** Has raylib draw unlit again. */
static inline light2d_Status light2d_raylib_end(light2d_Frame frame) {
    EndShaderMode();
    return light2d_end_bind(frame);
}

#endif
