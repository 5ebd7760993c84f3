// Follows a world from tick to tick, and turns its events into effects.
#include "view/game/scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "os/file.h"
#include "sim/mission/errand.h"

enum {
    EARSHOT = 32 * TILE_UNITS, // what guards do farther from the player goes unremarked
    CAMERA_LAG = 8,            // ticks
    CAMERA_LEASH = 4 * TILE_UNITS,
};
static const float DOOR_SLIDE = 6; // ticks

static void slide_doors(Scene *scene, float step) {
    for (int32_t group = 0; group < DOOR_GROUPS; group++) {
        float *shut = &scene->board.shut[group];
        *shut = clamp(*shut + (scene->now->shut >> group & 1 ? step : -step), 0, 1);
    }
    scene->board.exit_open = world_keys_left(scene->now) == 0;
}

static void jump(Scene *scene) {
    world_snapshot(scene->before, scene->world);
    world_snapshot(scene->now, scene->world);
    scene->effects = (Effects){.clock = scene->world->tick, .subdued = scene->effects.subdued};
    scene->ripples = (Ripples){0};
    scene->plate = errand_plate(scene->world);
    scene->focus_before = scene->focus = scene->world->player.at;
    slide_doors(scene, 1);
}

static void find_exits(Scene *scene, const Level *level) {
    const uint8_t *end = level->terrain + level->width * level->height;
    for (const uint8_t *at = level->terrain; scene->exit_count < MAX_MARKED_EXITS &&
                                             (at = memchr(at, TERRAIN_EXIT, (size_t)(end - at)));
         at++) {
        const int32_t index = (int32_t)(at - level->terrain);
        scene->exits[scene->exit_count++] = level_tile(level, index);
    }
}

Scene *scene_create(const World *world, const char *file) {
    Scene *scene = must_alloc(1, sizeof *scene);
    scene->world = world;
    scene->selected = NOBODY;
    scene->before = world_create(world->level, world->seed);
    scene->now = world_create(world->level, world->seed);

    const char *name = world->level->name;
    snprintf(scene->title, sizeof scene->title, "%s", name[0] ? name : file_name(file));
    text_make_printable(scene->title);

    find_exits(scene, world->level);
    jump(scene);
    return scene;
}

void scene_destroy(Scene *scene) {
    if (scene) {
        world_destroy(scene->before);
        world_destroy(scene->now);
        free(scene->events.items);
        free(scene);
    }
}

static bool is_in_earshot(const Scene *scene, Vec at) {
    return vec_within(at, scene->now->player.at, EARSHOT);
}

static void show_changes(Scene *scene) {
    const World *before = scene->before, *now = scene->world;
    if (now->tick < now->player.dash_until) {
        effects_add(&scene->effects, CUE_DASH_TRAIL, before->player.at, now->player.at);
    }
    for (int32_t i = 0; i < now->guard_count; i++) {
        if (now->guards[i].phase == PHASE_LUNGE && is_in_earshot(scene, now->guards[i].at)) {
            effects_add(&scene->effects, CUE_LUNGE_TRAIL, before->guards[i].at, now->guards[i].at);
        }
    }
    world_events(before, now, &scene->events);
    ripples_note(&scene->ripples, before, &scene->events);
    for (int32_t i = 0; i < scene->events.count; i++) {
        if (is_in_earshot(scene, scene->events.items[i].at)) {
            effects_add_event(&scene->effects, &scene->events.items[i], now->player.at);
        }
    }
}

void scene_advance(Scene *scene, const World *world) {
    const int32_t ticks = world->tick - scene->now->tick;
    scene->events.count = 0;
    scene->world = world;
    if (ticks != 0 && ticks != 1) {
        jump(scene);
        return;
    }
    World *spare = scene->before;
    scene->before = scene->now;
    scene->now = spare;
    world_snapshot(scene->now, world);

    if (world->shut != scene->before->shut ||
        world_keys_left(world) != world_keys_left(scene->before)) {
        scene->plate = errand_plate(world);
    }
    scene->effects.clock++;
    slide_doors(scene, 1.0F / DOOR_SLIDE);
    scene->focus_before = scene->focus;
    const Vec player = world->player.at;
    const Vec eased =
        vec_add(scene->focus, vec_scale(vec_sub(player, scene->focus), 1, CAMERA_LAG));
    scene->focus = vec_towards(player, eased, CAMERA_LEASH);
    if (ticks == 1) {
        show_changes(scene);
    }
}
