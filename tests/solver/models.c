#include "models.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "beam.h"
#include "formats/map/map.h"
#include "sim/body.h"
#include "sim/guard/planner.h"

enum {
    TIME_LIMIT = 150 * TICKS_PER_SECOND,
    TICKS_PER_DELAY = 20,
    REACTION_TICKS = 12,

    CAREFUL_WIDTH = 10,
    CAREFUL_MOVES = 8,
    MAX_MISTIMING = 5,
    THROW_WIDTH = 3,
    THROW_EVERY = 3 * MOVE_TICKS,
    THROW_SETBACK = 4 * MOVE_TICKS,  // before it thinks of the decoy
    THROW_GAIN = 20,                 // in ticks, to be worth the decoy
    PATIENCE = 4 * TICKS_PER_SECOND, // with no progress, before it minds being seen half as much
};

typedef struct Gamer {
    World *world;
    Planner *planner;
    Compass *compass;
    int32_t start; // the tick of its first move

    // The careful player's.
    Beam *beam;
    World *foreseen;
    uint64_t dice;
    Input held, move, next_move;
    int32_t move_at, next_move_at; // when its fingers will really make them
    int32_t least_ticks, progress_at;
} Gamer;

// ---- The blind players ----

// The nearest of the eight directions, or none for an offset that is hardly any.
static Input keys_along(Vec way) {
    const int32_t longer = abs(way.x) > abs(way.y) ? abs(way.x) : abs(way.y);
    const int32_t slack = longer * 2 / 5 > TILE_UNITS / 10 ? longer * 2 / 5 : TILE_UNITS / 10;
    return (Input)((way.x > slack) * INPUT_RIGHT | (way.x < -slack) * INPUT_LEFT |
                   (way.y > slack) * INPUT_DOWN | (way.y < -slack) * INPUT_UP);
}

// Follows the compass, and dashes into a key carrier when it can be hurt.
static Input walk(Gamer *gamer) {
    const World *world = gamer->world;
    const Vec at = world->player.at;
    const Bearing bearing = compass_read(gamer->compass, world, at);
    if (bearing.key != NOBODY && world->keys[bearing.key].carrier != NOBODY) {
        const Guard *carrier = &world->guards[world->keys[bearing.key].carrier];
        if (vec_within(at, carrier->at, 2 * TILE_UNITS) && world->tick >= carrier->hurt_until &&
            world->tick >= world->player.dash_ready_at &&
            line_clear(world, at, carrier->at, FOR_FEET)) {
            return keys_along(vec_sub(carrier->at, at)) | INPUT_DASH;
        }
    }
    return keys_along(vec_sub(tile_to_world(bearing.next), at));
}

// It dashes whenever that gains a good part of the dash's length.
static Input dasher(Gamer *gamer) {
    const World *world = gamer->world;
    const Tuning *tuning = &world->level->tuning;
    const Input keys = walk(gamer);
    const Vec at = world->player.at, way = vec_scale(input_direction(keys), TILE_UNITS, 1);
    if (!keys || world->tick < world->player.dash_ready_at) {
        return keys;
    }
    const Vec end = body_reach(&(Obstacles){world->level, world->shut, FOR_FEET}, at,
                               vec_add(at, vec_resize(way, tuning->dash_distance)));
    const int32_t gain = compass_read(gamer->compass, world, at).ticks -
                         compass_read(gamer->compass, world, end).ticks;
    return 3 * gain * tuning->player_speed > 2 * tuning->dash_distance ? keys | INPUT_DASH : keys;
}

static bool is_in_lane(const Guard *guard, Vec at) {
    return segment_within(guard->at, guard->lunge_end, at, TOUCH_RANGE + TILE_UNITS / 4);
}

