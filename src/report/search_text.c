#include "report/search_text.h"

#include <inttypes.h>

#include "base/memory.h"

enum { TABLE_DECIMALS = 2, ENTRIES_SHOWN = 8 };

const char *const algorithm_names[ALGO_COUNT] = {"astar", "dijkstra", "bfs", "greedy", "jps"};
const char *const heuristic_names[HEURISTIC_COUNT] = {"default", "manhattan", "octile", "euclid",
                                                      "landmarks"};

double cost_value(Cost cost) {
    return (double)cost / (double)COST_SCALE;
}

NumberText cost_text(Cost cost, int32_t decimals) {
    int64_t unit = 1;
    for (int32_t i = 0; i < decimals; i++) {
        unit *= 10;
    }
    const int64_t fraction = (cost % COST_SCALE * unit + COST_SCALE / 2) / COST_SCALE;
    return number_text(cost / COST_SCALE * unit + fraction, decimals);
}

OptionsText search_options_text(const SearchOptions *options) {
    const Heuristic heuristic = search_heuristic(options);
    const bool guided = heuristic != HEURISTIC_DEFAULT;
    const bool weighted = guided && options->algorithm != ALGO_GREEDY && options->weight != 0 &&
                          options->weight != WEIGHT_ONE;
    OptionsText words;
    snprintf(words.text, sizeof words.text, "%s, %d moves%s%s%s%s",
             algorithm_names[options->algorithm], options->moves == MOVES_4 ? 4 : 8,
             guided ? ", " : "", guided ? heuristic_names[heuristic] : "",
             weighted ? ", weight " : "", weighted ? number_text(options->weight, 3).text : "");
    return words;
}

void path_tiles_fill(PathTiles *path, const Search *search) {
    path->count = search_path(search, path->tiles, path->capacity);
    if (path->count > path->capacity) {
        path->tiles = must_grow(path->tiles, &path->capacity, path->count, sizeof *path->tiles);
        search_path(search, path->tiles, path->capacity);
    }
}

static NumberText tile_text(Tile tile) {
    NumberText words;
    snprintf(words.text, sizeof words.text, "%d,%d", tile.x, tile.y);
    return words;
}

static void print_open_list(FILE *out, const Search *search) {
    OpenEntry entries[ENTRIES_SHOWN];
    const int32_t count = search_open_entries(search, entries, ENTRIES_SHOWN);
    for (int32_t i = 0; i < count; i++) {
        fprintf(out, entries[i].stale ? "  (%s:%s)" : "  %s:%s", tile_text(entries[i].tile).text,
                cost_text(entries[i].f, TABLE_DECIMALS).text);
    }
    const int64_t more = search_open_count(search) - count;
    if (more > 0) {
        fprintf(out, "  and %" PRId64 " more", more);
    }
    fputs(count == 0 ? "  empty" : "", out);
}

static void print_row(FILE *out, const char *step, const Search *search) {
    const Tile tile = search_current(search);
    const TileInfo info = search_tile(search, tile);
    fprintf(out, "%5s  %-9s %-9s %8s %8s %8s", step, tile_text(tile).text,
            tile_equal(info.parent, tile) ? "-" : tile_text(info.parent).text,
            cost_text(info.g, TABLE_DECIMALS).text, cost_text(info.h, TABLE_DECIMALS).text,
            cost_text(info.f, TABLE_DECIMALS).text);
}

void search_print_steps(FILE *out, Search *search) {
    fputs(
        "The open tile with the lowest f is expanded next; of those that tie, the one added last.\n"
        "Neighbours are added right, down, left, up, then any diagonals clockwise from "
        "down-right.\n"
        "An entry in brackets is stale: its tile has since been reached more cheaply.\n\n",
        out);
    fprintf(out, "%5s  %-9s %-9s %8s %8s %8s  %s\n", "step", "tile", "parent", "g", "h", "f",
            "open list afterwards, as tile:f, next first");
    while (search_status(search) == SEARCH_RUNNING) {
        const int64_t skipped_before = search_skipped(search);
        const SearchStatus status = search_step(search);
        const int64_t skipped = search_skipped(search) - skipped_before;
        if (skipped > 0) {
            fprintf(out, "%5s  skip %" PRId64 " stale\n", "", skipped);
        }
        if (status == SEARCH_RUNNING) {
            print_row(out, number_text(search_expanded(search), 0).text, search);
            print_open_list(out, search);
        } else if (status == SEARCH_FOUND) {
            print_row(out, "goal", search);
        }
        fputc('\n', out);
    }
}
