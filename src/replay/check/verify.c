#include "replay/check/verify.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "os/process.h"
#include "replay/format/reader.h"
#include "replay/format/values.h"
#include "replay/playback/playback.h"
#include "replay/playback/rerun.h"

// The rules hang if a second of play takes this long, and a second more for so many tiles times
// guards. That is many times what it takes for every guard to search the whole map. It is less
// than a hunt waits, so that a hang which a hunt has found is one here too.
enum { HANG_SECONDS = 3, SEARCHED_A_SECOND = 100000, LONGEST_LIMIT = 1000000 };

typedef struct Check {
    Verdict *verdict;
    VerifyOptions options;
    Rerun rerun;
    DecisionLog *logs;
    StateReader reader;
    bool comparing;

    // The expectations in the order in which they begin, so that a tick costs only those in force:
    // those from `first_open` up to `begun`. The earlier ones are settled, and the later ones wait.
    Expect **queue;
    int32_t first_open, begun;
} Check;

static bool next_difference(const Replay *replay, const World *now, const World *recorded,
                            Slot *slot) {
    while (slot_next_difference(now, recorded, slot)) {
        if (field_set_has(&replay->fields, *slot)) {
            return true;
        }
    }
    return false;
}

int32_t fields_not_held(const Replay *replay) {
    int32_t count = 0;
    for (EntityKind kind = 0; kind < ENTITY_KINDS; kind++) {
        for (int32_t i = 0; i < field_tables[kind].count; i++) {
            const Slot slot = {{kind, 0}, &field_tables[kind].fields[i]};
            count += !field_set_has(&replay->fields, slot);
        }
    }
    return count;
}

bool verdict_next_difference(const Verdict *verdict, Slot *slot) {
    return verdict->recorded &&
           next_difference(&verdict->replay, verdict->now, verdict->recorded, slot);
}

const TuningKey *verdict_next_changed_default(const Verdict *verdict, const TuningKey *key) {
    const Tuning today = tuning_defaults();
    const TuningKey *end = tuning_keys + TUNING_KEY_COUNT;
    const bool by_today = verdict->level && verdict->replay.tuned == TUNED_TODAY;
    for (key = key ? key + 1 : tuning_keys; by_today && key < end; key++) {
        const int32_t value = tuning_get(&today, key);
        if (value != tuning_get(&verdict->replay.defaults, key) &&
            value == tuning_get(&verdict->level->tuning, key)) {
            return key;
        }
    }
    return NULL;
}

static void keep_world(World **kept, const World *world) {
    *kept = *kept ? *kept : world_create(world->level, world->seed);
    world_copy(*kept, world);
}

static void keep_moment(Check *check, Entity subject) {
    Verdict *verdict = check->verdict;
    const World *world = check->rerun.world;
    keep_world(&verdict->now, world);
    memcpy(verdict->logs, check->logs, (size_t)world->guard_count * sizeof(DecisionLog));
    verdict->subject = subject;
}

static void compare_tick(Check *check) {
    Verdict *verdict = check->verdict;
    const World *now = check->rerun.world;
    if (!check->comparing || now->tick > verdict->replay.last_state) {
        return;
    }
    const bool read = now->tick == 0 ? state_reader_open(&check->reader, &verdict->replay,
                                                         now->level, &verdict->problem)
                                     : state_reader_next(&check->reader, &verdict->problem);
    const World *recorded = check->reader.prediction.world;
    Slot slot = {0};
    if (!read) {
        verdict->result = RESULT_BAD_FILE;
    } else if (next_difference(&verdict->replay, now, recorded, &slot)) {
        verdict->result = RESULT_DIFFERS;
        keep_moment(check, slot.entity);
        keep_world(&verdict->recorded, recorded);
    }
    check->comparing = verdict->result == RESULT_PASSED;
}

static int32_t first_tick(const Expect *expect) {
    return expect->demand == DEMAND_AT_END ? expect->to : expect->from;
}

static int by_first_tick(const void *left, const void *right) {
    const Expect *a = *(Expect *const *)left, *b = *(Expect *const *)right;
    return first_tick(a) != first_tick(b) ? first_tick(a) - first_tick(b) : (a > b) - (a < b);
}

static void queue_expects(Check *check) {
    const Verdict *verdict = check->verdict;
    check->queue = must_alloc(verdict->expect_count, sizeof(Expect *));
    for (int32_t i = 0; i < verdict->expect_count; i++) {
        check->queue[i] = &verdict->expects[i];
    }
    qsort(check->queue, (size_t)verdict->expect_count, sizeof(Expect *), by_first_tick);
}

static void check_expects(Check *check) {
    Verdict *verdict = check->verdict;
    const World *world = check->rerun.world;
    const bool last = rerun_is_over(&check->rerun);
    while (check->begun < verdict->expect_count &&
           (last || first_tick(check->queue[check->begun]) <= world->tick)) {
        check->begun++;
    }
    for (int32_t i = check->first_open; i < check->begun; i++) {
        Expect *expect = check->queue[i];
        if (!expect_observe(expect, world, last)) {
            verdict->unmet_count++;
            if (!verdict->now) {
                keep_moment(check, expect->entity);
            }
        }
        if (expect->settled) {
            check->queue[i] = check->queue[check->first_open];
            check->queue[check->first_open++] = expect;
        }
    }
}

