// A search on its map, and the words that go with it. The lab and the slides both draw these.
#pragma once

#include "gfx/text.h"
#include "view/camera.h"
#include "view/search/shown_search.h"

// Tile sides, in units, from which a tile shows its parent arrow, its f, and all of g, h and f.
static const float TILE_FOR_ARROWS = 12, TILE_FOR_F = 30, TILE_FOR_ALL = 54;

#define TARGET_COLOR 0xFF3DDC84U

// In search_board.c. Clip to camera->area first. `dot` is where the walker is.
void draw_search(Canvas *canvas, const Camera *camera, const Level *level, const ShownSearch *shown,
                 Vec dot);

// The guards and keys where the level starts them, faintly.
void draw_level_things(Canvas *canvas, const Camera *camera, const Level *level);

// Another path, in dots, to set beside the search's.
void draw_other_path(Canvas *canvas, const Camera *camera, const PathTiles *path);

// What the colours mean, from the right of the box as far as there is room.
void draw_search_legend(Canvas *canvas, Box box);

// In search_words.c.

static const float CAPTION_HEIGHT = 40, WIDE_CAPTION = 630;

// The outcome in a few words, such as "cost 40, expanded 7".
typedef struct Summary {
    char text[320];
    bool bad;
} Summary;

Summary search_summary(const ShownSearch *shown);

// The options and the summary, with the remark or else any legend beside them. Short of
// WIDE_CAPTION the remark goes below.
// Returns the height that it keeps for them, whatever they say.
float draw_search_caption(Canvas *canvas, Box box, const char *name, const ShownSearch *shown,
                          Summary remark, bool with_legend);

// What needs explaining about a search that has ended: why it was refused, found no route or
// overpaid. Empty if nothing does.
Summary search_remark(const ShownSearch *shown);

// The tile just expanded, the counts, and as much of the open list as fits. A program has only
// its latest expansions to show.
void draw_open_list(Canvas *canvas, Box box, const ShownSearch *shown);

// A cost to one decimal.
Label label_cost(Cost cost);
