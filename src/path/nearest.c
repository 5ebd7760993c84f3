#include "path/nearest.h"

#include <stdlib.h>

#include "path/regions.h"

static int32_t clamp(int32_t value, int32_t most) {
    return value < 0 ? 0 : value > most ? most : value;
}

// Moving a goal straight onto the grid brings it nearer to every tile by the same amount.
static Tile onto_grid(const Grid *grid, Tile tile) {
    return (Tile){clamp(tile.x, grid->width - 1), clamp(tile.y, grid->height - 1)};
}

typedef bool InReach(const void *context, Cell cell);

// Looks at ever wider rings round the goal, from `radius` out. The start ends it at the latest.
ALWAYS_INLINE Tile scan_rings(const Grid *grid, Tile favoured, Tile goal, int32_t radius,
                              InReach *in_reach, const void *context) {
    Tile best = favoured;
    for (int32_t best_distance = INT32_MAX; best_distance == INT32_MAX; radius++) {
        const int32_t bottom = clamp(goal.y + radius, grid->height - 1);
        for (int32_t y = clamp(goal.y - radius, grid->height - 1); y <= bottom; y++) {
            for (int32_t side = -1; side <= 1; side += 2) {
                const Tile tile = {goal.x + side * (radius - abs(y - goal.y)), y};
                if (tile.x >= 0 && tile.x < grid->width && in_reach(context, cell_of(grid, tile)) &&
                    tile_distance(tile, favoured) < best_distance) {
                    best_distance = tile_distance(tile, favoured);
                    best = tile;
                }
            }
        }
    }
    return best;
}

typedef struct Region {
    const int32_t *labels;
    int32_t label;
} Region;

static bool in_region(const void *context, Cell cell) {
    const Region *region = context;
    return region->labels[cell] == region->label;
}

Tile grid_nearest(const Grid *grid, Tile start, Tile goal) {
    if (grid_cost(grid, start) == COST_WALL) {
        return start;
    }
    const Region region = {grid->regions, grid->regions[cell_of(grid, start)]};
    return scan_rings(grid, start, onto_grid(grid, goal), 0, in_region, &region);
}

// A region of the grid with every door shut, or a door.
typedef struct Room {
    int64_t shut, reached; // the last query in which it was each of these
    int32_t first_way;     // 0 for none
    // What the last scan showed: no tile of the room is less than `clearance` from `goal`.
    Tile goal;
    int32_t clearance;
} Room;

// From a room to a door, or from a door to what is beside it. A room's ways form a chain.
typedef struct Way {
    int32_t to, next;
} Way;

struct Rooms {
    const Grid *grid;
    int64_t changes; // the grid's count at the last survey
    Tile *doors;
    int32_t door_count;
    int32_t *labels; // for each cell, its room
    Room *rooms;
    int32_t first_door; // the rooms from this one on are doors
    Way *ways;
    int32_t way_count;
    int32_t *reached; // the rooms that this query has reached
    int64_t query;
};

static void add_way(Rooms *rooms, int32_t from, int32_t to) {
    rooms->ways[++rooms->way_count] = (Way){to, rooms->rooms[from].first_way};
    rooms->rooms[from].first_way = rooms->way_count;
}

// Gives a door a room of its own, joined to those beside it that have one so far.
static void add_door(Rooms *rooms, Cell cell, int32_t label) {
    rooms->labels[cell] = label;
    for (int32_t d = 0; d < STRAIGHT_DIRECTIONS; d++) {
        const int32_t beside = rooms->labels[cell + direction_offset(rooms->grid->stride, d)];
        if (beside != NO_REGION) {
            add_way(rooms, label, beside);
            add_way(rooms, beside, label);
        }
    }
}

static bool survey(Rooms *rooms) {
    const Grid *grid = rooms->grid;
    for (Cell cell = 0; cell < grid->cell_count; cell++) {
        rooms->labels[cell] = grid->costs[cell];
    }
    for (int32_t i = 0; i < rooms->door_count; i++) {
        rooms->labels[cell_of(grid, rooms->doors[i])] = NO_REGION;
    }
    rooms->first_door = 1 + ct_regions_label(rooms->labels, grid->stride, grid->cell_count);
    free(rooms->rooms);
    rooms->rooms = calloc((size_t)rooms->first_door + (size_t)rooms->door_count, sizeof(Room));
    if (!rooms->rooms) {
        return false;
    }
    rooms->way_count = 0;
    for (int32_t i = 0; i < rooms->door_count; i++) {
        const Cell cell = cell_of(grid, rooms->doors[i]);
        if (grid->costs[cell] != COST_WALL && rooms->labels[cell] == NO_REGION) {
            add_door(rooms, cell, rooms->first_door + i);
        }
    }
    rooms->changes = grid->changes;
    return true;
}

