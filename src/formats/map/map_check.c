#include "formats/map/map_check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

typedef struct Checker {
    const Level *level;
    const MapReading *reading;
    const Grid *grid; // with a wall for each door that can never open
    Problems *problems;
} Checker;

static void add_problem(Checker *checker, Tile tile, const char *subject, const char *fault) {
    const int32_t index = checker->problems->count++;
    if (index < LISTED_PROBLEMS) {
        const Place row = checker->reading->rows[tile.y];
        Problem *problem = &checker->problems->listed[index];
        *problem = (Problem){.place = {row.line, row.column + tile.x}, .tile = tile};
        snprintf(problem->text, sizeof problem->text, "%s at %d,%d %s", subject, tile.x, tile.y,
                 fault);
    }
}

static Doors plates_in_reach(const Level *level, const Grid *grid) {
    Doors plates = 0;
    for (int32_t i = 0; level->has_player && i < level->width * level->height; i++) {
        const Doors plate = terrain_plate((Terrain)level->terrain[i]);
        if (plate && grid_connected(grid, level->player, level_tile(level, i))) {
            plates |= plate;
        }
    }
    return plates;
}

// Opens the doors of each plate that the player can reach, until no more come into reach.
static Grid *grid_in_play(const Level *level) {
    for (Doors shut = level->shut;;) {
        Grid *grid = level_grid_with_shut(level, shut);
        const Doors opened = plates_in_reach(level, grid) & shut;
        if (!opened) {
            return grid;
        }
        grid_destroy(grid);
        shut &= ~opened;
    }
}

static void check_reach(Checker *checker, Tile from, const char *who, Tile to, const char *what) {
    if (grid_connected(checker->grid, from, to)) {
        return;
    }
    char fault[100];
    snprintf(fault, sizeof fault, "is unreachable for %s%s", who,
             grid_connected(checker->level->grid, from, to)
                 ? ", behind a door with no plate in reach"
                 : "");
    add_problem(checker, to, what, fault);
}

static void check_player(Checker *checker) {
    const Level *level = checker->level;
    if (checker->reading->second_player.set) {
        add_problem(checker, checker->reading->second_player.tile, "two players: the second P",
                    "is one too many");
    }
    for (int32_t i = 0; i < level->key_count; i++) {
        check_reach(checker, level->player, "the player", level->keys[i], "the key");
    }
    for (int32_t i = 0; i < level->guard_count; i++) {
        if (level->guards[i].has_key) {
            check_reach(checker, level->player, "the player", level->guards[i].tile,
                        "the key carrier");
        }
    }
    for (int32_t i = 0; i < level->width * level->height; i++) {
        if (level->terrain[i] == TERRAIN_EXIT) {
            check_reach(checker, level->player, "the player", level_tile(level, i), "the exit");
        }
    }
}

// A map with nobody and nothing in it is for searches, and needs no exit. Neither does a map from
// another game, unless it has keys.
static void check_exit(Checker *checker) {
    const Level *level = checker->level;
    const char *fault = "is in a level with no exit, which cannot be won";
    if (memchr(level->terrain, TERRAIN_EXIT, (size_t)level->width * (size_t)level->height)) {
        return;
    }
    if (level->key_count > 0) {
        add_problem(checker, level->keys[0], "the key", fault);
    } else if (level->has_player && !checker->reading->foreign) {
        add_problem(checker, level->player, "the player", fault);
    } else if (level->guard_count > 0 && !checker->reading->foreign) {
        add_problem(checker, level->guards[0].tile, "the guard", fault);
    }
}

static void check_floor(Checker *checker) {
    const Level *level = checker->level;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        if (level->terrain[i] != TERRAIN_WALL && level->terrain[i] != TERRAIN_WATER) {
            return;
        }
    }
    add_problem(checker, (Tile){0, 0}, "the tile", "cannot be walked on, and nor can any other");
}

static void check_posts(Checker *checker) {
    const MapReading *reading = checker->reading;
    bool used[POST_MARKS] = {false};
    for (int32_t i = 0; i < checker->level->guard_count; i++) {
        const GuardStart *guard = &checker->level->guards[i];
        char who[24];
        snprintf(who, sizeof who, "guard %d", i);
        for (int32_t post = 0; reading->route_lines[i] && post < guard->post_count; post++) {
            check_reach(checker, guard->tile, who, guard->posts[post], "the post");
            for (int32_t digit = 0; digit < POST_MARKS; digit++) {
                used[digit] |= tile_equal(reading->posts[digit].tile, guard->posts[post]);
            }
        }
    }
    for (int32_t digit = 0; digit < POST_MARKS; digit++) {
        if (reading->posts[digit].set && !used[digit]) {
            add_problem(checker, reading->posts[digit].tile, "the post",
                        "is on no route; list its digit in a line such as 'route 0: 1 2'");
        }
    }
}

void map_check(const Level *level, const MapReading *reading, Problems *problems) {
    problems->count = 0;
    Grid *grid = level->door_count > 0 ? grid_in_play(level) : NULL;
    Checker checker = {level, reading, grid ? grid : level->grid, problems};
    if (level->has_player) {
        check_player(&checker);
    }
    check_floor(&checker);
    check_exit(&checker);
    check_posts(&checker);
    grid_destroy(grid);
}
