#include "replay/playback/playback.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/memory.h"
#include "os/file.h"
#include "replay/format/reader.h"
#include "replay/format/values.h"
#include "replay/format/writer.h"
#include "replay/playback/rerun.h"

enum {
    MAX_REPLAY_SIZE = 1024 * MEGABYTE,
    MAX_SCENARIO_TICKS = 60 * 60 * TICKS_PER_SECOND, // for one that has to be run first
    MAX_KEYFRAMES = 512,
    MAX_KEYFRAME_BYTES = 128 * MEGABYTE, // together, so crowds and long routes get fewer
    FIRST_INTERVAL = 16,
};

// All that it takes to read on from a tick.
typedef struct Keyframe {
    Prediction prediction;
    DecisionLog *logs;
    size_t offset;
    int64_t bytes; // roughly
} Keyframe;

// A place from which the replay is being read.
typedef struct Head {
    StateReader reader;
    DecisionLog *logs;
    size_t offset; // of its next line, which holds even if the text has moved
} Head;

struct Playback {
    char *name;
    Buffer own_text;
    const Buffer *text;
    Replay replay;
    Level *own_level;

    Head viewer; // at the tick last sought
    Head scout;  // at the last tick: it checks the replay, and leaves keyframes and marks behind
    Chronicle chronicle; // of what the scout has read

    int32_t last_tick;
    bool live, damaged;

    Keyframe keyframes[MAX_KEYFRAMES]; // in order, about `interval` ticks apart
    int32_t keyframe_count, interval;
    TimelineMark *marks;
    int32_t mark_count, mark_capacity;
};

static World *head_world(const Head *head) {
    return head->reader.prediction.world;
}

static void copy_logs(DecisionLog *to, const DecisionLog *from, const World *world) {
    memcpy(to, from, (size_t)world->guard_count * sizeof(DecisionLog));
}

static void keyframe_free(Keyframe *keyframe) {
    prediction_destroy(&keyframe->prediction);
    free(keyframe->logs);
}

// When there is no room for more keyframes, every other one goes and they come half as often.
static void thin_keyframes(Playback *playback) {
    const int32_t count = playback->keyframe_count;
    int64_t bytes = 0;
    for (int32_t i = 0; i < count; i++) {
        bytes += playback->keyframes[i].bytes;
    }
    if (count == MAX_KEYFRAMES || (count % 2 == 0 && bytes > MAX_KEYFRAME_BYTES)) {
        for (int32_t i = 0; i < count / 2; i++) {
            keyframe_free(&playback->keyframes[2 * i + 1]);
            playback->keyframes[i] = playback->keyframes[2 * i];
        }
        playback->keyframe_count /= 2;
        playback->interval *= 2;
    }
}

static int32_t keyframe_tick(const Keyframe *keyframe) {
    return keyframe->prediction.world->tick;
}

static void keyframe_set(Keyframe *keyframe, const Prediction *prediction, size_t offset) {
    prediction_copy(&keyframe->prediction, prediction);
    keyframe->offset = offset;
    keyframe->bytes = prediction_bytes(prediction) +
                      prediction->world->guard_count * (int64_t)sizeof(DecisionLog);
}

static void add_keyframe(Playback *playback) {
    const Head *scout = &playback->scout;
    const World *world = head_world(scout);
    thin_keyframes(playback);
    Keyframe *keyframe = &playback->keyframes[playback->keyframe_count++];
    keyframe->prediction = prediction_create(&playback->replay, world->level, world->seed);
    keyframe->logs = must_alloc(world->guard_count, sizeof(DecisionLog));
    keyframe_set(keyframe, &scout->reader.prediction, scout->offset);
    copy_logs(keyframe->logs, scout->logs, world);
}

// The last one at or before a tick.
static Keyframe *keyframe_for(Playback *playback, int32_t tick) {
    Keyframe *keyframe = &playback->keyframes[playback->keyframe_count - 1];
    while (keyframe_tick(keyframe) > tick) {
        keyframe--;
    }
    return keyframe;
}

static void head_jump(Head *head, const Keyframe *keyframe) {
    prediction_copy(&head->reader.prediction, &keyframe->prediction);
    copy_logs(head->logs, keyframe->logs, head_world(head));
    head->offset = keyframe->offset;
}

