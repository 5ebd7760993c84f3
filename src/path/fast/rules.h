// The choices that the search loop makes at every tile. Private to the library.
#pragma once

#include "path/search.h"

// SearchOptions with the defaults filled in.
typedef struct Rules {
    Moves moves;
    Algorithm algorithm;
    Heuristic heuristic; // HEURISTIC_DEFAULT only where none is used
    int32_t weight;
    bool uniform; // all tiles are known to cost the same
} Rules;

// The common rules, for which the loop is compiled apart. The first that fits is used.
typedef enum Preset {
    UNIFORM_4,
    ASTAR_4,
    UNIFORM_4_LANDMARKS,
    ASTAR_4_LANDMARKS,
    FIELD_4,
    ASTAR_8,
    FIELD_8,
    JPS_4,
    JPS_4_LANDMARKS,
    JPS_8,
    JPS_8_LANDMARKS,
    NO_PRESET,
} Preset;

static const Rules presets[NO_PRESET] = {
    [UNIFORM_4] = {MOVES_4, ALGO_ASTAR, HEURISTIC_MANHATTAN, WEIGHT_ONE, true},
    [ASTAR_4] = {MOVES_4, ALGO_ASTAR, HEURISTIC_MANHATTAN, WEIGHT_ONE, false},
    [UNIFORM_4_LANDMARKS] = {MOVES_4, ALGO_ASTAR, HEURISTIC_LANDMARKS, WEIGHT_ONE, true},
    [ASTAR_4_LANDMARKS] = {MOVES_4, ALGO_ASTAR, HEURISTIC_LANDMARKS, WEIGHT_ONE, false},
    [FIELD_4] = {MOVES_4, ALGO_DIJKSTRA, HEURISTIC_DEFAULT, WEIGHT_ONE, false},
    [ASTAR_8] = {MOVES_8, ALGO_ASTAR, HEURISTIC_OCTILE, WEIGHT_ONE, false},
    [FIELD_8] = {MOVES_8, ALGO_DIJKSTRA, HEURISTIC_DEFAULT, WEIGHT_ONE, false},
    [JPS_4] = {MOVES_4, ALGO_JPS, HEURISTIC_MANHATTAN, WEIGHT_ONE, true},
    [JPS_4_LANDMARKS] = {MOVES_4, ALGO_JPS, HEURISTIC_LANDMARKS, WEIGHT_ONE, true},
    [JPS_8] = {MOVES_8, ALGO_JPS, HEURISTIC_OCTILE, WEIGHT_ONE, true},
    [JPS_8_LANDMARKS] = {MOVES_8, ALGO_JPS, HEURISTIC_LANDMARKS, WEIGHT_ONE, true},
};

Rules ct_rules_for(const SearchOptions *options, const Grid *grid);
Preset ct_rules_preset(const Rules *rules);
