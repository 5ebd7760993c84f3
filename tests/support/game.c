#include "support/game.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "formats/map/map.h"

Game game_on(Level *level, uint32_t seed) {
    World *world = world_create(level, seed);
    return (Game){level, planner_create(level), world, &world->player, world->guards};
}

static Game from_source(MapSource *source, bool read, uint32_t seed, Error *error) {
    const Tuning defaults = tuning_defaults();
    Level *level = read ? map_parse_game(source, &defaults, seed, error) : NULL;
    map_source_free(source);
    if (!level) {
        fprintf(stderr, "%s\n", error->text);
        abort();
    }
    return game_on(level, seed);
}

Game game_start(const char *map, const char *sets, ...) {
    MapSource source = {
        .name = must_have(strdup("map")), .text = must_have(strdup(map)), .size = strlen(map)};
    for (char *slash = strchr(source.text, '/'); slash; slash = strchr(slash, '/')) {
        *slash = '\n';
    }

    char pairs[512];
    va_list values;
    va_start(values, sets);
    vsnprintf(pairs, sizeof pairs, sets, values);
    va_end(values);
    for (const char *pair = strtok(pairs, " "); pair; pair = strtok(NULL, " ")) {
        map_source_add_set(&source, pair);
    }
    Error error;
    return from_source(&source, true, 1, &error);
}

Game game_random(uint64_t *seed, int32_t width, int32_t height, const char *letters,
                 const char *sets) {
    const int32_t size = (width + 1) * height;
    char *map = must_alloc(size, 1);
    for (int32_t i = 0; i < size - 1; i++) {
        const char letter = letters[random_next(seed) % strlen(letters)];
        map[i] = (char)(i % (width + 1) == width ? '/' : letter);
    }
    map[height / 2 * (width + 1) + width / 2] = 'P';
    Game game = game_start(map, "%s", sets);
    free(map);
    game.world->seed = (uint32_t)random_next(seed);
    for (int32_t i = 0; i < game.level->guard_count; i++) {
        game.level->guards[i].kind = (GuardKind)(random_next(seed) % KIND_COUNT);
    }
    return game;
}

Game game_load(const char *name, uint32_t seed) {
    MapSource source = {0};
    Error error;
    return from_source(&source, map_source_read(&source, name, &error), seed, &error);
}

void game_run(Game *game, int32_t ticks, Input input) {
    for (int32_t i = 0; i < ticks; i++) {
        world_step(game->world, input, game->planner);
    }
}

void game_end(Game *game) {
    world_destroy(game->world);
    planner_destroy(game->planner);
    level_destroy(game->level);
}