static void note_tick(Playback *playback) {
    const World *world = head_world(&playback->scout);
    const TickEvents *events = chronicle_advance(&playback->chronicle, world);
    for (int32_t i = 0; i < events->count; i++) {
        const TickEvent *event = &events->items[i];
        if (event->kind == TICK_STATE || event->kind == TICK_HIT || event->kind == TICK_HURT ||
            event->kind == TICK_KEY) {
            playback->marks = must_grow(playback->marks, &playback->mark_capacity,
                                        playback->mark_count + 1, sizeof(TimelineMark));
            playback->marks[playback->mark_count++] =
                (TimelineMark){event->tick, event->kind, event->guard, event->to};
        }
    }
    if (world->tick % playback->interval == 0) {
        add_keyframe(playback);
    }
}

static bool head_open(Head *head, const Replay *replay, const Level *level, Error *error) {
    const bool ok = state_reader_open(&head->reader, replay, level, error);
    head->logs = must_alloc(level->guard_count, sizeof(DecisionLog));
    head->offset = ok ? state_reader_tell(&head->reader) : 0;
    return ok;
}

static void head_resume(Playback *playback, Head *head) {
    playback->replay.source.bytes = buffer_span(playback->text, 0);
    state_reader_seek(&head->reader, head->offset);
}

static bool head_next(Head *head, Error *error) {
    if (!state_reader_next(&head->reader, error)) {
        return false;
    }
    head->offset = state_reader_tell(&head->reader);
    decisions_note(head->logs, head_world(head));
    return true;
}

static bool scout_to(Playback *playback, int32_t tick, Error *error) {
    while (!playback->damaged && playback->last_tick < tick) {
        playback->damaged = !head_next(&playback->scout, error);
        if (!playback->damaged) {
            playback->last_tick++;
            note_tick(playback);
        }
    }
    return !playback->damaged;
}

static bool start(Playback *playback, const Level *level, Error *error) {
    playback->interval = FIRST_INTERVAL;
    if (!head_open(&playback->viewer, &playback->replay, level, error) ||
        !head_open(&playback->scout, &playback->replay, level, error)) {
        return false;
    }
    playback->chronicle = chronicle_create(head_world(&playback->scout));
    note_tick(playback);
    return scout_to(playback, playback->replay.last_state, error);
}

static bool read_outline(Playback *playback, size_t size, Error *error) {
    const Span text = {buffer_span(playback->text, 0).at, size};
    replay_free(&playback->replay);
    return replay_read(&playback->replay, (Source){playback->name, text}, error);
}

// Adds the state that a scenario lacks to the playback's own copy of it.
static bool run_scenario(Playback *playback, Error *error) {
    const Replay *replay = &playback->replay;
    if (replay->end == NO_TICK || replay->end > MAX_SCENARIO_TICKS) {
        return error_at(error, playback->name, 0, "it holds no state to play, and %s",
                        replay->end == NO_TICK ? "has no 'end' line: it is cut short or unfinished"
                                               : "is over an hour long: bless it first");
    }
    Rerun rerun;
    const bool ok = rerun_open(&rerun, replay, error);
    if (ok) {
        Buffer state = {0};
        StateWriter writer = state_writer_start(&state, rerun.world);
        while (rerun_step(&rerun)) {
            state_writer_tick(&writer, &state);
        }
        state_writer_mark(&writer, &state);
        state_writer_free(&writer);
        buffer_add(&playback->own_text, "\n");
        buffer_add_span(&playback->own_text, buffer_span(&state, 0));
        buffer_free(&state);
    }
    rerun_close(&rerun);
    if (!ok || !read_outline(playback, playback->text->size, error)) {
        return false;
    }
    playback->replay.version = REPLAY_VERSION; // that of the state, whatever the first line says
    return true;
}

// Takes over the text.
static Playback *open_text(const char *name, Buffer text, Error *error) {
    Playback *playback = must_alloc(1, sizeof *playback);
    playback->name = span_copy(span_of(name));
    playback->own_text = text;
    playback->text = &playback->own_text;
    if (read_outline(playback, text.size, error) &&
        (playback->replay.last_state != NO_TICK || run_scenario(playback, error))) {
        playback->own_level = replay_level(&playback->replay, TUNED_TO_WATCH, error);
    }
    if (!playback->own_level || !start(playback, playback->own_level, error)) {
        playback_destroy(playback);
        return NULL;
    }
    return playback;
}

Playback *playback_open(const char *path, Error *error) {
    size_t size = 0;
    char *bytes = file_read(path, MAX_REPLAY_SIZE, &size, error);
    return bytes ? open_text(path, (Buffer){bytes, size, size + 1}, error) : NULL;
}

