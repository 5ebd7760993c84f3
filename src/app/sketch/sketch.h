// A map that is being edited, in the lab or the level editor. It knows nothing of the screen.
//
// A sketch is its text. Edits change letters and lines in the very text that was read, so all else
// stays as it was, even the line ends. The level is what the ordinary reader makes of that text.
// brush.h and roster.h have the edits, and sketch_file.h saves.
#pragma once

#include "app/sketch/history.h"
#include "formats/map/draft.h"

typedef enum SketchUse {
    FOR_SEARCH, // it has a start and a goal, and a grid of costs stays one
    FOR_PLAY,   // any map becomes a level
} SketchUse;

typedef struct Sketch {
    SketchUse use;
    MapSource source; // with the text as it was when the last stroke ended
    History history;
    bool in_stroke; // there are edits that are not yet a step of the history

    Draft draft;  // as it is now. For a grid of costs, level->costs is what counts
    Level *level; // its player_grid does not follow the painting of ground
    MapReading reading;
    int32_t edition; // counts all changes
    int32_t reads;   // counts the times that `level` has been replaced
    Error refusal;   // why the last edit was taken back, if it was; clear it freely

    Tile start, goal; // the map's S and G, or else its player and exit, or else far apart

    char *path;    // the map's own file, which saving may replace; or NULL
    char *on_disk; // what that held when it was read or written; NULL if it is yet to be made
} Sketch;

// NULL on failure.
Sketch *sketch_create(const MapSource *source, SketchUse use, Error *error);
void sketch_destroy(Sketch *sketch);

// As it was when the last stroke ended.
Span sketch_text(const Sketch *sketch);

// The letter of the level format that is on a tile, or 0 off the map.
char sketch_letter(const Sketch *sketch, Tile tile);

// Reads the level again from the draft. If that is no level, as when there are too many
// guards, it takes the stroke back, sets `refusal` and returns false.
bool sketch_reread(Sketch *sketch);

// These two are edits that fail in the same way. An empty value removes the key's line.
bool sketch_set(Sketch *sketch, const char *key, const char *value);
bool sketch_set_text(Sketch *sketch, Span text);

// Makes the edits since the last of these calls one step to undo, or takes them back.
void sketch_end_stroke(Sketch *sketch);
void sketch_cancel_stroke(Sketch *sketch);

// Both return false if there is no such step.
bool sketch_undo(Sketch *sketch);
bool sketch_redo(Sketch *sketch);

bool sketch_is_saved(const Sketch *sketch);

// Lists the tiles of the doors that start shut, for SearchOptions.blocked. The caller frees them.
Tile *sketch_shut_doors(const Sketch *sketch, int32_t *count);
