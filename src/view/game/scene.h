// A game as it is shown: the board, the actors, their effects and the HUD. Playing, watching and
// taking a picture all draw through this. It only reads the world.
#pragma once

#include "sim/events.h"
#include "view/board.h"
#include "view/game/effects.h"
#include "view/game/ripples.h"

enum { MAX_MARKED_EXITS = 8 };

typedef struct Scene {
    const World *world;
    char title[128];
    int32_t selected; // a guard to ring and show in full, or NOBODY; set it freely
    bool shake;       // off at first; set it freely

    World *before, *now; // snapshots, to draw between
    TickEvents events;   // what the last advance brought
    Effects effects;
    Ripples ripples;
    BoardState board;
    Vec focus_before, focus; // of the camera, which trails the player
    Tile exits[MAX_MARKED_EXITS];
    int32_t exit_count;
    Tile plate; // the one to step on next, or NO_TILE
} Scene;

// The title is the level's name or, if it has none, the last part of `file`.
Scene *scene_create(const World *world, const char *file);

// Takes NULL.
void scene_destroy(Scene *scene);

// Shows this world of the same level from now on. Call it once a tick.
// One tick on gives movement and effects, the same tick lets effects run out, and any other tick
// is a jump that clears them. The world must stay as it is until the next call.
void scene_advance(Scene *scene, const World *world);

// The parts of the canvas. The scene draws the first two, and a screen the others.
typedef struct SceneLayout {
    Box header, board, footer;
    Box panel; // on the right; empty unless asked for
} SceneLayout;

SceneLayout scene_layout(const Canvas *canvas, bool with_panel);

// Draws the HUD and the level. `blend` runs from 0, the tick before, to 1, which is what to pass
// while the scene is not advancing.
Camera draw_scene(Canvas *canvas, const Scene *scene, const SceneLayout *layout, float blend);

// The level alone, through any camera.
void draw_scene_level(Canvas *canvas, const Scene *scene, const Camera *camera, float blend);

// Where the camera looks.
Vec scene_focus(const Scene *scene, float blend);

// For a picture with no controls: a key to the figures, and the tick.
void draw_caption(Canvas *canvas, const Scene *scene, Box footer);

// The guard drawn nearest to a point, within a tile or so, or NOBODY.
int32_t scene_guard_at(const Scene *scene, const Camera *camera, Point point);