// Out of the lane by the nearer side, unless a wall is in the way.
static Input sidestep(const World *world, const Guard *guard) {
    const Vec at = world->player.at, lane = vec_sub(guard->lunge_end, guard->at);
    const int32_t side = vec_cross(lane, vec_sub(at, guard->at)) < 0 ? -1 : 1;
    const Vec aside = vec_resize((Vec){-lane.y * side, lane.x * side}, TILE_UNITS);
    const Obstacles ground = {world->level, world->shut, FOR_FEET};
    const Vec end = body_reach(&ground, at, vec_add(at, aside));
    const bool gets_clear = !segment_within(guard->at, guard->lunge_end, end, TOUCH_RANGE);
    return keys_along(gets_clear ? aside : vec_scale(aside, -1, 1));
}

static Input dodger(Gamer *gamer) {
    const World *world = gamer->world;
    const int32_t warning = world->level->tuning.windup_ticks - REACTION_TICKS;
    for (const Guard *guard = world->guards; guard < world->guards + world->guard_count; guard++) {
        const bool noticed =
            guard->phase == PHASE_LUNGE ||
            (guard->phase == PHASE_WINDUP && guard->phase_until - world->tick <= warning);
        if (noticed && is_in_lane(guard, world->player.at)) {
            return sidestep(world, guard);
        }
    }
    return walk(gamer);
}

static Input thrower(Gamer *gamer) {
    const World *world = gamer->world;
    const bool ready = world->level->tuning.decoy_ticks > 0 && world->tick >= world->decoy.ready_at;
    for (int32_t i = 0; ready && i < world->guard_count; i++) {
        if (world->guards[i].sees) {
            const Vec way = vec_sub(world->guards[i].at, world->player.at);
            return keys_along((Vec){-way.y, way.x}) | INPUT_DECOY;
        }
    }
    return walk(gamer);
}

// ---- The careful player ----

// The longer it gets nowhere, the more it risks.
static Taste careful_taste(Gamer *gamer) {
    const World *world = gamer->world;
    const int32_t ticks = compass_read(gamer->compass, world, world->player.at).ticks;
    if (ticks < gamer->least_ticks) {
        gamer->least_ticks = ticks;
        gamer->progress_at = world->tick;
    }
    const int32_t haste = 1 + (world->tick - gamer->progress_at) / PATIENCE;
    return (Taste){.hit = 1000, .seen = 24 / haste, .chase = 60 / haste, .close = 60, .dash = 30};
}

// A throw pays only some moves later, so each direction gets a small search of its own.
static Input best_throw(Gamer *gamer, Quest quest, int32_t to_beat) {
    Input best = 0;
    quest.width = THROW_WIDTH;
    for (int32_t way = 0; way < WAYS; way++) {
        quest.first = way_keys[way] | INPUT_DECOY;
        const int32_t score = beam_search(gamer->beam, gamer->foreseen, &quest).score;
        if (score < to_beat) {
            to_beat = score;
            best = quest.first;
        }
    }
    return best;
}

// The ticks that guards cost a run, which began with `ticks` left to play.
static int32_t setback(Run run, int32_t ticks) {
    const int32_t unmade = CAREFUL_MOVES * MOVE_TICKS - (ticks - (run.score - run.minded));
    return run.minded + (unmade > 0 ? unmade : 0);
}

// Chooses the move after the one that it is about to make. With no guard about, a beam of one does.
static Input choose(Gamer *gamer) {
    World *world = gamer->foreseen;
    world_copy(world, gamer->world);
    for (int32_t i = 0; i < MOVE_TICKS; i++) {
        world_step(world, gamer->move, gamer->planner);
    }
    Quest quest = {.width = 1, .moves = CAREFUL_MOVES, .taste = careful_taste(gamer)};
    Run run = beam_search(gamer->beam, world, &quest);
    const int32_t ticks = compass_read(gamer->compass, world, world->player.at).ticks;
    if (setback(run, ticks) > MOVE_TICKS) {
        quest.width = CAREFUL_WIDTH;
        run = beam_search(gamer->beam, world, &quest);
    }
    const Input move = run.count > 0 ? run.moves[0] : gamer->move;
    const bool may_throw =
        setback(run, ticks) > THROW_SETBACK && world->level->tuning.decoy_ticks > 0 &&
        world->tick >= world->decoy.ready_at && (world->tick - gamer->start) % THROW_EVERY == 0;
    const Input throw = may_throw ? best_throw(gamer, quest, run.score - THROW_GAIN) : 0;
    return throw ? throw : move;
}

