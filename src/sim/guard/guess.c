// A hiding place is a tile that the player could have reached since the last news, and that nobody
// has looked at or is on their way to look at. The nearest one along the player's last heading is
// best. All of it is worked out from the belief, so a guess is right only by luck.
#include "sim/guard/guess.h"

#include "path/inspect.h"
#include "sim/guard/planner.h"
#include "sim/sight.h"

enum {
    MAX_LOOKOUTS = 32,
    DEARER_BY = 8, // each tile is tested for lines of sight, so it costs this many expansions
};

// A place's rank is its bearing, plus UNCLAIMED if no colleague is on that branch.
enum { BEHIND, BESIDE, AHEAD, UNCLAIMED };

// The places from which guards have looked, or soon will.
typedef struct Lookouts {
    Vec at[MAX_LOOKOUTS];
    int32_t count;
    int32_t own; // the first few; the rest are colleagues' guesses
} Lookouts;

static Lookouts list_lookouts(const World *world, const Guard *guard) {
    const Tuning *tuning = &world->level->tuning;
    const Route *route = &guard->plan.route;
    Lookouts lookouts = {{guard->at, guard->belief.at}, 2, 0};
    if (guard->guesses > 0 && route->length > 0) {
        lookouts.at[lookouts.count++] = tile_to_world(route->tiles[0]); // its guess before this one
    }
    lookouts.own = lookouts.count;
    for (int32_t i = 0; i < world->guard_count && lookouts.count < MAX_LOOKOUTS; i++) {
        const Guard *other = &world->guards[i];
        const Vec goal = tile_to_world(other->plan.goal);
        if (other != guard && other->state == STATE_CHASE && other->guesses > 0 &&
            vec_within(goal, guard->belief.at, tuning->guess_range + tuning->sight_range)) {
            lookouts.at[lookouts.count++] = goal;
        }
    }
    return lookouts;
}

static bool is_hidden(const Obstacles *known, const Lookouts *lookouts, Vec place) {
    for (int32_t i = 0; i < lookouts->count; i++) {
        if (vec_within(lookouts->at[i], place, known->level->tuning.sight_range) &&
            obstacles_clear(known, lookouts->at[i], place)) {
            return false;
        }
    }
    return true;
}

// Whether the player's way to a tile goes past a colleague's guess.
static bool is_claimed(const Search *flood, const Lookouts *lookouts, Tile tile) {
    for (Tile from; !tile_equal(from = search_tile(flood, tile).parent, tile); tile = from) {
        for (int32_t i = lookouts->own; i < lookouts->count; i++) {
            if (vec_within(lookouts->at[i], tile_to_world(tile), TILE_UNITS)) {
                return true;
            }
        }
    }
    return false;
}

// With no heading to go by, as after a noise, everywhere counts as ahead.
static int32_t bearing(const Belief *belief, Vec place) {
    const Vec way = input_direction(belief->way), offset = vec_sub(place, belief->at);
    const int64_t forward = vec_dot(way, offset), sideways = vec_cross(way, offset);
    return forward < 0 ? BEHIND : forward >= sideways && forward >= -sideways ? AHEAD : BESIDE;
}

bool find_hiding_place(const World *world, const Guard *guard, Planner *planner, Tile *place) {
    const Tuning *tuning = &world->level->tuning;
    const Belief *belief = &guard->belief;
    const Obstacles known = {world->level, guard->thinks_shut, FOR_EYES};
    const Lookouts lookouts = list_lookouts(world, guard);
    const int64_t walked = (int64_t)tuning->player_speed * (world->tick - belief->tick);

    Search *flood = planner_flood_as_player(planner, world_to_tile(belief->at), guard->thinks_shut,
                                            walked < tuning->guess_range ? (int32_t)walked
                                                                         : tuning->guess_range);
    int32_t best = -1;
    while (best < AHEAD + UNCLAIMED && search_step(flood) == SEARCH_RUNNING) { // nearest first
        const Tile tile = search_current(flood);
        const int32_t rank = bearing(belief, tile_to_world(tile)) +
                             (is_claimed(flood, &lookouts, tile) ? 0 : UNCLAIMED);
        if (rank > best && is_hidden(&known, &lookouts, tile_to_world(tile))) {
            best = rank;
            *place = tile;
        }
    }
    planner->spent += DEARER_BY * search_expanded(flood);
    return best >= 0;
}