// A replay that is cut short might have met its `expect` lines later, so its lines are not read.
static bool parse_expects(Verdict *verdict, const World *world) {
    const Replay *replay = &verdict->replay;
    verdict->expects = must_alloc(replay->expect_count, sizeof(Expect));
    for (int32_t i = 0; replay->end != NO_TICK && i < replay->expect_count; i++) {
        if (!expect_parse(&verdict->expects[verdict->expect_count++],
                          span_of(replay->expects[i].text), world, replay->end,
                          &verdict->problem)) {
            return error_locate(&verdict->problem, replay->source.name, replay->expects[i].number);
        }
    }
    return true;
}

// For a replay whose state, as far as it goes, is the same.
static Finding conclude(Verdict *verdict) {
    const Replay *replay = &verdict->replay;
    Error *problem = &verdict->problem;
    const bool has_state = replay->last_state != NO_TICK;
    if (replay->end == NO_TICK && has_state) {
        error_set(problem, "cut short after tick %d: there is no 'end' line", replay->last_state);
        return RESULT_CUT_SHORT;
    }
    if (replay->end == NO_TICK) {
        error_set(problem, "cut short or unfinished: there is no line such as 'end 600'");
        return RESULT_CUT_SHORT;
    }
    if (verdict->unmet_count > 0) {
        return RESULT_UNMET;
    }
    if (has_state && replay->last_state != verdict->ticks) {
        error_set(problem,
                  "its state ends at tick %d but the game at tick %d; if you moved "
                  "'end', bless it",
                  replay->last_state, verdict->ticks);
        return RESULT_CUT_SHORT;
    }
    if (!has_state && replay->expect_count == 0) {
        error_set(problem, "it has no state and no 'expect' line to check; bless it");
        return RESULT_CUT_SHORT;
    }
    return RESULT_PASSED;
}

static void renew_time_limit(const Check *check, int64_t tiles, int64_t guards) {
    const int64_t seconds = HANG_SECONDS + tiles * (guards + 1) / SEARCHED_A_SECOND;
    if (check->options.time_limit) {
        process_limit_time(seconds < LONGEST_LIMIT ? (int32_t)seconds : 0);
    }
}

static bool has_failed(const Verdict *verdict) {
    return verdict->replay.last_state == NO_TICK ? verdict->now : verdict->recorded;
}

// It goes on after a difference, to tell how the game ends and whether the scenario still makes
// its point.
static void run(Check *check) {
    Verdict *verdict = check->verdict;
    const World *world = check->rerun.world;
    check->logs = must_alloc(world->guard_count, sizeof(DecisionLog));
    verdict->logs = must_alloc(world->guard_count, sizeof(DecisionLog));
    verdict->result = RESULT_PASSED;
    verdict->ran = true;
    queue_expects(check);
    Coverage *coverage = check->options.coverage;
    Chronicle chronicle = chronicle_create(world);
    do {
        if (world->tick % TICKS_PER_SECOND == 0) {
            renew_time_limit(check, world->level->width * world->level->height, world->guard_count);
        }
        if (coverage) {
            coverage_note(coverage, world, chronicle_advance(&chronicle, world));
        }
        decisions_note(check->logs, world);
        compare_tick(check);
        check_expects(check);
    } while (!(check->options.stop_early && has_failed(verdict)) && rerun_step(&check->rerun));
    chronicle_destroy(&chronicle);
    verdict->ticks = world->tick;
    verdict->outcome = world->outcome;
    if (verdict->result == RESULT_PASSED) {
        verdict->result = conclude(verdict);
    }
}

static void open_frozen(Verdict *verdict, Source source) {
    Playback *playback = source.bytes.at
                             ? playback_open_memory(source.name, source.bytes.at, source.bytes.size,
                                                    &verdict->problem)
                             : playback_open(source.name, &verdict->problem);
    if (playback) {
        verdict->ticks = playback_last_tick(playback);
        verdict->result = playback_cut_short(playback) ? conclude(verdict) : RESULT_FROZEN;
    }
    playback_destroy(playback);
}

void verify(Verdict *verdict, Source source) {
    verify_with(verdict, source, (VerifyOptions){0});
}

void verify_with(Verdict *verdict, Source source, VerifyOptions options) {
    *verdict = (Verdict){.result = RESULT_BAD_FILE};
    Replay *replay = &verdict->replay;
    if (!replay_read(replay, source, &verdict->problem)) {
        return;
    }
    if (replay->frozen) {
        open_frozen(verdict, source);
        return;
    }
    if (replay->other_search) {
        error_at(&verdict->problem, source.name, 0,
                 "it cannot be checked: its guards' paths came from another program (--run); "
                 "watch still plays it");
        return;
    }
    replay->tuned = options.tuned;
    if (options.renew_map && replay->holds_map) {
        replay->holds_map = false;
        if (!replay_fetch_map(replay, &replay->map, &verdict->problem)) {
            return;
        }
    }
    Check check = {
        .verdict = verdict, .options = options, .comparing = replay->last_state != NO_TICK};
    renew_time_limit(&check, (int64_t)replay->map.size, 0);
    if (rerun_open(&check.rerun, replay, &verdict->problem) &&
        parse_expects(verdict, check.rerun.world)) {
        run(&check);
    }
    if (options.time_limit) {
        process_limit_time(0);
    }
    verdict->level = check.rerun.level; // the kept worlds need it
    check.rerun.level = NULL;
    state_reader_close(&check.reader);
    rerun_close(&check.rerun);
    free(check.logs);
    free(check.queue);
}

void verdict_free(Verdict *verdict) {
    for (int32_t i = 0; i < verdict->expect_count; i++) {
        expect_free(&verdict->expects[i]);
    }
    free(verdict->expects);
    free(verdict->logs);
    world_destroy(verdict->now);
    world_destroy(verdict->recorded);
    level_destroy(verdict->level);
    replay_free(&verdict->replay);
}
