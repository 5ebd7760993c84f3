#include "replay/hunt/player.h"

#include <stdlib.h>

#include "base/memory.h"
#include "replay/hunt/dice.h"
#include "sim/sight.h"

enum {
    NOWHERE = INT32_MIN,          // the appeal of a tile that is no goal
    NEAR_ENOUGH = TILE_UNITS / 6, // to a tile's centre
    DASH_RANGE = 2 * TILE_UNITS,  // from a guard
    WAYS = INPUT_UP | INPUT_DOWN | INPUT_LEFT | INPUT_RIGHT,
};

// A tile that the player could walk to, in `steps` steps.
typedef struct Prospect {
    const World *world;
    const Guard *guard; // the one that it has in mind, or NULL
    Tile tile;
    int32_t steps;
} Prospect;

static Terrain terrain_of(const Prospect *prospect) {
    return level_terrain(prospect->world->level, prospect->tile);
}

static int32_t anywhere(const Prospect *prospect) {
    (void)prospect;
    return 0;
}

static int32_t far_from_guard(const Prospect *prospect) {
    return prospect->guard ? tile_distance(prospect->tile, world_to_tile(prospect->guard->at)) : 0;
}

static int32_t near_guard(const Prospect *prospect) {
    return -far_from_guard(prospect);
}

static int32_t hidden(const Prospect *prospect) {
    const bool seen = !prospect->guard || line_clear(prospect->world, prospect->guard->at,
                                                     tile_to_world(prospect->tile), FOR_EYES);
    return seen ? NOWHERE : -abs(prospect->steps - 6) / 3;
}

static int32_t on_plate(const Prospect *prospect) {
    return prospect->steps > 0 && terrain_plate(terrain_of(prospect)) ? 0 : NOWHERE;
}

static int32_t on_feature(const Prospect *prospect) {
    return terrain_of(prospect) != TERRAIN_FLOOR ? terrain_of(prospect) >= TERRAIN_PAD : NOWHERE;
}

// The first key that lies on the floor, or with none left the exit.
static int32_t towards_win(const Prospect *prospect) {
    const World *world = prospect->world;
    for (int32_t i = 0; i < world->key_count; i++) {
        if (!world->keys[i].taken && world->keys[i].carrier == NOBODY) {
            return -tile_distance(prospect->tile, world->keys[i].tile);
        }
    }
    return terrain_of(prospect) == TERRAIN_EXIT ? 0 : NOWHERE;
}

typedef struct Errand {
    int32_t (*appeal)(const Prospect *prospect); // of a tile as its goal; NULL if it has none
    int32_t shortest, longest;                   // ticks
    Input always, maybe;                         // keys that it holds, and that it may
    bool attacks;                                // it dashes when it is near its guard
} Errand;

// clang-format off
static const Errand errands[] = {
    {anywhere,       20, 90,  0,           0,                               false},
    {near_guard,     10, 40,  0,           0,                               true},
    {near_guard,     10, 60,  0,           0,                               false},
    {far_from_guard, 30, 120, 0,           INPUT_DASH,                      false},
    {hidden,         60, 400, 0,           INPUT_DASH,                      false},
    {on_plate,       20, 120, 0,           0,                               false},
    {on_feature,     30, 150, 0,           0,                               false},
    {towards_win,    60, 240, 0,           0,                               false},
    {NULL,           10, 120, 0,           0,                               false}, // waits
    {NULL,           1,  4,   INPUT_DECOY, WAYS,                            false}, // throws
    {NULL,           1,  30,  0,           WAYS | INPUT_DASH | INPUT_DECOY, false}, // mashes
};
// clang-format on

