// A field holds the time from every tile, under every setting of the doors, to one goal and on from
// there through the other keys to the exit. Stepping on a plate is a step to another setting, so
// the fields work plates by themselves. Each is made when it is first asked for.
#include "compass.h"

#include <stdlib.h>

#include "base/integer.h"
#include "base/memory.h"
#include "sim/sight.h"

enum {
    FAR = UINT16_MAX,
    TICKS_PER_KEY = 200, // so that taking a key always counts as progress
    STAY = 8,
};

static const Tile ways[] = {{1, 0},  {0, 1},  {-1, 0},  {0, -1}, {1, 1},
                            {-1, 1}, {1, -1}, {-1, -1}, {0, 0}};

typedef uint32_t Keys; // a set

typedef struct Cell {
    uint16_t ticks;
    uint8_t way; // an index into `ways`
} Cell;

struct Compass {
    const Level *level;
    World *start; // where the keys are supposed to be, while another is the goal
    int32_t area, cells;
    Tile exit;
    Cell **fields; // for each set of keys that come after the goal, and each goal
};

Compass *compass_create(const Level *level) {
    Compass *compass = must_alloc(1, sizeof *compass);
    const int32_t area = level->width * level->height;
    *compass = (Compass){.level = level, .start = world_create(level, 1), .area = area};
    Doors used = level->shut;
    for (int32_t i = 0; i < area; i++) {
        used |= terrain_plate((Terrain)level->terrain[i]);
        if (level->terrain[i] == TERRAIN_EXIT) {
            compass->exit = level_tile(level, i);
        }
    }
    for (compass->cells = area; used; used >>= 1) {
        compass->cells *= 2;
    }
    compass->fields = must_alloc(area << compass->start->key_count, sizeof(Cell *));
    return compass;
}

void compass_destroy(Compass *compass) {
    for (int32_t i = 0; i < compass->area << compass->start->key_count; i++) {
        free(compass->fields[i]);
    }
    free(compass->fields);
    world_destroy(compass->start);
    free(compass);
}

static int32_t cell_index(const Compass *compass, Tile tile, Doors shut) {
    return (int32_t)shut * compass->area + tile.y * compass->level->width + tile.x;
}

static int32_t walk_ticks(const Level *level, Tile on, Vec offset) {
    const int64_t x = abs(offset.x), y = abs(offset.y);
    const int64_t length = x > y ? x + y * 2 / 5 : y + x * 2 / 5;
    return (int32_t)(length * grid_cost(level->player_grid, on) /
                     ((int64_t)level->tuning.player_speed * COST_FLOOR));
}

// A diagonal step may brush the tiles beside it, so they must be open and not plates.
static bool is_plain(const Obstacles *obstacles, Tile tile) {
    return obstacles_admit(obstacles, tile) &&
           !terrain_plate(level_terrain(obstacles->level, tile));
}

static bool can_step(const Level *level, Tile from, Tile to, Doors shut) {
    const Obstacles now = {level, shut, FOR_FEET}, all_open = {level, 0, FOR_FEET};
    return obstacles_admit(&all_open, from) && obstacles_admit(&now, to) &&
           (from.x == to.x || from.y == to.y ||
            (is_plain(&now, (Tile){from.x, to.y}) && is_plain(&now, (Tile){to.x, from.y})));
}

// Spreads backwards from the goal's cells. A cell is queued again whenever it improves.
static void spread(const Compass *compass, Cell *field, Tile goal) {
    const Level *level = compass->level;
    int32_t *queue = must_alloc(compass->cells + 1, sizeof(int32_t));
    bool *queued = must_alloc(compass->cells, sizeof(bool));
    int32_t tail = 0;
    for (int32_t i = cell_index(compass, goal, 0); i < compass->cells; i += compass->area) {
        queue[tail++] = i;
        queued[i] = true;
    }
    for (int32_t head = 0; head != tail; head = (head + 1) % (compass->cells + 1)) {
        const int32_t cell = queue[head];
        const Tile to = level_tile(level, cell % compass->area);
        const Doors shut = (Doors)(cell / compass->area) ^ terrain_plate(level_terrain(level, to));
        queued[cell] = false;
        for (int32_t way = 0; way < STAY; way++) {
            const Tile from = {to.x - ways[way].x, to.y - ways[way].y};
            if (!can_step(level, from, to, shut)) {
                continue;
            }
            const int32_t before = cell_index(compass, from, shut);
            const Vec step = vec_sub(tile_to_world(to), tile_to_world(from));
            const int32_t ticks = field[cell].ticks + walk_ticks(level, from, step);
            if (ticks < field[before].ticks) {
                field[before] = (Cell){(uint16_t)ticks, (uint8_t)way};
                if (!queued[before]) {
                    queued[before] = true;
                    queue[tail] = before;
                    tail = (tail + 1) % (compass->cells + 1);
                }
            }
        }
    }
    free(queue);
    free(queued);
}

