#include "sim/sight.h"

#include <stdlib.h>

// One unit short of where a line has gone `gap` of its `span` along one axis.
static Vec stop_short(Vec from, Vec line, int32_t gap, int32_t span) {
    return gap == 0 ? from : vec_add(from, vec_scale(line, gap - 1, span));
}

// Visits each tile under the line, always crossing whichever edge comes first.
Vec obstacles_reach(const Obstacles *obstacles, Vec from, Vec to) {
    const Vec line = vec_sub(to, from);
    const Vec span = {abs(line.x), abs(line.y)};
    const Tile step = {line.x < 0 ? -1 : 1, line.y < 0 ? -1 : 1};
    const Tile last = world_to_tile(to);

    Tile tile = world_to_tile(from);
    while (!tile_equal(tile, last)) {
        const Vec centre = vec_sub(tile_to_world(tile), from);
        const Vec gap = {TILE_UNITS / 2 + step.x * centre.x, TILE_UNITS / 2 + step.y * centre.y};
        const int64_t order = vec_cross(gap, span); // below zero if the side edge comes first
        const bool sideways = tile.x != last.x && (tile.y == last.y || order <= 0);
        const bool upright = tile.y != last.y && (tile.x == last.x || order >= 0);
        const Tile next = {tile.x + sideways * step.x, tile.y + upright * step.y};

        const bool open =
            obstacles_admit(obstacles, next) &&
            (sideways != upright || (obstacles_admit(obstacles, (Tile){next.x, tile.y}) &&
                                     obstacles_admit(obstacles, (Tile){tile.x, next.y})));
        if (!open) {
            return sideways ? stop_short(from, line, gap.x, span.x)
                            : stop_short(from, line, gap.y, span.y);
        }
        tile = next;
    }
    return to;
}

bool obstacles_clear(const Obstacles *obstacles, Vec a, Vec b) {
    // Always walk it in the same direction, so that an end on a tile's edge cannot break symmetry.
    const bool a_first = a.x != b.x ? a.x < b.x : a.y < b.y;
    const Vec from = a_first ? a : b;
    const Vec to = a_first ? b : a;
    return obstacles_admit(obstacles, world_to_tile(from)) &&
           vec_equal(obstacles_reach(obstacles, from, to), to);
}
