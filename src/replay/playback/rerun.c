#include "replay/playback/rerun.h"

#include "replay/format/values.h"
#include "sim/guard/planner.h"

// replay_read() has already checked these lines.
static void read_next_input(Rerun *rerun) {
    Error unused;
    if (rerun->inputs_left-- <= 0 || !stream_next_of(&rerun->stream, LINE_INPUT) ||
        !input_change_parse(rerun->stream.text, &rerun->next, &unused)) {
        rerun->next.tick = NO_TICK;
    }
}

int32_t rerun_end(const Replay *replay) {
    return replay->end != NO_TICK ? replay->end : replay->last_state + MAX_QUIET_TICKS;
}

bool rerun_open(Rerun *rerun, const Replay *replay, Error *error) {
    *rerun = (Rerun){
        .level = replay_level(replay, replay->tuned, error),
        .end = rerun_end(replay),
        .inputs_left = replay->input_count,
    };
    if (!rerun->level || !stream_open(&rerun->stream, replay->source, error)) {
        return false;
    }
    rerun->world = world_create(rerun->level, replay->seed);
    rerun->planner = planner_create(rerun->level);
    read_next_input(rerun);
    return true;
}

void rerun_close(Rerun *rerun) {
    stream_close(&rerun->stream);
    planner_destroy(rerun->planner);
    world_destroy(rerun->world);
    level_destroy(rerun->level);
    *rerun = (Rerun){0};
}

bool rerun_is_over(const Rerun *rerun) {
    return rerun->world->tick >= rerun->end || rerun->world->outcome != OUTCOME_RUNNING;
}

Input rerun_input(Rerun *rerun) {
    if (rerun->next.tick == rerun->world->tick) {
        rerun->held = rerun->next.input;
        read_next_input(rerun);
    }
    return rerun->held;
}

bool rerun_step(Rerun *rerun) {
    if (rerun_is_over(rerun)) {
        return false;
    }
    world_step(rerun->world, rerun_input(rerun), rerun->planner);
    return true;
}