Playback *playback_open_memory(const char *name, const char *bytes, size_t size, Error *error) {
    Buffer text = {0};
    buffer_add_span(&text, (Span){bytes, size});
    return open_text(name, text, error);
}

// A game that breaks the format's ranges, as changed rules might, has a history up to that tick.
Playback *playback_follow(const Level *level, const Buffer *text, size_t opening) {
    Playback *playback = must_alloc(1, sizeof *playback);
    Error unused;
    playback->name = span_copy(span_of("this game"));
    playback->text = text;
    playback->live = true;
    if (read_outline(playback, opening, &unused)) {
        start(playback, level, &unused);
    }
    must_have(playback->keyframes[0].logs); // the recorder has just written tick 0, so it reads
    return playback;
}

void playback_extend(Playback *playback, int32_t last_tick) {
    Error unused;
    head_resume(playback, &playback->scout);
    scout_to(playback, last_tick, &unused);
}

static void forget_marks(Playback *playback, int32_t tick) {
    int32_t kept = 0;
    for (int32_t i = 0; i < playback->mark_count; i++) {
        playback->marks[kept] = playback->marks[i];
        kept += playback->marks[i].tick > tick;
    }
    playback->mark_count = kept;
}

void playback_forget(Playback *playback, const Prediction *start, size_t offset, size_t removed) {
    const int32_t tick = start->world->tick;
    Keyframe *keyframes = playback->keyframes, *first = keyframe_for(playback, tick);
    for (Keyframe *old = keyframes; old < first; old++) {
        keyframe_free(old);
    }
    playback->keyframe_count -= (int32_t)(first - keyframes);
    memmove(keyframes, first, (size_t)playback->keyframe_count * sizeof *first);
    keyframe_set(keyframes, start, offset); // its logs are a little out of date, which is harmless
    for (int32_t i = 1; i < playback->keyframe_count; i++) {
        keyframes[i].offset -= removed;
    }
    Head *const heads[] = {&playback->scout, &playback->viewer};
    for (int32_t i = 0; i < COUNT_OF(heads); i++) {
        if (head_world(heads[i])->tick <= tick) {
            head_jump(heads[i], keyframes);
        } else {
            heads[i]->offset -= removed;
        }
    }
    if (playback->last_tick < tick) {
        playback->last_tick = tick;
        chronicle_advance(&playback->chronicle, head_world(&playback->scout));
    }
    forget_marks(playback, tick);
}

void playback_destroy(Playback *playback) {
    if (!playback) {
        return;
    }
    for (int32_t i = 0; i < playback->keyframe_count; i++) {
        keyframe_free(&playback->keyframes[i]);
    }
    state_reader_close(&playback->viewer.reader);
    state_reader_close(&playback->scout.reader);
    free(playback->viewer.logs);
    free(playback->scout.logs);
    chronicle_destroy(&playback->chronicle);
    free(playback->marks);
    level_destroy(playback->own_level);
    replay_free(&playback->replay);
    buffer_free(&playback->own_text);
    free(playback->name);
    free(playback);
}

const World *playback_seek(Playback *playback, int32_t tick) {
    Head *viewer = &playback->viewer;
    const World *world = head_world(viewer);
    tick = int_clamp(tick, playback_first_tick(playback), playback->last_tick);

    if (world->tick != tick && world->tick != tick - 1) {
        const Keyframe *keyframe = keyframe_for(playback, tick);
        if (world->tick > tick || world->tick < keyframe_tick(keyframe)) {
            head_jump(viewer, keyframe);
        }
    }
    head_resume(playback, viewer);
    for (Error unused; world->tick < tick;) { // the scout has been this way
        head_next(viewer, &unused);
    }
    return world;
}

const World *playback_world(const Playback *playback) {
    return head_world(&playback->viewer);
}

const DecisionLog *playback_logs(const Playback *playback) {
    return playback->viewer.logs;
}

int32_t playback_first_tick(const Playback *playback) {
    return keyframe_tick(&playback->keyframes[0]);
}

int32_t playback_last_tick(const Playback *playback) {
    return playback->last_tick;
}

bool playback_cut_short(const Playback *playback) {
    return !playback->live && playback->replay.end == NO_TICK;
}

const TimelineMark *playback_marks(const Playback *playback, int32_t *count) {
    *count = playback->mark_count;
    return playback->marks;
}
