#include "models.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/integer.h"
#include "base/random.h"
#include "beam.h"
#include "blind.h"
#include "formats/map/map.h"
#include "sim/guard/planner.h"

enum {
    TIME_LIMIT = 150 * TICKS_PER_SECOND,
    TICKS_PER_DELAY = 20,
    LONGEST_WAIT = 30 * TICKS_PER_SECOND,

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
    int32_t start;      // the tick of its first move
    int32_t lair_ticks; // that it has still to wait in its lair

    // The careful player's.
    Beam *beam;
    World *foreseen;
    uint64_t dice;
    Input held, move, next_move;
    int32_t move_at, next_move_at; // when its fingers will really make them
    int32_t least_ticks, progress_at;
} Gamer;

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
    return run.minded + int_max(unmade, 0);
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

static Input (*const blind_models[MODEL_CAREFUL])(Compass *, const World *) = {
    dasher, dodger, thrower, masher, brawler};

static Input next_input(const Trial *trial, Gamer *gamer) {
    const World *world = gamer->world;
    if (world->tick < gamer->start) {
        return 0;
    }
    if (gamer->lair_ticks > 0) {
        gamer->lair_ticks -= tile_equal(world_to_tile(world->player.at), *trial->lair);
        return lurk(gamer->compass, world, *trial->lair);
    }
    return trial->model == MODEL_CAREFUL ? careful(gamer)
                                         : blind_models[trial->model](gamer->compass, world);
}

static void play(const Trial *trial, Gamer *gamer, Score *score) {
    World *world = gamer->world;
    Chronicle chronicle = chronicle_create(world);
    Tally tally = {0};
    while (world->outcome == OUTCOME_RUNNING && world->tick < gamer->start + TIME_LIMIT) {
        world_step(world, next_input(trial, gamer), gamer->planner);
        const TickEvents *events = chronicle_advance(&chronicle, world);
        tally_add(&tally, world, events);
        for (int32_t i = 0; i < events->count; i++) {
            const TickEvent *event = &events->items[i];
            score->chases += event->kind == TICK_STATE && event->to == STATE_CHASE;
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

// Each set of starts has seeds of its own, and delays that fall between those of the others.
static void set_start(Gamer *gamer, const Level *level, const Trial *trial, int32_t start) {
    const uint32_t seed = (uint32_t)((trial->starts + 1) * STARTS + start + 1);
    const int32_t offset = (TICKS_PER_DELAY / 2 + 7 * trial->starts) % TICKS_PER_DELAY;
    gamer->world = world_create(level, seed);
    gamer->dice = seed;
    // Under an alarm the guards set off at once, and a long wait would be the end of the game.
    gamer->start = level->tuning.alarm ? start : start * TICKS_PER_DELAY + offset;
    gamer->lair_ticks = trial->lair ? 1 + (int32_t)(random_next(&gamer->dice) % LONGEST_WAIT) : 0;
}

Score model_score(const Level *level, Trial trial) {
    Score score = {0};
    Compass *compass = compass_create(level);
    Gamer fresh = {.planner = planner_create(level),
                   .compass = compass,
                   .beam = beam_create(level, compass, CAREFUL_WIDTH, CAREFUL_MOVES),
                   .foreseen = world_create(level, 1),
                   .least_ticks = INT32_MAX};
    for (int32_t game = 0; game < trial.games; game++) {
        Gamer gamer = fresh;
        set_start(&gamer, level, &trial, game * STARTS / trial.games);
        play(&trial, &gamer, &score);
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
