#include "path/fast/rules.h"

#include "path/inspect.h"

Heuristic search_heuristic(const SearchOptions *options) {
    if (options->algorithm == ALGO_DIJKSTRA || options->algorithm == ALGO_BFS) {
        return HEURISTIC_DEFAULT;
    }
    if (options->heuristic == HEURISTIC_DEFAULT) {
        return options->moves == MOVES_4 ? HEURISTIC_MANHATTAN : HEURISTIC_OCTILE;
    }
    return options->heuristic;
}

bool search_is_exact(const SearchOptions *options) {
    const bool overestimates =
        options->weight > WEIGHT_ONE ||
        (options->moves == MOVES_8 && options->heuristic == HEURISTIC_MANHATTAN);
    switch (options->algorithm) {
    case ALGO_DIJKSTRA: return true;
    case ALGO_ASTAR:
    case ALGO_JPS: return !overestimates;
    default: return false;
    }
}

Rules ct_rules_for(const SearchOptions *options, const Grid *grid) {
    return (Rules){
        .moves = options->moves,
        .algorithm = options->algorithm,
        .heuristic = search_heuristic(options),
        .weight = options->weight == 0 ? WEIGHT_ONE : options->weight,
        .uniform = grid_is_uniform(grid),
    };
}

Preset ct_rules_preset(const Rules *rules) {
    for (int32_t i = 0; i < NO_PRESET; i++) {
        const Rules *preset = &presets[i];
        if (preset->moves == rules->moves && preset->algorithm == rules->algorithm &&
            preset->heuristic == rules->heuristic && preset->weight == rules->weight &&
            (rules->uniform || !preset->uniform)) {
            return (Preset)i;
        }
    }
    return NO_PRESET;
}
