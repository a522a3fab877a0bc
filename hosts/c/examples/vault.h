/* A small game: walk with a lantern among pillars, and gather the gems. It knows no window library. */
#ifndef VAULT_H
#define VAULT_H

#include <light2d.h>

enum { WIDTH = 384, HEIGHT = 216, ZOOM = 3, PILLARS = 6, GEMS = 5 };
typedef enum Art { FLOOR, PILLAR, BALL, FIGURES, ARTS } Art;

/** Each has the files NAME.png and NAME_n.png. */
extern const char *const ART_NAMES[ARTS];

typedef struct Vault {
    light2d_Vec2 hero;
    bool faces_left;
    bool is_taken[GEMS];
    light2d_Light lights[1 + GEMS];
    light2d_Occluder pillars[PILLARS];
} Vault;

/** One picture to draw. Its material has a region, but no textures yet. */
typedef struct Thing {
    Art art;
    light2d_Material material;
    light2d_Vec2 middle, size;
    bool flip_x;
} Thing;

enum { MOST_THINGS = 2 + PILLARS + GEMS };

Vault vault_start(void);
/** Walks some way along x and y, each from -1 to 1, for some seconds. */
void vault_walk(Vault *vault, float x, float y, float seconds);
/** It points into the vault. */
light2d_Lighting vault_lighting(Vault *vault);
/** Lists what to draw from the back to the front, and returns how many things that is. */
size_t vault_things(const Vault *vault, Thing things[MOST_THINGS]);
/** Ends the program unless a call was done. */
void check(light2d_Status status);

#endif
