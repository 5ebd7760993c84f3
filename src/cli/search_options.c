#include "cli/search_options.h"

#include "base/memory.h"
#include "report/search_text.h"

const Option search_options[] = {
    {"moves", "4|8", "Straight steps only, or diagonals too; these never cut a corner", 0},
    {"algo", "NAME", "astar (default), dijkstra, bfs, greedy, or jps for maps of one cost", 0},
    {"heuristic", "NAME", "manhattan (default for 4 moves), octile (for 8), euclid or landmarks",
     0},
    {"weight", "W", "Multiply the heuristic by 0 to 100; above 1 the path may be dearer", 0},
    {0},
};

bool args_search_options(const Args *args, SearchOptions *options, Error *error) {
    static const char *const moves_names[] = {"4", "8"};
    int32_t moves = (int32_t)options->moves;
    int32_t algorithm = (int32_t)options->algorithm;
    int32_t heuristic = (int32_t)options->heuristic;
    int64_t weight = options->weight == 0 ? WEIGHT_ONE : options->weight;
    if (!args_choice(args, "moves", moves_names, COUNT_OF(moves_names), &moves, error) ||
        !args_choice(args, "algo", algorithm_names, ALGO_COUNT, &algorithm, error) ||
        !args_choice(args, "heuristic", heuristic_names, HEURISTIC_COUNT, &heuristic, error) ||
        !args_fixed(args, "weight", 3, 0, WEIGHT_MAX / WEIGHT_ONE, &weight, error)) {
        return false;
    }
    if (weight == 0 && algorithm == ALGO_JPS) {
        return error_set(error, "--algo jps needs a --weight above 0");
    }
    if (weight == 0 && algorithm == ALGO_ASTAR) {
        algorithm = ALGO_DIJKSTRA; // which is what A* is with no heuristic
    }
    options->moves = (Moves)moves;
    options->algorithm = (Algorithm)algorithm;
    options->heuristic = (Heuristic)heuristic;
    options->weight = (int32_t)weight;
    return true;
}