// Floods the tiles round the player, and lists the way to the most appealing. Returns false if
// none is a goal.
static bool choose_way(HuntPlayer *player, Prospect prospect, const Errand *errand) {
    static const Tile moves[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    struct {
        Tile tile;
        int32_t parent, steps;
    } queue[PLAYER_SIDE * PLAYER_SIDE];
    bool queued[PLAYER_SIDE][PLAYER_SIDE] = {{false}};
    const Tile start = world_to_tile(prospect.world->player.at);
    int32_t count = 1, best = -1, best_appeal = NOWHERE, equals = 0;
    queue[0].tile = start;
    queue[0].parent = -1;
    queue[0].steps = 0;
    queued[PLAYER_REACH][PLAYER_REACH] = true;

    for (int32_t i = 0; i < count; i++) {
        prospect.tile = queue[i].tile;
        prospect.steps = queue[i].steps;
        const int32_t appeal = errand->appeal(&prospect);
        equals = appeal > best_appeal ? 0 : equals;
        if (appeal != NOWHERE && appeal >= best_appeal && one_in(&player->dice, ++equals)) {
            best = i;
            best_appeal = appeal;
        }
        for (int32_t move = 0; move < COUNT_OF(moves); move++) {
            const Tile next = {prospect.tile.x + moves[move].x, prospect.tile.y + moves[move].y};
            const int32_t x = next.x - start.x + PLAYER_REACH, y = next.y - start.y + PLAYER_REACH;
            if (x >= 0 && y >= 0 && x < PLAYER_SIDE && y < PLAYER_SIDE && !queued[y][x] &&
                tile_passable(prospect.world, next, FOR_FEET)) {
                queued[y][x] = true;
                queue[count].tile = next;
                queue[count].parent = i;
                queue[count++].steps = prospect.steps + 1;
            }
        }
    }
    for (int32_t i = best; i > 0; i = queue[i].parent) {
        player->steps[player->step_count++] = queue[i].tile;
    }
    return best >= 0;
}

static void start_errand(HuntPlayer *player, const World *world) {
    uint64_t *dice = &player->dice;
    if (world->guard_count > 0 && (player->guard == NOBODY || one_in(dice, 4))) {
        player->guard = roll(dice, 0, world->guard_count - 1);
    }
    do {
        player->errand = roll(dice, 0, COUNT_OF(errands) - 1);
    } while (!(player->tastes >> player->errand & 1));

    const Errand *errand = &errands[player->errand];
    const Prospect prospect = {
        .world = world, .guard = player->guard == NOBODY ? NULL : &world->guards[player->guard]};
    player->step_count = 0;
    player->extra = errand->always | (errand->maybe & (Input)random_next(dice));
    const bool possible = !errand->appeal || choose_way(player, prospect, errand);
    player->until = world->tick + (possible ? roll(dice, errand->shortest, errand->longest) : 10);
}

HuntPlayer hunt_player_create(uint64_t seed) {
    HuntPlayer player = {.dice = seed, .guard = NOBODY};
    player.tastes = (uint32_t)random_next(&player.dice);
    player.tastes |= 1U << roll(&player.dice, 0, COUNT_OF(errands) - 1);
    return player;
}

static Input keys_towards(Vec from, Vec to) {
    const Vec way = vec_sub(to, from);
    return (Input)((way.x > NEAR_ENOUGH ? INPUT_RIGHT : 0) |
                   (way.x < -NEAR_ENOUGH ? INPUT_LEFT : 0) |
                   (way.y > NEAR_ENOUGH ? INPUT_DOWN : 0) | (way.y < -NEAR_ENOUGH ? INPUT_UP : 0));
}

static Input next_input(HuntPlayer *player, const World *world) {
    if (world->tick >= player->until) {
        start_errand(player, world);
    }
    const Errand *errand = &errands[player->errand];
    const Vec at = world->player.at;
    if (errand->attacks && player->guard != NOBODY &&
        vec_within(at, world->guards[player->guard].at, DASH_RANGE)) {
        return keys_towards(at, world->guards[player->guard].at) | INPUT_DASH;
    }
    for (; player->step_count > 0; player->step_count--) {
        const Input keys = keys_towards(at, tile_to_world(player->steps[player->step_count - 1]));
        if (keys) {
            return keys | player->extra;
        }
    }
    return errand->appeal ? 0 : player->extra;
}

Input hunt_player_input(HuntPlayer *player, Rerun *rerun) {
    return rerun->world->tick < rerun->end ? rerun_input(rerun) : next_input(player, rerun->world);
}
