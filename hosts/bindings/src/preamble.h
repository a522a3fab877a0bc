/*
 * light2d: 2D lights, normal maps, soft shadows and bounce light, for C99 and C++. The manual's page is docs/c.md.
 *
 * This file is generated from crates/light2d-abi by scripts/regenerate. Do not edit it.
 *
 * Errors    Almost every function returns a light2d_Status, and light2d_last_error gives the message. A call that
 *           fails changes nothing unless it says so, but a sprite that was drawn before a bad one stays drawn.
 * Structs   Make each struct that has a `header` with its default function, such as light2d_default_light, and then set
 *           the fields that you want. The header holds the size that your program was built with, so later versions can
 *           add fields. A struct that was only zeroed is refused. Structs with no header never change.
 * Pointers  What you pass stays yours, and is not used once the call has returned. An array may be null if its count is
 *           0. Text is UTF-8. What the library returns stays the library's, and each function says how long it lasts.
 * Handles   An id of 0 is no object, and destroying that does nothing. Any other is checked by each call.
 * Threads   Any thread may call, and calls on objects take turns. A call that uses an OpenGL renderer, its textures
 *           or a frame that it has prepared needs that renderer's context to be current.
 * Units     Angles are in radians, from +x towards +y. The world's y is up, unless the camera has `y_down`.
 */
#ifndef LIGHT2D_H
#define LIGHT2D_H

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** Leaves a value to the library, in a field that allows that. For a point or a colour, set its first number. */
#define LIGHT2D_AUTO (-FLT_MAX)
/** A height that nothing passes over, or a depth that never ends. */
#define LIGHT2D_ENDLESS (INFINITY)
/** Every layer. */
#define LIGHT2D_ALL_LAYERS UINT32_MAX
/** Enough for any frame. Its shaders are the slowest to compile and to run. */
#define LIGHT2D_ALL_FEATURES UINT32_MAX
