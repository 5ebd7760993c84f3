// Which of the names in a Tiled map mark its walls.
#pragma once

#include "formats/map/editors/tiled_tags.h"

// How surely a name marks walls.
typedef enum Rank {
    RANK_OTHER,
    RANK_LAYER,  // any layer, which is the likeliest of the rest
    RANK_BOXES,  // a layer with nameless boxes, which are likelier still
    RANK_ART,    // a layer of "platforms", or of tiles named "walls": often only art
    RANK_SHAPES, // tiles with shapes from the collision editor
    RANK_SURE,   // "collision" and the like, or an object or a tile that is a "wall"
} Rank;

typedef struct Candidate {
    char name[sizeof(Tag)];
    const char *what; // such as "the layer"
    Rank rank;
    int64_t tiles; // how many a tile layer of this name holds
} Candidate;

enum { MAX_CANDIDATES = 64, MANY_BOXES = 4, COUNTED_IDS = 4096 };

typedef struct Walls {
    Candidate candidates[MAX_CANDIDATES]; // the names that something on the map goes by
    int32_t candidate_count;
    int32_t uses[COUNTED_IDS]; // of each tile; rarely is there a later one

    const char *marks[MAX_MARKS]; // each is a name or, from --walls, a list
    int32_t mark_count;
    Marks rivals;  // those that make no wall, but which the others should cover
    bool inverted; // --walls 'not NAME'
} Walls;

// Finds the candidates, and fills in the role and ground of each layer and kind of tile.
bool walls_survey(Walls *walls, TiledMap *map);

// The one with this name, or NULL.
Candidate *walls_candidate(Walls *walls, const char *name);

// How surely one of a layer's own names marks it as wall.
Rank rank_of_layer(const Tag *tag, const Layer *layer);

// Sets the marks from --walls or from the candidates, or asks. Each layer and kind gets its own.
bool walls_choose(Walls *walls, TiledMap *map);

Marks walls_marks(const Walls *walls, const Tags *tags);
Marks walls_marks_named(const Walls *walls, const char *name);

// What the marks turned out to cover.
typedef struct Coverage {
    Marks *marks;                // on each tile of the map
    int64_t tiles, marked_tiles; // in all layers, and those of them whose tileset marks them
    int64_t most_marked;         // of those, in any one layer
    int64_t shapes, missed;      // that mark walls, and those of them that cover no centre
    bool outnumbered;            // in one layer, by boxes that are not marked
} Coverage;

// Says how the map was read. It asks instead if the marks disagree or cover too much or too little.
bool walls_confirm(const Walls *walls, const TiledMap *map, const Coverage *coverage);
