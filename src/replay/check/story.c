#include "replay/check/story.h"

#include <stdlib.h>

#include "base/memory.h"
#include "replay/format/reader.h"
#include "replay/format/values.h"
#include "replay/playback/rerun.h"
#include "sim/events.h"
#include "sim/names.h"

typedef struct Turn {
    int32_t tick;
    GuardState state;
} Turn;

// One guard's states, from the one that it starts in.
typedef struct Career {
    Turn *turns;
    int32_t count, capacity;
} Career;

typedef struct Story {
    Chronicle chronicle;
    Outcome outcome;
    int32_t guard_count;
    int32_t hits, keys;
    Career *careers;
} Story;

static void add_turn(Career *career, Turn turn) {
    career->turns = must_grow(career->turns, &career->capacity, career->count + 1, sizeof turn);
    career->turns[career->count++] = turn;
}

static Story story_start(const World *world) {
    Story story = {.chronicle = chronicle_create(world),
                   .guard_count = world->guard_count,
                   .careers = must_alloc(world->guard_count, sizeof(Career))};
    for (int32_t i = 0; i < world->guard_count; i++) {
        add_turn(&story.careers[i], (Turn){0, world->guards[i].state});
    }
    return story;
}

static void story_note(Story *story, const World *world) {
    const TickEvents *events = chronicle_advance(&story->chronicle, world);
    for (int32_t i = 0; i < events->count; i++) {
        const TickEvent *event = &events->items[i];
        story->hits += event->kind == TICK_HIT;
        story->keys += event->kind == TICK_KEY;
        if (event->kind == TICK_STATE) {
            add_turn(&story->careers[event->guard], (Turn){event->tick, event->to});
        }
    }
    story->outcome = world->outcome;
}

static void story_free(Story *story) {
    for (int32_t i = 0; i < story->guard_count; i++) {
        free(story->careers[i].turns);
    }
    free(story->careers);
    chronicle_destroy(&story->chronicle);
}

static bool tell_recorded(Story *story, const Replay *replay, const Level *level, Error *error) {
    StateReader reader;
    bool ok = state_reader_open(&reader, replay, level, error);
    const World *world = reader.prediction.world;
    if (ok) {
        *story = story_start(world);
    }
    while (ok && world->tick < replay->last_state && (ok = state_reader_next(&reader, error))) {
        story_note(story, world);
    }
    state_reader_close(&reader);
    return ok;
}

static void tell_rerun(Story *story, Rerun *rerun, const Replay *replay) {
    *story = story_start(rerun->world);
    rerun->end = replay->end == NO_TICK ? replay->last_state : replay->end;
    while (rerun_step(rerun)) {
        story_note(story, rerun->world);
    }
}

static void start_item(Buffer *out, size_t start) {
    buffer_add(out, out->size > start ? "; " : "");
}

static void write_turn(Buffer *out, const Career *career, int32_t index) {
    if (index < career->count) {
        buffer_printf(out, "%s on tick %d", guard_states[career->turns[index].state].name,
                      career->turns[index].tick);
    } else {
        buffer_add(out, "no change");
    }
}

// The index of the first turn in which two careers differ, or -1.
static int32_t parting(const Career *a, const Career *b) {
    int32_t i = 0;
    while (i < a->count && i < b->count && a->turns[i].state == b->turns[i].state) {
        i++;
    }
    return i < a->count || i < b->count ? i : -1;
}

static void write_careers(Buffer *out, size_t start, const Story *recorded, const Story *now) {
    int32_t changed = 0;
    for (int32_t i = 0; i < now->guard_count; i++) {
        const int32_t turn = parting(&recorded->careers[i], &now->careers[i]);
        if (turn >= 0 && changed++ == 0) {
            start_item(out, start);
            buffer_printf(out, "guard %d after %s: recorded ", i,
                          turn > 0 ? guard_states[now->careers[i].turns[turn - 1].state].name
                                   : "start");
            write_turn(out, &recorded->careers[i], turn);
            buffer_add(out, ", now ");
            write_turn(out, &now->careers[i], turn);
        }
    }
    if (changed > 1) {
        buffer_printf(out, "; the states of %d more guard%s", changed - 1, changed > 2 ? "s" : "");
    }
}

static void write_count(Buffer *out, size_t start, const char *what, int32_t recorded,
                        int32_t now) {
    if (recorded != now) {
        start_item(out, start);
        buffer_printf(out, "%s: recorded %d, now %d", what, recorded, now);
    }
}

static void write_changes(Buffer *out, const Story *recorded, const Story *now) {
    const size_t start = out->size;
    if (recorded->outcome != now->outcome) {
        buffer_printf(out, "outcome: recorded %s, now %s", outcome_names[recorded->outcome],
                      outcome_names[now->outcome]);
    }
    write_count(out, start, "hits", recorded->hits, now->hits);
    write_count(out, start, "keys", recorded->keys, now->keys);
    write_careers(out, start, recorded, now);
}

void story_compare(Buffer *out, const Replay *replay) {
    Story recorded = {0}, now = {0};
    Rerun rerun;
    Error error;
    if (rerun_open(&rerun, replay, &error) &&
        tell_recorded(&recorded, replay, rerun.level, &error)) {
        tell_rerun(&now, &rerun, replay);
        write_changes(out, &recorded, &now);
    } else {
        buffer_printf(out, "the recorded one cannot be read (%s)", error.text);
    }
    story_free(&recorded);
    story_free(&now);
    rerun_close(&rerun);
}