Rooms *rooms_create(const Grid *grid, const Tile *doors, int32_t door_count) {
    Rooms *rooms = malloc(sizeof *rooms);
    if (!rooms) {
        return NULL;
    }
    const size_t most_ways = 1 + (size_t)door_count * 2 * STRAIGHT_DIRECTIONS;
    *rooms = (Rooms){
        .grid = grid,
        .doors = calloc((size_t)door_count + 1, sizeof *rooms->doors),
        .labels = calloc((size_t)grid->cell_count, sizeof *rooms->labels),
        .ways = calloc(most_ways, sizeof *rooms->ways),
        .reached = calloc(most_ways, sizeof *rooms->reached),
    };
    for (int32_t i = 0; rooms->doors && i < door_count; i++) {
        if (grid_contains(grid, doors[i])) {
            rooms->doors[rooms->door_count++] = doors[i];
        }
    }
    if (!rooms->doors || !rooms->labels || !rooms->ways || !rooms->reached || !survey(rooms)) {
        rooms_destroy(rooms);
        return NULL;
    }
    return rooms;
}

void rooms_destroy(Rooms *rooms) {
    if (rooms) {
        free(rooms->doors);
        free(rooms->labels);
        free(rooms->rooms);
        free(rooms->ways);
        free(rooms->reached);
        free(rooms);
    }
}

// Goes from room to room through the doors that are not shut. Returns how many it reached.
static int32_t reach_rooms(Rooms *rooms, Tile start, const SearchOptions *options) {
    const Grid *grid = rooms->grid;
    const int64_t query = ++rooms->query;
    for (int32_t i = 0; i < options->blocked_count; i++) {
        const Tile tile = options->blocked[i];
        if (grid_contains(grid, tile) && rooms->labels[cell_of(grid, tile)] >= rooms->first_door) {
            rooms->rooms[rooms->labels[cell_of(grid, tile)]].shut = query;
        }
    }
    int32_t count = 0;
    rooms->reached[count++] = rooms->labels[cell_of(grid, start)];
    rooms->rooms[rooms->reached[0]].reached = query;
    for (int32_t i = 0; i < count; i++) {
        const Room *room = &rooms->rooms[rooms->reached[i]];
        for (int32_t way = room->first_way; way != 0; way = rooms->ways[way].next) {
            Room *next = &rooms->rooms[rooms->ways[way].to];
            if (next->shut != query && next->reached != query) {
                next->reached = query;
                rooms->reached[count++] = rooms->ways[way].to;
            }
        }
    }
    return count;
}

static bool in_reached_room(const void *context, Cell cell) {
    const Rooms *rooms = context;
    return rooms->rooms[rooms->labels[cell]].reached == rooms->query;
}

Tile rooms_nearest(Rooms *rooms, Tile start, Tile goal, Tile favoured,
                   const SearchOptions *options) {
    const Grid *grid = rooms->grid;
    if (grid_cost(grid, start) == COST_WALL ||
        (rooms->changes != grid->changes && !survey(rooms))) {
        return start;
    }
    goal = onto_grid(grid, goal);
    const int32_t count = reach_rooms(rooms, start, options);
    if (in_reached_room(rooms, cell_of(grid, goal))) {
        return goal;
    }
    // A goal that has moved 3 tiles is at most 3 nearer to a room, so the inner rings are empty.
    int32_t radius = INT32_MAX;
    for (int32_t i = 0; i < count; i++) {
        const Room *room = &rooms->rooms[rooms->reached[i]];
        radius = clamp(room->clearance - tile_distance(room->goal, goal), radius);
    }
    const Tile nearest = scan_rings(grid, favoured, goal, radius, in_reached_room, rooms);
    for (int32_t i = 0; i < count; i++) {
        rooms->rooms[rooms->reached[i]].goal = goal;
        rooms->rooms[rooms->reached[i]].clearance = tile_distance(nearest, goal);
    }
    return nearest;
}
