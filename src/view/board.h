// A level's tiles. Only those in view are drawn, so the cost does not depend on the map's size,
// and nothing is cached, so a level may be edited between frames.
#pragma once

#include "view/camera.h"

// The little that moves.
typedef struct BoardState {
    float shut[DOOR_GROUPS]; // from 0, open, to 1
    bool exit_open;
    float time; // in ticks, for the waves
} BoardState;

// The board before play begins.
BoardState board_at_start(const Level *level);

// Ground, then walls and doors. What is drawn between the two lies under the walls.
// They read only the level's size, terrain, costs and look. Clip to camera->area first.
void draw_ground(Canvas *canvas, const Camera *camera, const Level *level, const BoardState *state);
void draw_walls(Canvas *canvas, const Camera *camera, const Level *level, const BoardState *state);
