// A map that is being edited: painting, undo and saving. It knows nothing of the screen.
//
// A level is saved by changing letters in the very text that was read, so its header, its actors
// and even its line ends stay as they were.
#pragma once

#include "formats/map/map.h"

// The letters of a level that stand for nothing but ground, which painting and marks may replace.
#define PAINTABLE_LETTERS "#.=~wSG"

// One tile painted. Undoing and redoing both swap these values with the map's.
typedef struct Dab {
    int32_t index;
    uint8_t terrain, cost;
    bool starts_stroke;
} Dab;

typedef struct Sketch {
    Level *level;   // its terrain follows the painting; its grids do not
    uint8_t *costs; // for grid_create()
    bool *fixed;    // tiles that the brush leaves alone: actors, keys, posts, doors and the like
    Tile start, goal;

    char *text;    // the level as it was read; NULL for a map in another format
    size_t *rows;  // where each row starts in the text
    char *path;    // the level file that it was read from or last saved to, or NULL
    char *on_disk; // what that file held then
    char *stem;    // what new files are named after
    Dab *dabs;     // those from `applied` on have been undone
    int32_t dab_count, dab_capacity, applied;
    int32_t saved_at; // `applied` at the last save, or -1 if undo can no longer get there
    bool in_stroke;
} Sketch;

// The start is the map's S, its player or its first free tile. The goal is its G, its exit or the
// last tile that the start reaches. NULL on failure.
Sketch *sketch_create(const MapSource *source, Error *error);
void sketch_destroy(Sketch *sketch);

// Paints every tile from one to the other, with no diagonal gap. Returns whether any changed.
bool sketch_paint(Sketch *sketch, Tile from, Tile to, Terrain terrain);

// All that was painted since the last call is undone as one.
void sketch_end_stroke(Sketch *sketch);

// Both return false if there is no such stroke.
bool sketch_undo(Sketch *sketch);
bool sketch_redo(Sketch *sketch);

bool sketch_is_saved(const Sketch *sketch);

// In sketch_file.c.

typedef struct FileName {
    char text[4200];
} FileName;

// Whether the sketch has a file of its own that nothing else has changed since.
bool sketch_can_replace(const Sketch *sketch);
bool sketch_replace(Sketch *sketch, Error *error);

// A name that no file has: beside the map's own file or, given a folder that ends in a separator,
// in there. A grid of costs has no letters, so it is a .csv.
FileName sketch_new_name(const Sketch *sketch, const char *folder);

// Whether a saved file would open with the same start and goal. S and G stand only on plain floor.
bool sketch_keeps_ends(const Sketch *sketch);

// Fails if the file exists.
bool sketch_save_as(Sketch *sketch, const char *path, Error *error);
