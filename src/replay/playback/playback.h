// Any tick of a replay, from its recorded state alone: no rules are run.
//
// A whole file is checked when it is opened, so seeking cannot fail, and every enum, index, tile
// and position in the worlds that it gives is in range.
#pragma once

#include "base/buffer.h"
#include "replay/format/prediction.h"
#include "sim/decisions.h"

typedef struct Playback Playback;

// Both return NULL for a damaged replay. One that was cut short opens, up to its last whole tick.
// A scenario that holds no state yet is run by today's rules. `name` is for messages.
Playback *playback_open(const char *path, Error *error);
Playback *playback_open_memory(const char *name, const char *bytes, size_t size, Error *error);

// Takes NULL.
void playback_destroy(Playback *playback);

// Moves to a tick, held between the first and the last, and returns the world there. That is always
// the same World object, and its level lasts as long as the playback. Going on by one tick is
// cheapest, so to draw between two ticks world_copy() the first and then seek to the second.
const World *playback_seek(Playback *playback, int32_t tick);

// The world, and a log for each guard, at the tick last sought; at first that is tick 0.
const World *playback_world(const Playback *playback);
const DecisionLog *playback_logs(const Playback *playback);

// The first is 0, except in the history of a very long game.
int32_t playback_first_tick(const Playback *playback);
int32_t playback_last_tick(const Playback *playback);

// Whether the replay lacks its end marker. A game that is still being recorded does not count.
bool playback_cut_short(const Playback *playback);

// Something to show on a timeline.
typedef struct TimelineMark {
    int32_t tick;
    TickEventKind kind; // TICK_STATE, TICK_HURT, TICK_HIT or TICK_KEY
    int32_t guard;      // or NOBODY
    GuardState state;   // that guard's state after the tick
} TimelineMark;

// The marks of the whole replay, in order of tick.
const TimelineMark *playback_marks(const Playback *playback, int32_t *count);

// For the recorder: follows a game on `level` as it is written down. `text` must outlive the
// playback, and its first `opening` bytes end with tick 0. Extend it when the text has reached a
// later tick.
Playback *playback_follow(const Level *level, const Buffer *text, size_t opening);
void playback_extend(Playback *playback, int32_t last_tick);

// Makes `start` the first tick. The `removed` bytes of text that led up to it are gone, and what
// follows it is now at `offset`.
void playback_forget(Playback *playback, const Prediction *start, size_t offset, size_t removed);
