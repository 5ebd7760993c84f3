// Edits to a sketch's grid. Each is part of a stroke: see sketch_end_stroke().
//
// A player that is painted on one tile takes the old one's place.
//
// They paint letters of the level format, and pass over tiles that are off the map. In the lab they
// also spare all that makes a level, and put nothing but floor under the start and the goal.
#pragma once

#include "app/sketch/sketch.h"

// Every tile from one to the other, with no diagonal gap.
void brush_line(Sketch *sketch, Tile from, Tile to, char letter);

// The rectangle with these corners.
void brush_box(Sketch *sketch, Tile from, Tile to, char letter);

// The tile, and all that are joined to it and have its letter.
void brush_fill(Sketch *sketch, Tile tile, char letter);

// Carries what is on a tile to plain ground, and leaves floor. A guard keeps its route and kind.
// Returns whether it did.
bool brush_move(Sketch *sketch, Tile from, Tile to);

// Whether a letter stands for nothing but ground.
bool is_ground_letter(char letter);

// Makes the level `size` tiles, with the old 0,0 at `origin`. New tiles are floor, but an edge that
// was all wall moves with its side.
void brush_resize(Sketch *sketch, Tile size, Tile origin);
