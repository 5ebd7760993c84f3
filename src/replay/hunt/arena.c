#include "replay/hunt/arena.h"

#include <string.h>

#include "base/integer.h"
#include "base/memory.h"
#include "replay/hunt/dice.h"

enum {
    MOST_KEYS = 4,
    NEARBY = 6, // tiles from the player
    WIDE_RANGE = 10,
    CROWD = 20,      // guards
    ROOMY = 20 * 20, // tiles

    // A tuning key is told by its limit.
    MOST_OF_A_SWITCH = 8,
    MOST_OF_AN_ANGLE = 360, // a whole number that can be more is a wait, or health
    SHORT_WAIT = 20,
    SHORT_RANGE = 5 * TILE_UNITS,
};

typedef struct Range {
    int32_t low, high;
} Range;

typedef struct Shape {
    int32_t every; // so many turns
    Range width, height, guards;
} Shape;

// Some rules apply only to a crowd or on a large map. The dearer a shape is to play, the rarer, and
// the periods are primes so that two seldom want the same turn. Many of the ranges end just where a
// rule starts to apply.
// clang-format off
static const Shape rare_shapes[] = {
    {2999, {2048, 2049},         {2048, 2049},         {256, 258}},   // the limit of landmarks
    {401,  {512, 640},           {512, 640},           {20, 250}},    // budgets that grow
    {307,  {64, 80},             {48, 64},             {1500, 2000}},
    {101,  {256, 400},           {256, 400},           {4, 8}},       // too few for landmarks
    {89,   {64, 160},            {64, 160},            {20, 250}},    // the budget of expansions
    {53,   {1, 6},               {200, GRID_MAX_SIDE}, {1, 6}},       // the longest routes
    {47,   {200, GRID_MAX_SIDE}, {1, 6},               {1, 6}},
    {29,   {20, 30},             {16, 20},             {194, 206}},   // a queue that is just full
    {23,   {10, 24},             {10, 16},             {6, 100}},     // jostling, shared guesses
    {19,   {16, 30},             {12, 20},             {101, 250}},   // packs, the budget of plans
    {13,   {128, 200},           {128, 140},           {3, 12}},      // landmarks
    {7,    {20, 127},            {20, 127},            {1, 8}},       // searches with many ties
};
static const Shape small_shapes[] = {
    {1,    {5, 9},               {1, 4},               {1, 5}},
    {1,    {5, 20},              {1, 10},              {1, 5}},
};
// clang-format on

static const Shape *shape_for(int32_t turn, int32_t rarity) {
    for (int32_t i = 0; i < COUNT_OF(rare_shapes); i++) {
        if (turn % (rare_shapes[i].every * rarity) == 0) {
            return &rare_shapes[i];
        }
    }
    return &small_shapes[turn % COUNT_OF(small_shapes)];
}

// A wide range favours its two ends, where a limit may be off by one, and then its lower half.
static int32_t within(uint64_t *dice, Range range) {
    if (range.high - range.low < WIDE_RANGE) {
        return roll(dice, range.low, range.high);
    }
    if (one_in(dice, 4)) {
        return one_in(dice, 3) ? range.high : range.low;
    }
    return roll(dice, range.low, roll(dice, range.low, range.high));
}

// ---- Terrain ----

static Tile any_tile(uint64_t *dice, const Level *level) {
    return level_tile(level, roll(dice, 0, level->width * level->height - 1));
}

static void put(Level *level, Tile tile, Terrain terrain) {
    if (tile.x < level->width && tile.y < level->height) {
        level->terrain[tile.y * level->width + tile.x] = (uint8_t)terrain;
    }
}

static int32_t near_to(uint64_t *dice, int32_t place, int32_t side) {
    return roll(dice, int_max(place - NEARBY, 0), int_min(place + NEARBY, side - 1));
}

