// A map and all that it takes to search it as the command line asks.
#pragma once

#include "cli/command.h"
#include "formats/map/map.h"
#include "path/landmarks.h"

typedef struct Searcher {
    MapSource source;
    Level *level;
    Mark start, goal; // the map's S and G, or else its player and its only exit
    Grid *grid;       // as a guard finds the level at its start: a shut door is a wall
    Search *search;
    Landmarks *landmarks;
    SearchOptions options;
} Searcher;

// Reads the map that the first operand names, and the search options. `moves` is their default.
// Fails if the options do not suit the map. Close the searcher whatever the result.
bool searcher_open(Searcher *searcher, const Args *args, Moves moves, Error *error);

// Opens a second searcher on a Moving AI map, where only its water can be crossed.
bool searcher_open_water(Searcher *water, const Searcher *land, Error *error);

void searcher_close(Searcher *searcher);
