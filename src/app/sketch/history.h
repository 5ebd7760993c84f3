// Undo and redo for a text. Each step keeps only the bytes between its first change and its last.
#pragma once

#include "base/buffer.h"

// Puts `bytes` in the place of `size` bytes at `at`. Doing so turns it into its own reverse.
typedef struct Patch {
    size_t at, size;
    Buffer bytes;
} Patch;

// All zeros has no steps.
typedef struct History {
    Patch *patches; // those from `applied` on have been undone
    int32_t count, capacity, applied;
    int32_t saved_at; // `applied` at the last save, or below 0 if no step leads back there
} History;

// Notes a change as one step, and drops the steps that were undone.
void history_add(History *history, Span before, Span after);

// Undoes a step if `way` is -1 and redoes one if it is 1, from `text` into `changed`. Returns false
// if there is no such step.
bool history_step(History *history, int32_t way, Span text, Buffer *changed);

void history_free(History *history);
