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

// Whether the only comment is a true checksum. Format 1, and a recording that was cut short, have
// none.
static bool has_no_remarks(const Replay *replay) {
    Stream stream;
    Error unused;
    uint32_t sum = 0;
    bool sealed = false;
    bool plain = stream_open(&stream, replay->source, &unused);
    while (plain && stream_next(&stream)) {
        const Span raw = stream.lines.raw;
        if (stream.kind == LINE_COMMENT) {
            char line[32];
            snprintf(line, sizeof line, SUM_LINE, sum);
            plain = sealed = span_is(raw, line);
        } else if (sealed) {
            plain = span_starts_with(raw, keyword_names[KEYWORD_END]);
        }
        plain = plain && (stream.kind == LINE_COMMENT || stream.kind == LINE_MAP ||
                          !memchr(raw.at, '#', raw.size));
        sum = recording_sum(recording_sum(sum, raw), stream.ending);
    }
    stream_close(&stream);
    return plain && (sealed || replay->version == 1 || replay->end == NO_TICK);
}

static bool is_untouched(const char *path, Span head) {
    (void)head;
    Replay replay;
    Error unused;
    const bool untouched = replay_read(&replay, (Source){.name = path}, &unused) &&
                           replay.holds_map && replay.last_state != NO_TICK &&
                           (replay.end == NO_TICK || replay.end == replay.last_state) &&
                           replay.expect_count == 0 && !replay.frozen && has_no_remarks(&replay);
    replay_free(&replay);
    return untouched;
}

const OutputKind recording_file = {
    .name = "a recording that nobody has edited",
    .start = REPLAY_MAGIC,
    .recognises = is_untouched,
};
