#include "sim/player/bot.h"

#include "base/memory.h"
#include "base/random.h"
#include "sim/body.h"
#include "sim/player/player.h"
#include "sim/sight.h"

enum { SHORTEST_WALK = 30, LONGEST_WALK = 120 }; // ticks

static bool can_walk(const World *world, Input input) {
    const Vec at = world->player.at;
    const Vec way = input_direction(input);
    return !vec_equal(body_step(world, at, way), at);
}

// Any open way, but back the way it came only out of a dead end.
static Input pick_way(Wanderer *wanderer, const World *world) {
    static const Input ways[] = {INPUT_UP, INPUT_RIGHT, INPUT_DOWN, INPUT_LEFT};
    Input open[COUNT_OF(ways)];
    Input back = 0;
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        const Vec ahead = vec_scale(input_direction(ways[i]), TILE_UNITS, 1);
        if (vec_dot(ahead, input_direction(wanderer->held)) < 0) {
            back = ways[i];
        } else if (tile_passable(world, world_to_tile(vec_add(world->player.at, ahead)),
                                 FOR_FEET)) {
            open[count++] = ways[i];
        }
    }
    return count == 0 ? back : open[random_between(random_next(&wanderer->random), 0, count - 1)];
}

Input wanderer_input(Wanderer *wanderer, const World *world) {
    if (world->tick >= wanderer->until || !can_walk(world, wanderer->held)) {
        wanderer->held = pick_way(wanderer, world);
        wanderer->until = world->tick + random_between(random_next(&wanderer->random),
                                                       SHORTEST_WALK, LONGEST_WALK);
    }
    return wanderer->held;
}
