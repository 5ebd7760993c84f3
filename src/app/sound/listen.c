#include "app/sound/listen.h"

// Distances are in tiles.
static const float EARSHOT = 32, FOOTSTEP_RANGE = 12, FULLY_PANNED = 9;
enum { SLOW_STRIDE = 28, QUICK_STRIDE = 14, RELIEF_TICKS = 4 * TICKS_PER_SECOND };

static float tiles_away(const World *world, Vec at) {
    return (float)vec_length(vec_sub(at, world->player.at)) / (float)TILE_UNITS;
}

static void play_at(Sound *sound, int32_t which, const World *world, Vec at, float range) {
    const float nearness = 1 - tiles_away(world, at) / range;
    const float across = (float)(at.x - world->player.at.x) / (float)TILE_UNITS;
    if (nearness > 0) {
        sound_play(sound, which, nearness, clamp(across / FULLY_PANNED, -0.9F, 0.9F));
    }
}

// Of several events with one sound, the nearest is heard.
static void play_events(Sound *sound, const World *world, const TickEvents *events) {
    const TickEvent *nearest[CUE_COUNT] = {0};
    for (const TickEvent *event = events->items; event < events->items + events->count; event++) {
        const Cues cues = event_cues(event);
        for (Cue cue = 0; cues >> cue; cue++) {
            if (cues >> cue & 1 && (!nearest[cue] || tiles_away(world, event->at) <
                                                         tiles_away(world, nearest[cue]->at))) {
                nearest[cue] = event;
            }
        }
    }
    if (nearest[CUE_HEARD]) { // a patrol also notices what it hears, and this cue is for sight
        nearest[CUE_NOTICED] = NULL;
    }
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        if (nearest[cue]) {
            play_at(sound, (int32_t)cue, world, nearest[cue]->at, EARSHOT);
        }
    }
}

// Each guard is out of step with the next, so that two can be told from one.
static void play_footsteps(Sound *sound, const World *before, const World *world) {
    for (int32_t i = 0; i < world->guard_count; i++) {
        const Guard *guard = &world->guards[i];
        const int32_t stride = guard->state == STATE_PATROL ? SLOW_STRIDE : QUICK_STRIDE;
        if ((world->tick + 11 * i) % stride == 0 && !vec_equal(guard->at, before->guards[i].at)) {
            play_at(sound, SOUND_GUARD_STEP, world, guard->at, FOOTSTEP_RANGE);
        }
    }
    if (world->tick % QUICK_STRIDE == 0 && !vec_equal(world->player.at, before->player.at)) {
        sound_play(sound, SOUND_STEP, 1, 0);
    }
}

void listen_to_scene(Sound *sound, const Scene *scene) {
    if (scene->events.count > 0) {
        play_events(sound, scene->world, &scene->events);
    }
    play_footsteps(sound, scene->before, scene->world);
}

static Mood mood_of_guard(const World *world, const Guard *guard) {
    const bool searches = guard->phase == PHASE_GLANCING || guard->phase == PHASE_GUESSING ||
                          guard->phase == PHASE_LOOKING;
    if (guard->state == STATE_CHASE && !searches) {
        return MOOD_CHASE;
    }
    if (searches || guard->phase == PHASE_NOTICING || guard->phase == PHASE_CHECKING) {
        return MOOD_SUSPICION;
    }
    const bool gave_up = guard->why == WHY_TRAIL_COLD;
    return gave_up && world->tick - guard->state_since < RELIEF_TICKS ? MOOD_RELIEF : MOOD_CALM;
}

Tune tune_of(const World *world) {
    static const int32_t keys[SCENERY_COUNT] = {0, 3, -2, -4, 1, 5};
    Tune tune = {MOOD_CALM, keys[world->level->mission.look]};
    for (const Guard *guard = world->guards; guard < world->guards + world->guard_count; guard++) {
        const Mood mood = guard->phase == PHASE_OUT ? MOOD_CALM : mood_of_guard(world, guard);
        if (mood > tune.mood && tiles_away(world, guard->at) < EARSHOT) {
            tune.mood = mood;
        }
    }
    if (world->outcome != OUTCOME_RUNNING) {
        tune.mood = world->outcome == OUTCOME_WON ? MOOD_RELIEF : MOOD_SILENT;
    }
    return tune;
}
