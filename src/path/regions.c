#include "path/regions.h"

static Cell find_root(Cell *links, Cell cell) {
    while (links[cell] != cell) {
        links[cell] = links[links[cell]];
        cell = links[cell];
    }
    return cell;
}

// Union-find, in the array of labels itself. Every link points to an earlier cell, so a second
// pass in the same order can turn links into labels.
int32_t ct_regions_label(int32_t *labels, int32_t stride, int32_t cell_count) {
    Cell *links = labels;
    for (Cell cell = 0; cell < cell_count; cell++) {
        if (labels[cell] == NO_REGION) {
            continue;
        }
        if (links[cell - 1] && links[cell - 1] == links[cell - stride]) {
            links[cell] = links[cell - 1]; // the usual case: the two are known to be joined
            continue;
        }
        const Cell left = links[cell - 1] ? find_root(links, cell - 1) : cell;
        const Cell up = links[cell - stride] ? find_root(links, cell - stride) : cell;
        links[cell] = links[left] = links[up] = left < up ? left : up;
    }
    int32_t count = 0;
    for (Cell cell = 0; cell < cell_count; cell++) {
        if (labels[cell] != NO_REGION) {
            labels[cell] = links[cell] == cell ? ++count : labels[links[cell]];
        }
    }
    return count;
}

// A flood fill over the cells that have one label, which marks them as it goes.
typedef struct Fill {
    Cell *cells; // all that it has reached, in order
    int32_t count, done;
    int32_t label, mark;
} Fill;

static Fill flood_start(Grid *grid, int32_t side, Cell from) {
    const Fill flood = {.cells = grid->flooded + side * grid->flood_room,
                        .count = 1,
                        .label = grid->regions[from],
                        .mark = -1 - side};
    flood.cells[0] = from;
    grid->regions[from] = flood.mark;
    return flood;
}

// Spreads from one more cell. Returns whether that touches the other flood.
static bool flood_spread(Grid *grid, Fill *flood, const Fill *other) {
    const Cell cell = flood->cells[flood->done++];
    bool touches = false;
    for (int32_t d = 0; d < STRAIGHT_DIRECTIONS; d++) {
        const Cell next = cell + direction_offset(grid->stride, d);
        touches |= grid->regions[next] == other->mark;
        if (grid->regions[next] == flood->label) {
            grid->regions[next] = flood->mark;
            flood->cells[flood->count++] = next;
        }
    }
    return touches;
}

static void flood_end(Grid *grid, const Fill *flood, int32_t label) {
    for (int32_t i = 0; i < flood->count; i++) {
        grid->regions[flood->cells[i]] = label;
    }
}

// Floods from two cells in turn. The first flood to run dry has covered the smaller part, so the
// time depends on that part alone. If the two had different labels it takes the other's, and
// otherwise it has been cut off and takes a new one. Returns false if both parts are large.
static bool relabel_smaller(Grid *grid, Cell a, Cell b) {
    const bool joining = grid->regions[a] != grid->regions[b];
    Fill floods[2] = {flood_start(grid, 0, a), flood_start(grid, 1, b)};
    for (int32_t turn = 0;; turn = 1 - turn) {
        Fill *flood = &floods[turn];
        const Fill *other = &floods[1 - turn];
        if (flood->count + STRAIGHT_DIRECTIONS > grid->flood_room) {
            return false;
        }
        const bool still_one = flood_spread(grid, flood, other) && !joining;
        if (still_one || flood->done == flood->count) {
            flood_end(grid, flood, still_one || joining ? other->label : ++grid->last_region);
            flood_end(grid, other, other->label);
            return true;
        }
    }
}

// An opened cell joins all the regions beside it into one.
static bool join_at(Grid *grid, Cell cell) {
    for (int32_t d = 0; d < STRAIGHT_DIRECTIONS; d++) {
        const Cell next = cell + direction_offset(grid->stride, d);
        if (grid->regions[cell] == NO_REGION) {
            grid->regions[cell] = grid->regions[next];
        } else if (grid->regions[next] != NO_REGION && grid->regions[next] != grid->regions[cell] &&
                   !relabel_smaller(grid, cell, next)) {
            return false;
        }
    }
    if (grid->regions[cell] == NO_REGION) {
        grid->regions[cell] = ++grid->last_region;
    }
    return true;
}

// A new wall may cut its neighbours off from each other. Two that are joined round its corner
// need no flood, so only one of them is tried.
static bool split_at(Grid *grid, Cell cell) {
    grid->regions[cell] = NO_REGION;
    const uint32_t exits = find_exits(grid, cell);
    Cell sides[STRAIGHT_DIRECTIONS];
    int32_t count = 0;
    for (int32_t d = 0; d < STRAIGHT_DIRECTIONS; d++) {
        if (exits & 1U << d && !(exits & diagonal_between(d, (d + 1) % 4))) {
            sides[count++] = cell + direction_offset(grid->stride, d);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        for (int32_t j = 0; j < i; j++) {
            if (grid->regions[sides[i]] == grid->regions[sides[j]] &&
                !relabel_smaller(grid, sides[i], sides[j])) {
                return false;
            }
        }
    }
    return true;
}

void ct_regions_update(Grid *grid, Cell cell) {
    const bool done = grid->costs[cell] == COST_WALL ? split_at(grid, cell) : join_at(grid, cell);
    // Labels are not used twice, so numbering afresh is also what keeps them small.
    if (!done || grid->last_region > grid->cell_count) {
        grid->last_region = ct_regions_label(grid->regions, grid->stride, grid->cell_count);
    }
}
