#include "app/sketch/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

// Only strokes down the whole of a vast map come near this. The oldest steps then go.
enum { MOST_BYTES = 256 << 20 };

static void drop_from(History *history, int32_t first) {
    while (history->count > first) {
        buffer_free(&history->patches[--history->count].bytes);
    }
}

static void drop_oldest(History *history) {
    size_t bytes = 0;
    for (int32_t i = 0; i < history->count; i++) {
        bytes += history->patches[i].bytes.size;
    }
    while (bytes > MOST_BYTES && history->count > 1) {
        bytes -= history->patches[0].bytes.size;
        buffer_free(&history->patches[0].bytes);
        history->applied = --history->count;
        history->saved_at--;
        memmove(history->patches, history->patches + 1, (size_t)history->count * sizeof(Patch));
    }
}

void history_add(History *history, Span before, Span after) {
    const size_t shorter = before.size < after.size ? before.size : after.size;
    size_t head = 0;
    size_t tail = 0;
    while (head < shorter && before.at[head] == after.at[head]) {
        head++;
    }
    while (head + tail < shorter &&
           before.at[before.size - 1 - tail] == after.at[after.size - 1 - tail]) {
        tail++;
    }
    if (head == before.size && head == after.size) {
        return;
    }
    Patch patch = {.at = head, .size = after.size - head - tail};
    buffer_add_span(&patch.bytes, (Span){before.at + head, before.size - head - tail});

    drop_from(history, history->applied);
    history->saved_at = history->saved_at > history->applied ? -1 : history->saved_at;
    history->patches =
        must_grow(history->patches, &history->capacity, history->count + 1, sizeof patch);
    history->patches[history->count] = patch;
    history->applied = ++history->count;
    drop_oldest(history);
}

bool history_step(History *history, int32_t way, Span text, Buffer *changed) {
    const int32_t index = history->applied - (way < 0);
    if (index < 0 || index >= history->count) {
        return false;
    }
    Patch *patch = &history->patches[index];
    buffer_add_span(changed, (Span){text.at, patch->at});
    buffer_add_span(changed, buffer_span(&patch->bytes, 0));
    buffer_add_span(changed, span_skip(text, patch->at + patch->size));

    const Span replaced = {text.at + patch->at, patch->size};
    patch->size = patch->bytes.size;
    patch->bytes.size = 0;
    buffer_add_span(&patch->bytes, replaced);
    history->applied += way;
    return true;
}

void history_free(History *history) {
    drop_from(history, 0);
    free(history->patches);
    *history = (History){0};
}
