#include "grade/survey.h"

#include <stdlib.h>

#include "base/memory.h"

// Tiles wait in bands of g, each as wide as the cheapest step. No tile can lower the g of another
// in its own band, so a band needs no sorting. The dearest step spans 361 bands, so a ring of them
// is enough.
enum { BANDS = 512 };

typedef struct Entry {
    Tile tile;
    int32_t next; // the entry after it in its band, counted from 1; or 0
} Entry;

struct Survey {
    const Grid *grid;
    Moves moves;
    int32_t width;
    Cost price;    // of the cheapest tile
    Cost *reached; // for each tile, its g plus 1; or 0

    Tile goal;
    Cost limit;
    Entry *entries;
    int32_t count, capacity;
    int32_t bands[BANDS]; // the first entry of each, as in `next`
};

static const Tile steps[8] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

Cost open_distance(Tile from, Tile to, Moves moves) {
    const Cost dx = abs(to.x - from.x);
    const Cost dy = abs(to.y - from.y);
    const Cost diagonals = moves == MOVES_4 ? 0 : dx < dy ? dx : dy;
    return (dx + dy - 2 * diagonals) * COST_SCALE + diagonals * DIAGONAL_SCALE;
}

static Cost *reached_at(const Survey *survey, Tile tile) {
    return &survey->reached[tile.y * survey->width + tile.x];
}

static Cost h_of(const Survey *survey, Tile tile) {
    return survey->price * open_distance(tile, survey->goal, survey->moves);
}

static void make_room(Survey *survey) {
    survey->entries = must_grow(survey->entries, &survey->capacity, survey->count + COUNT_OF(steps),
                                sizeof(Entry));
}

static inline void offer(Survey *survey, Tile tile, Cost g) {
    Cost *reached = reached_at(survey, tile);
    if ((*reached > 0 && *reached <= g + 1) || g + h_of(survey, tile) > survey->limit) {
        return;
    }
    *reached = g + 1;
    int32_t *band = &survey->bands[g / (survey->price * COST_SCALE) % BANDS];
    survey->entries[survey->count++] = (Entry){tile, *band};
    *band = survey->count;
}

static void expand(Survey *survey, Tile tile) {
    const Cost g = *reached_at(survey, tile) - 1;
    Cost costs[8];
    make_room(survey);
    for (int32_t i = 0; i < move_count(survey->moves); i++) {
        // Diagonal 4 + n lies between the straight steps n and n + 1, and needs both to be free.
        const bool cuts_corner = i >= 4 && (!costs[i - 4] || !costs[(i + 1) % 4]);
        const Tile next = {tile.x + steps[i].x, tile.y + steps[i].y};
        costs[i] = cuts_corner ? COST_WALL : grid_cost(survey->grid, next);
        if (costs[i] != COST_WALL) {
            offer(survey, next, g + costs[i] * (i < 4 ? COST_SCALE : DIAGONAL_SCALE));
        }
    }
}

Cost survey_run(Survey *survey, Tile start, Tile goal, Cost limit) {
    for (; survey->count > 0; survey->count--) {
        *reached_at(survey, survey->entries[survey->count - 1].tile) = 0;
    }
    survey->goal = goal;
    survey->limit = limit;
    if (grid_connected(survey->grid, start, goal)) {
        make_room(survey);
        offer(survey, start, 0);
    }
    for (int32_t band = 0, expanded = 0; expanded < survey->count; band = (band + 1) % BANDS) {
        for (; survey->bands[band] > 0; expanded++) {
            const Entry entry = survey->entries[survey->bands[band] - 1];
            survey->bands[band] = entry.next;
            expand(survey, entry.tile);
        }
    }
    return survey_f(survey, goal);
}

Cost survey_f(const Survey *survey, Tile tile) {
    const Cost reached = *reached_at(survey, tile);
    return reached > 0 ? reached - 1 + h_of(survey, tile) : -1;
}

int32_t survey_count(const Survey *survey) {
    return survey->count;
}

Tile survey_tile(const Survey *survey, int32_t index) {
    return survey->entries[index].tile;
}

Survey *survey_create(const Grid *grid, Moves moves) {
    Survey *survey = must_alloc(1, sizeof *survey);
    survey->grid = grid;
    survey->moves = moves;
    survey->width = grid_width(grid);
    survey->price = grid_cheapest(grid);
    survey->reached = must_alloc(survey->width * grid_height(grid), sizeof(Cost));
    return survey;
}

void survey_destroy(Survey *survey) {
    free(survey->reached);
    free(survey->entries);
    free(survey);
}
