// Follows a world from tick to tick, and finds what happened by comparing the two.
#include "view/game/scene.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "os/file.h"

enum {
    EARSHOT = 32 * TILE_UNITS, // what guards do farther from the player goes unremarked
    CAMERA_LAG = 8,            // ticks
    CAMERA_LEASH = 4 * TILE_UNITS,
    DOOR_SLIDE = 6, // ticks
};

static void remember(Moment *moment, const World *world) {
    moment->tick = world->tick;
    moment->keys_left = world_keys_left(world);
    moment->outcome = world->outcome;
    moment->shut = world->shut;
    moment->player = world->player;
    for (int32_t i = 0; i < world->guard_count; i++) {
        moment->guards[i] = world->guards[i];
    }
}

static void slide_doors(Scene *scene, float step) {
    for (int32_t group = 0; group < DOOR_GROUPS; group++) {
        float *shut = &scene->board.shut[group];
        *shut = clamp(*shut + (scene->now.shut >> group & 1 ? step : -step), 0, 1);
    }
    scene->board.exit_open = scene->now.keys_left == 0;
}

static void jump(Scene *scene) {
    remember(&scene->before, scene->world);
    remember(&scene->now, scene->world);
    scene->effects = (Effects){.clock = scene->world->tick};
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
    scene->before.guards = must_alloc(world->guard_count, sizeof(Guard));
    scene->now.guards = must_alloc(world->guard_count, sizeof(Guard));

    const char *name = world->level->name;
    snprintf(scene->title, sizeof scene->title, "%s", name[0] ? name : file_name(file));
    text_make_printable(scene->title);

    find_exits(scene, world->level);
    jump(scene);
    return scene;
}

void scene_destroy(Scene *scene) {
    if (scene) {
        free(scene->before.guards);
        free(scene->now.guards);
        free(scene);
    }
}

static Cues cue_if(bool happened, Cue cue) {
    return (Cues)happened << cue;
}

static Cues player_cues(const Moment *before, const Moment *now) {
    const Player *was = &before->player;
    const Player *is = &now->player;
    const bool ended = now->outcome != before->outcome;
    const bool took_key = now->keys_left < before->keys_left;
    return cue_if(is->dash_until > was->dash_until, CUE_DASH) |
           cue_if(now->tick < is->dash_until, CUE_DASH_TRAIL) |
           cue_if(is->health < was->health, CUE_HIT) | cue_if(took_key, CUE_KEY) |
           cue_if(took_key && now->keys_left == 0, CUE_EXIT_OPEN) |
           cue_if(now->shut != before->shut, CUE_DOOR) |
           cue_if(ended && now->outcome == OUTCOME_WON, CUE_WON) |
           cue_if(ended && now->outcome == OUTCOME_LOST, CUE_LOST);
}

static Cues guard_cues(const Guard *was, const Guard *is) {
    const Phase begun = is->phase != was->phase ? is->phase : PHASE_COUNT;
    return cue_if(is->state == STATE_CHASE && was->state != STATE_CHASE, CUE_SPOTTED) |
           cue_if(begun == PHASE_WINDUP, CUE_WINDUP) | cue_if(begun == PHASE_LUNGE, CUE_LUNGE) |
           cue_if(is->phase == PHASE_LUNGE, CUE_LUNGE_TRAIL) |
           cue_if(begun == PHASE_DAZED && was->phase == PHASE_LUNGE, CUE_BAITED) |
           cue_if(is->health < was->health && begun != PHASE_OUT, CUE_GUARD_HURT) |
           cue_if(begun == PHASE_OUT, CUE_GUARD_OUT) |
           cue_if(is->health > was->health, CUE_GUARD_HEALED);
}

static Cues show(Scene *scene, Cues cues, Vec from, Vec to) {
    for (Cue cue = 0; cues >> cue; cue++) {
        if (cues >> cue & 1) {
            effects_add(&scene->effects, cue, from, to);
        }
    }
    return cues;
}

static Cues show_changes(Scene *scene) {
    const Moment *before = &scene->before;
    const Moment *now = &scene->now;
    Cues cues = 0;
    for (int32_t i = 0; i < scene->world->guard_count; i++) {
        const Guard *was = &before->guards[i];
        const Guard *is = &now->guards[i];
        if (vec_within(is->at, now->player.at, EARSHOT)) {
            cues |= show(scene, guard_cues(was, is), was->at, is->at);
        }
    }
    return cues | show(scene, player_cues(before, now), before->player.at, now->player.at);
}

Cues scene_advance(Scene *scene, const World *world) {
    const int32_t ticks = world->tick - scene->now.tick;
    scene->world = world;
    if (ticks != 0 && ticks != 1) {
        jump(scene);
        return 0;
    }
    const Moment spare = scene->before;
    scene->before = scene->now;
    scene->now = spare;
    remember(&scene->now, world);

    scene->effects.clock++;
    slide_doors(scene, 1.0F / DOOR_SLIDE);
    scene->focus_before = scene->focus;
    const Vec player = world->player.at;
    const Vec eased =
        vec_add(scene->focus, vec_scale(vec_sub(player, scene->focus), 1, CAMERA_LAG));
    scene->focus = vec_towards(player, eased, CAMERA_LEASH);
    return ticks == 1 ? show_changes(scene) : 0;
}