static Input careful(Gamer *gamer) {
    const int32_t now = gamer->world->tick;
    if ((now - gamer->start) % MOVE_TICKS == 0) {
        gamer->move = gamer->next_move;
        gamer->move_at = gamer->next_move_at;
        gamer->next_move = choose(gamer);
        gamer->next_move_at = now + MOVE_TICKS - MAX_MISTIMING +
                              (int32_t)(random_next(&gamer->dice) % (2 * MAX_MISTIMING + 1));
    }
    gamer->held = now >= gamer->next_move_at ? gamer->next_move
                  : now >= gamer->move_at    ? gamer->move
                                             : gamer->held;
    return gamer->held;
}

// ---- Playing ----

static Input (*const models[MODEL_COUNT])(Gamer *) = {dasher, dodger, thrower, careful};

static void play(Model model, Gamer *gamer, Score *score) {
    World *world = gamer->world;
    Chronicle chronicle = chronicle_create(world);
    Tally tally = {0};
    while (world->outcome == OUTCOME_RUNNING && world->tick < gamer->start + TIME_LIMIT) {
        world_step(world, world->tick < gamer->start ? 0 : models[model](gamer), gamer->planner);
        const TickEvents *events = chronicle_advance(&chronicle, world);
        tally_add(&tally, world, events);
        for (const TickEvent *at = events->items; at < events->items + events->count; at++) {
            score->chases += at->kind == TICK_STATE && at->to == STATE_CHASE;
        }
    }
    score->games++;
    score->gone_cold += tally.counts[FEAT_SHAKE_OFF];
    if (world->outcome == OUTCOME_WON) {
        score->wins++;
        score->win_ticks += world->tick - gamer->start;
        score->within_par += world->tick - gamer->start <= world->level->par_ticks;
        score->challenges += challenge_met(&world->level->mission.challenge, &tally);
    }
    chronicle_destroy(&chronicle);
}

Score model_score(Model model, const Level *level, int32_t games) {
    Score score = {0};
    Compass *compass = compass_create(level);
    Gamer fresh = {.planner = planner_create(level),
                   .compass = compass,
                   .beam = beam_create(level, compass, CAREFUL_WIDTH, CAREFUL_MOVES),
                   .foreseen = world_create(level, 1),
                   .least_ticks = INT32_MAX};
    for (int32_t game = 0; game < games; game++) {
        const int32_t delay = game * START_DELAYS / games;
        Gamer gamer = fresh;
        gamer.world = world_create(level, (uint32_t)delay + 1);
        gamer.dice = (uint64_t)delay + 1;
        // Under an alarm the guards set off at once, and a long wait would be the end of the game.
        gamer.start = level->tuning.alarm ? delay : delay * TICKS_PER_DELAY;
        play(model, &gamer, &score);
        world_destroy(gamer.world);
    }
    world_destroy(fresh.foreseen);
    beam_destroy(fresh.beam);
    planner_destroy(fresh.planner);
    compass_destroy(compass);
    return score;
}

Level *level_for_models(const char *name, const char *set) {
    const Tuning defaults = tuning_defaults();
    MapSource source = {0};
    Error error;
    if (set) {
        map_source_add_set(&source, set);
    }
    Level *level = map_source_read(&source, name, &error)
                       ? map_parse_game(&source, &defaults, 1, &error)
                       : NULL;
    map_source_free(&source);
    if (!level) {
        fprintf(stderr, "%s\n", error.text);
        exit(2);
    }
    int32_t keys = level->key_count;
    for (int32_t i = 0; i < level->guard_count; i++) {
        keys += level->guards[i].has_key;
    }
    if (keys > MAX_COMPASS_KEYS) {
        fprintf(stderr, "%s: the models can take at most %d keys\n", name, MAX_COMPASS_KEYS);
        exit(2);
    }
    return level;
}