// On a large map things would seldom meet by chance, so half of them are near the player.
static Tile some_tile(uint64_t *dice, const Level *level) {
    if (one_in(dice, 2)) {
        return any_tile(dice, level);
    }
    const int32_t x = near_to(dice, level->player.x, level->width);
    return (Tile){x, near_to(dice, level->player.y, level->height)};
}

// Clears a tile if a few tries find no floor.
static Tile floor_tile(uint64_t *dice, Level *level) {
    Tile tile = some_tile(dice, level);
    for (int32_t i = 0; i < 20 && level_terrain(level, tile) != TERRAIN_FLOOR; i++) {
        tile = some_tile(dice, level);
    }
    put(level, tile, TERRAIN_FLOOR);
    return tile;
}

// Straight runs of up to `longest` tiles, about one for every `spacing` tiles of the map.
static void scatter(uint64_t *dice, Level *level, Terrain terrain, int32_t longest,
                    int32_t spacing) {
    for (int32_t runs = roll(dice, 1, 1 + 2 * level->width * level->height / spacing);
         runs-- > 0;) {
        Tile tile = any_tile(dice, level);
        const bool across = one_in(dice, 2);
        for (int32_t left = roll(dice, 1, longest); left-- > 0;) {
            put(level, tile, terrain);
            tile = (Tile){tile.x + across, tile.y + !across};
        }
    }
}

// A wall or a moat right across the map, with a door in it and sometimes a way round.
static void divide(uint64_t *dice, Level *level, int32_t group) {
    const Tile door = some_tile(dice, level), gap = any_tile(dice, level);
    const Terrain barrier = one_in(dice, 3) ? TERRAIN_WATER : TERRAIN_WALL;
    const bool across = roll(dice, 1, level->width + level->height) > level->width;
    for (int32_t i = 0; i < (across ? level->width : level->height); i++) {
        put(level, across ? (Tile){i, door.y} : (Tile){door.x, i}, barrier);
    }
    if (one_in(dice, 2)) {
        put(level, across ? (Tile){gap.x, door.y} : (Tile){door.x, gap.y}, TERRAIN_FLOOR);
    }
    put(level, door, (Terrain)(TERRAIN_DOOR + group));
    if (one_in(dice, 5)) {
        scatter(dice, level, (Terrain)(TERRAIN_DOOR + group), 2, 64);
    }
    for (int32_t plates = roll(dice, 1, 3); plates-- > 0;) {
        put(level, floor_tile(dice, level), (Terrain)(TERRAIN_PLATE + group));
    }
    level->shut |= (Doors)one_in(dice, 2) << group;
}

static void add_terrain(uint64_t *dice, Level *level, bool crowded) {
    static const struct {
        Terrain terrain;
        int32_t odds, longest, spacing;
    } runs[] = {
        {TERRAIN_MUD, 12, 8, 2},  {TERRAIN_ROAD, 16, 8, 2},  {TERRAIN_MUD, 3, 3, 24},
        {TERRAIN_ROAD, 3, 8, 48}, {TERRAIN_WATER, 4, 3, 48}, {TERRAIN_WALL, 2, 1, 12},
        {TERRAIN_WALL, 2, 5, 32}, {TERRAIN_PAD, 2, 1, 128},  {TERRAIN_EXIT, 5, 1, 256},
    };
    memset(level->terrain, TERRAIN_FLOOR, (size_t)level->width * (size_t)level->height);
    for (int32_t i = 0; i < COUNT_OF(runs); i++) {
        if (one_in(dice, runs[i].odds)) {
            scatter(dice, level, runs[i].terrain, runs[i].longest, runs[i].spacing);
        }
    }
    // A pack splits by what each believes of the doors, so it gets more of them.
    for (int32_t group = 0; group < DOOR_GROUPS && !one_in(dice, crowded ? 6 : 2); group++) {
        divide(dice, level, group);
    }
}

// ---- Guards and keys ----

