// A search in words and characters: its options, its costs, its picture and its steps.
#pragma once

#include <stdio.h>

#include "base/number.h"
#include "path/inspect.h"
#include "sim/level/level.h"

// As the options spell them. HEURISTIC_DEFAULT is "default".
extern const char *const algorithm_names[ALGO_COUNT];
extern const char *const heuristic_names[HEURISTIC_COUNT];

// In tile-cost units, where a step on floor is 10. The text is rounded and has no needless zeros.
double cost_value(Cost cost);
NumberText cost_text(Cost cost, int32_t decimals);

typedef struct OptionsText {
    char text[64];
} OptionsText;

// Such as "astar, 4 moves, manhattan, weight 1.5".
OptionsText search_options_text(const SearchOptions *options);

// Both ends included; `count` is 0 if there is no path.
typedef struct PathTiles {
    Tile *tiles;
    int32_t count, capacity;
} PathTiles;

// Starts from all zeros and may be filled again and again. Free `tiles` at the end.
void path_tiles_fill(PathTiles *path, const Search *search);

// Draws a finished search over the level's letters. A large map is cropped, then shrunk, to fit.
void search_print_picture(FILE *out, const Level *level, const Search *search, Tile start,
                          Tile goal);

// Runs a search that has just been started to its end, printing a row for each expansion.
void search_print_steps(FILE *out, Search *search);
