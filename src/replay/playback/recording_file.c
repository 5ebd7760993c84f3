#include "replay/playback/recording_file.h"

#include <inttypes.h>
#include <string.h>

#include "replay/format/replay.h"
#include "replay/format/values.h"

#define SUM_LINE "# checksum %08" PRIx32

uint32_t recording_sum(uint32_t sum, Span text) {
    for (size_t i = 0; i < text.size; i++) {
        sum = sum * 33 + (uint8_t)text.at[i];
    }
    return sum;
}

void recording_write_end(Buffer *out, uint32_t sum, int32_t tick) {
    buffer_printf(out, SUM_LINE "\n%s %d\n", sum, keyword_names[KEYWORD_END], tick);
}

// Whether it ends with a true checksum and its own last tick. Format 1 and a recording that was cut
// short have no checksum, so they cannot be told from a typed scenario that has been blessed.
static bool is_sealed(const Replay *replay) {
    char line[32];
    Stream stream;
    Error unused;
    uint32_t sum = 0;
    int32_t matched = 0; // of the two last lines
    const bool opened = stream_open(&stream, replay->source, &unused);
    while (opened && stream_next(&stream)) {
        const Span raw = stream.lines.raw;
        if (matched == 1) {
            snprintf(line, sizeof line, "%s %d", keyword_names[KEYWORD_END], replay->last_state);
        } else if (stream.kind == LINE_COMMENT) {
            snprintf(line, sizeof line, SUM_LINE, sum);
        }
        const bool may_match = matched == 1 || stream.kind == LINE_COMMENT;
        matched = may_match && span_is(raw, line) ? matched + 1 : 0;
        sum = recording_sum(recording_sum(sum, raw), stream.ending);
    }
    stream_close(&stream);
    return matched == 2;
}

static bool is_untouched(const char *path, Span head) {
    (void)head;
    Replay replay;
    Error unused;
    const bool untouched =
        replay_read(&replay, (Source){.name = path}, &unused) && is_sealed(&replay);
    replay_free(&replay);
    return untouched;
}

const OutputKind recording_file = {
    .name = "a whole recording that nobody has edited",
    .start = REPLAY_MAGIC,
    .recognises = is_untouched,
};