// A guard's tile is mud until all are placed, so that the next does not take it.
static void place_guards(uint64_t *dice, Level *level, int32_t count) {
    level->guards = must_alloc(count, sizeof *level->guards);
    level->guard_count = count;
    put(level, level->player, TERRAIN_MUD);
    for (int32_t i = 0; i < count; i++) {
        level->guards[i].tile = floor_tile(dice, level);
        put(level, level->guards[i].tile, TERRAIN_MUD);
    }
    for (int32_t i = 0; i < count; i++) {
        put(level, level->guards[i].tile, TERRAIN_FLOOR);
    }
    put(level, level->player, TERRAIN_FLOOR);
}

static Tile post_tile(uint64_t *dice, Level *level) {
    const Tile tile = some_tile(dice, level);
    const Terrain terrain = level_terrain(level, tile);
    return terrain == TERRAIN_WALL || terrain == TERRAIN_WATER ? floor_tile(dice, level) : tile;
}

static void add_things(uint64_t *dice, Level *level, int32_t guards) {
    const bool mixed = one_in(dice, 2);
    place_guards(dice, level, guards);
    for (GuardStart *guard = level->guards; guard < level->guards + guards; guard++) {
        guard->has_key = one_in(dice, 6);
        guard->kind = mixed ? (GuardKind)roll(dice, 0, KIND_COUNT - 1) : KIND_HOUND;
        guard->post_count = roll(dice, 0, one_in(dice, 30) ? MAX_POSTS : 3);
        for (int32_t i = 0; i < guard->post_count; i++) {
            guard->posts[i] = i == 0 && one_in(dice, 2) ? guard->tile : post_tile(dice, level);
        }
    }
    level->keys = must_alloc(MOST_KEYS, sizeof *level->keys);
    while (level->key_count < MOST_KEYS && one_in(dice, 3)) {
        level->keys[level->key_count++] = floor_tile(dice, level);
    }
}

void arena_create(Scenario *game, uint64_t *dice, const Tuning *tuning, int32_t turn,
                  int32_t rarity) {
    const Shape *shape = shape_for(turn, rarity);
    const int32_t width = within(dice, shape->width);
    Level *level = game->sketch = level_create(width, within(dice, shape->height));
    level->tuning = *tuning;
    level->player = any_tile(dice, level);
    const int32_t guards = within(dice, shape->guards);
    add_terrain(dice, level, guards >= CROWD);

    // Now and then the seed places the player and guards, as it does on a map that has none.
    game->as_costs = one_in(dice, 40);
    game->placed = game->as_costs ? guards : one_in(dice, 20) ? roll(dice, 1, guards) : 0;
    level->has_player = !game->as_costs && !one_in(dice, 40);
    add_things(dice, level, guards - game->placed);
    scenario_tidy(game);
}

// ---- Tuning ----

// Shorter waits and ranges bring more about in a short game, so most draws are downwards. Round
// numbers make things fall on the same tick or tile, and the others show how the rules round.
static int32_t varied(uint64_t *dice, const TuningKey *key, int32_t stored) {
    const int64_t least = (int64_t)key->min * key->scale, most = (int64_t)key->max * key->scale;
    const int64_t whole = stored > 0 ? stored / key->scale : roll(dice, 1, 60);
    const int64_t rounds[] = {0,         1,         2,         whole / 8,  whole / 4, whole / 2,
                              whole + 1, 2 * whole, 4 * whole, 16 * whole, key->max};
    const int64_t value = one_in(dice, 4)
                              ? roll(dice, 0, 2000) * whole * key->scale / 1000
                              : rounds[roll(dice, 0, COUNT_OF(rounds) - 1)] * key->scale;
    const int64_t step = key->scale > 1 ? key->scale / 1000 : 1; // a value has three decimals
    return (int32_t)(value < least ? least : value > most ? most : value - value % step);
}