// `after` is the keys to take after the goal. The exit's own field ends the recursion.
// NOLINTNEXTLINE(misc-no-recursion)
static const Cell *field_to(Compass *compass, Tile goal, Keys after) {
    Cell **slot = &compass->fields[cell_index(compass, goal, after)];
    if (*slot) {
        return *slot;
    }
    Cell *field = must_alloc(compass->cells, sizeof(Cell));
    for (int32_t i = 0; i < compass->cells; i++) {
        field[i] = (Cell){FAR, STAY};
    }
    for (int32_t i = cell_index(compass, goal, 0); i < compass->cells; i += compass->area) {
        if (!after) {
            field[i].ticks =
                tile_equal(goal, compass->exit) ? 0 : field_to(compass, compass->exit, 0)[i].ticks;
        }
        for (int32_t key = 0; after >> key; key++) {
            if (after >> key & 1) {
                const Tile home = compass->start->keys[key].tile;
                const uint16_t ticks = field_to(compass, home, after ^ 1U << key)[i].ticks;
                field[i].ticks = (uint16_t)int_min(ticks, field[i].ticks);
            }
        }
    }
    spread(compass, field, goal);
    return *slot = field;
}

static Bearing bearing_to(Compass *compass, Vec at, Doors shut, Tile goal, Keys after) {
    const Level *level = compass->level;
    const Tile here = world_to_tile(at);
    const Cell cell = field_to(compass, goal, after)[cell_index(compass, here, shut)];
    const Tile next = {here.x + ways[cell.way].x, here.y + ways[cell.way].y};
    const Vec centre = tile_to_world(next);
    const int32_t nearer = walk_ticks(level, here, vec_sub(centre, tile_to_world(here))) -
                           walk_ticks(level, here, vec_sub(centre, at));
    return (Bearing){cell.ticks - nearer, next, NOBODY};
}

// Standing on a key counts double, or a search would as soon wander off it.
static int32_t work_ticks(const World *world, int32_t index) {
    const Key *key = &world->keys[index];
    const int32_t wait = world->player.taking == index ? world->player.taken_at - world->tick
                                                       : world->level->tuning.key_ticks;
    const int32_t blows = key->carrier == NOBODY ? 0 : world->guards[key->carrier].health;
    return TICKS_PER_KEY + 2 * wait + TICKS_PER_BLOW * blows;
}

Bearing compass_read(Compass *compass, const World *world, Vec at) {
    Doors shut = world->shut | world->closing;
    if (!tile_equal(world_to_tile(at), world_to_tile(world->player.at))) {
        shut ^= terrain_plate(level_terrain(world->level, world_to_tile(at)));
    }
    Keys left = 0;
    int32_t work = 0;
    for (int32_t i = 0; i < world->key_count; i++) {
        if (!world->keys[i].taken) {
            left |= 1U << i;
            work += work_ticks(world, i);
        }
    }
    Bearing best = left ? (Bearing){INT32_MAX, world_to_tile(at), NOBODY}
                        : bearing_to(compass, at, shut, compass->exit, 0);
    for (int32_t i = 0; left >> i; i++) {
        const Key *key = &world->keys[i];
        if (!key->taken) {
            const Tile goal =
                key->carrier == NOBODY ? key->tile : world_to_tile(world->guards[key->carrier].at);
            const Bearing bearing = bearing_to(compass, at, shut, goal, left ^ 1U << i);
            best = bearing.ticks < best.ticks ? (Bearing){bearing.ticks, bearing.next, i} : best;
        }
    }
    best.ticks += work;
    return best;
}

Tile compass_towards(Compass *compass, const World *world, Tile goal) {
    return bearing_to(compass, world->player.at, world->shut | world->closing, goal, 0).next;
}
