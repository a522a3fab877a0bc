#include "vault.h"

#include <stdio.h>
#include <stdlib.h>

const char *const ART_NAMES[ARTS] = {"floor", "pillar", "ball", "figures"};

static const light2d_Vec2 PILLAR_PLACES[PILLARS] = {{96, 64}, {192, 48}, {288, 64}, {96, 152}, {192, 168}, {288, 152}};
static const light2d_Vec2 GEM_PLACES[GEMS] = {{40, 36}, {340, 30}, {246, 108}, {52, 184}, {336, 186}};
static const uint32_t GEM_COLORS[GEMS] = {0x40a0ff, 0x60ff90, 0xff5080, 0xc070ff, 0x40e0e0};
static const float PILLAR_RADIUS = 11, REACH = 16, SPEED = 80;

void check(light2d_Status status) {
    if (status == LIGHT2D_OK) return;
    fprintf(stderr, "light2d: %s\n", light2d_last_error());
    exit(EXIT_FAILURE);
}

Vault vault_start(void) {
    Vault vault = {.hero = {150, 112}};
    for (int i = 0; i < PILLARS; i++) {
        vault.pillars[i] = light2d_default_occluder();
        vault.pillars[i].shape = LIGHT2D_SHAPE_CIRCLE;
        vault.pillars[i].radius = PILLAR_RADIUS;
        vault.pillars[i].position = PILLAR_PLACES[i];
    }
    return vault;
}

void vault_walk(Vault *vault, float x, float y, float seconds) {
    light2d_Vec2 *hero = &vault->hero;
    int taken = 0;
    hero->x = fminf(fmaxf(hero->x + x * SPEED * seconds, 0), WIDTH);
    hero->y = fminf(fmaxf(hero->y + y * SPEED * seconds, 0), HEIGHT);
    if (x != 0) vault->faces_left = x < 0;
    for (int i = 0; i < PILLARS; i++) {
        float dx = hero->x - PILLAR_PLACES[i].x, dy = hero->y - PILLAR_PLACES[i].y;
        float push = fmaxf(REACH / fmaxf(hypotf(dx, dy), 1) - 1, 0);
        hero->x += dx * push;
        hero->y += dy * push;
    }
    for (int i = 0; i < GEMS; i++) {
        vault->is_taken[i] |= hypotf(hero->x - GEM_PLACES[i].x, hero->y - GEM_PLACES[i].y) < REACH;
        taken += vault->is_taken[i];
    }
    for (int i = 0; i < GEMS && taken == GEMS; i++) vault->is_taken[i] = false;
}

static light2d_Light lamp(light2d_Vec2 position, uint32_t color, float radius, float height) {
    light2d_Light light = light2d_default_light();
    light.position = position;
    light.color = light2d_hex(color);
    light.radius = radius;
    light.height = height;
    light.intensity = 1.6f;
    light.falloff = LIGHT2D_FALLOFF_SMOOTH;
    light.half_radius = 0.35f;
    light.shadows = true;
    light.source_radius = 4;
    return light;
}

light2d_Lighting vault_lighting(Vault *vault) {
    light2d_Lighting lighting = light2d_default_lighting();
    vault->lights[lighting.light_count++] = lamp(vault->hero, 0xffc070, 220, 30);
    for (int i = 0; i < GEMS; i++) {
        if (!vault->is_taken[i]) vault->lights[lighting.light_count++] = lamp(GEM_PLACES[i], GEM_COLORS[i], 90, 12);
    }
    lighting.lights = vault->lights;
    lighting.occluders = vault->pillars;
    lighting.occluder_count = PILLARS;
    lighting.ambient = light2d_hex(0x1c2130);
    return lighting;
}

static Thing thing(Art art, light2d_Vec2 middle, light2d_Vec2 size, uint32_t width, uint32_t height) {
    Thing made = {art, light2d_default_material(), middle, size, false};
    made.material.region = (light2d_Region){0, 0, width, height};
    made.material.filter = LIGHT2D_FILTER_NEAREST;
    made.material.wrap = 0.3f;
    return made;
}

size_t vault_things(const Vault *vault, Thing things[MOST_THINGS]) {
    size_t count = 0;
    things[count++] = thing(FLOOR, (light2d_Vec2){WIDTH / 2, HEIGHT / 2}, (light2d_Vec2){WIDTH, HEIGHT}, WIDTH, HEIGHT);
    for (int i = 0; i < PILLARS; i++) things[count++] = thing(PILLAR, PILLAR_PLACES[i], (light2d_Vec2){24, 24}, 72, 72);
    for (int i = 0; i < GEMS; i++) {
        if (!vault->is_taken[i]) things[count++] = thing(BALL, GEM_PLACES[i], (light2d_Vec2){10, 10}, 64, 64);
    }
    things[count] = thing(FIGURES, vault->hero, (light2d_Vec2){14, 22}, 14, 22);
    things[count].flip_x = vault->faces_left;
    return count + 1;
}