static void change_key(Scenario *game, const TuningKey *key, int32_t stored) {
    Tuning changed = game->sketch->tuning;
    Error unused;
    tuning_put(&changed, key, stored);
    if (!game->pinned[key - tuning_keys] && tuning_check(&changed, &unused)) {
        game->sketch->tuning = changed;
    }
}

// With all its waits short a game has the events of a long one, and with all its ranges short a
// small map has those of a large one, such as a guard that hears no more of the player.
static void scale_down(Scenario *game, uint64_t *dice) {
    const int32_t quicker = one_in(dice, 3) ? roll(dice, 3, 12) : 1;
    const int32_t nearer = one_in(dice, 3) ? roll(dice, 2, 4) : 1;
    for (const TuningKey *key = tuning_keys; key < tuning_keys + TUNING_KEY_COUNT; key++) {
        const int32_t stored = tuning_get(&game->sketch->tuning, key);
        if (key->scale == 1 && key->max > MOST_OF_AN_ANGLE && stored > SHORT_WAIT) {
            change_key(game, key, stored / quicker);
        } else if (key->scale == TILE_UNITS && stored > SHORT_RANGE && nearer > 1) {
            change_key(game, key, stored / nearer / TILE_UNITS * TILE_UNITS);
        }
    }
}

// Keys that bring something about only together, which chance would seldom do.
static const char *const moods[] = {
    "replan_min=1 replan_max=3",    // a crowd queues for its plans
    "guard_health=1",               // guards flee at once
    "guard_health=1 flee_health=0", // they are put out in the middle of a chase
    "door_memory=4 alarm=1",        // they disagree about the doors
    // They soon lose the player, and guess far and wide.
    ("alarm=0 notice_ticks=0 sight_range=1 call_range=500 look_ticks=4 guess_count=100 "
     "guess_range=40 player_speed=40 chase_speed=30 lunge_range=0 player_health=100"),
};

static void set_mood(Scenario *game, const char *mood) {
    Span rest = span_of(mood), name, value;
    while (span_split(span_take_word(&rest), "=", &name, &value)) {
        const TuningKey *key = tuning_find(name);
        Tuning changed = game->sketch->tuning;
        Error unused;
        if (key && tuning_read_value(&changed, key, value, &unused)) {
            change_key(game, key, tuning_get(&changed, key));
        }
    }
}

// Few games would come to an end by chance. This one is a race between a win and a loss.
static void make_sudden_death(Scenario *game, uint64_t *dice) {
    Level *level = game->sketch;
    level->key_count = 0;
    for (int32_t i = 0; i < level->guard_count; i++) {
        level->guards[i].has_key = false;
    }
    scatter(dice, level, TERRAIN_EXIT, 2, 6);
    set_mood(game, "player_health=1 player_speed=18 alarm=1 lunge_range=0");
}

void arena_vary(Scenario *game, uint64_t *dice) {
    const Level *level = game->sketch;
    const bool crowded = level->guard_count + game->placed >= CROWD;
    const bool rare = crowded || level->width * level->height >= ROOMY;
    // A switch chooses between whole rules. A rare shape has few games in which to try them all.
    const int32_t switch_odds = rare ? 3 : 5;
    const int32_t odds = roll(dice, 4, 24);
    scale_down(game, dice);
    for (const TuningKey *key = tuning_keys; key < tuning_keys + TUNING_KEY_COUNT; key++) {
        const bool is_switch = key->max <= MOST_OF_A_SWITCH;
        const int32_t stored = tuning_get(&level->tuning, key);
        if (one_in(dice, is_switch ? switch_odds : odds)) {
            change_key(game, key,
                       is_switch ? key->min + key->max - stored : varied(dice, key, stored));
        }
    }
    for (int32_t i = 0; i < COUNT_OF(moods); i++) {
        if (one_in(dice, crowded ? 3 : 16)) {
            set_mood(game, moods[i]);
        }
    }
    if (game->end == 0 && !rare && one_in(dice, 6)) {
        make_sudden_death(game, dice);
    }
}
