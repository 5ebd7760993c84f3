#include "replay/check/bless.h"

#include "os/file.h"
#include "replay/format/values.h"
#include "replay/format/writer.h"
#include "replay/playback/rerun.h"

typedef struct Rewrite {
    FILE *out;
    const char *ending; // of the lines that it adds
    Rerun rerun;
    StateWriter writer; // started when the first state is due
    Buffer fresh;
} Rewrite;

static bool holds_todays_fields(const Replay *replay) {
    for (int32_t kind = 0; kind < ENTITY_KINDS; kind++) {
        if (replay->fields.rows[kind] != UINT64_MAX >> (64 - field_tables[kind].count)) {
            return false;
        }
    }
    return replay->retired_fields.size == 0;
}

Blessing blessing_for(const Verdict *verdict) {
    const Replay *replay = &verdict->replay;
    if (verdict->result == RESULT_FROZEN) {
        return BLESSING_NEEDLESS;
    }
    if (!verdict->ran || verdict->unmet_count > 0 || replay->end == NO_TICK) {
        return BLESSING_REFUSED;
    }
    const bool current = verdict->result == RESULT_PASSED && replay->last_state != NO_TICK &&
                         replay->holds_map && holds_todays_fields(replay);
    return current ? BLESSING_NEEDLESS : BLESSING_DUE;
}

static void put_fresh(Rewrite *rewrite) {
    for (Lines lines = lines_of(buffer_span(&rewrite->fresh, 0)); lines_next(&lines);) {
        fwrite(lines.raw.at, 1, lines.raw.size, rewrite->out);
        fputs(rewrite->ending, rewrite->out);
    }
    rewrite->fresh.size = 0;
}

static void put_state_until(Rewrite *rewrite, int32_t tick) {
    Rerun *rerun = &rewrite->rerun;
    if (!rewrite->writer.world) {
        rewrite->writer = state_writer_start(&rewrite->fresh, rerun->world);
    }
    while (rerun->world->tick < tick && rerun_step(rerun)) {
        state_writer_tick(&rewrite->writer, &rewrite->fresh);
        put_fresh(rewrite);
    }
    if (rerun_is_over(rerun)) {
        state_writer_mark(&rewrite->writer, &rewrite->fresh);
    }
    put_fresh(rewrite);
}

static void put_line(Rewrite *rewrite, const Replay *replay, const Stream *stream) {
    Span rest = stream->text;
    if (stream->kind == LINE_STATE) {
        int32_t tick = 0;
        bool closes;
        Error unused; // replay_read() has checked the line
        state_line_open(&rest, &tick, &closes, &unused);
        put_state_until(rewrite, tick);
        return;
    }
    const int32_t keyword = span_find(span_take_word(&rest), keyword_names, KEYWORD_COUNT);
    if (keyword == KEYWORD_DEFAULTS || keyword == KEYWORD_FIELDS) {
        return;
    }
    if (keyword == KEYWORD_END) {
        put_state_until(rewrite, MAX_TICKS);
    }
    fwrite(stream->lines.raw.at, 1, stream->lines.raw.size, rewrite->out);
    fputs(rewrite->ending, rewrite->out);
    if (keyword == KEYWORD_MAP && !replay->holds_map) {
        write_map_lines(&rewrite->fresh, &replay->map);
        put_fresh(rewrite);
    }
}

static bool put_lines(Rewrite *rewrite, const Replay *replay, Error *error) {
    Stream stream;
    const bool ok =
        stream_open(&stream, replay->source, error) && rerun_open(&rewrite->rerun, replay, error);
    while (ok && stream_next(&stream)) {
        if (!rewrite->ending) {
            rewrite->ending = stream.ending.size == 2 ? "\r\n" : "\n";
        }
        put_line(rewrite, replay, &stream);
    }
    stream_close(&stream);
    return ok && stream_check(&stream, error) && stream_check(&rewrite->rerun.stream, error);
}

bool bless(const Replay *replay, Error *error) {
    Replacement replacement;
    if (!replacement_begin(&replacement, replay->source.name, error)) {
        return false;
    }
    Rewrite rewrite = {.out = replacement.stream};
    const bool ok = put_lines(&rewrite, replay, error);
    rerun_close(&rewrite.rerun); // Windows cannot replace a file that is open
    state_writer_free(&rewrite.writer);
    buffer_free(&rewrite.fresh);
    if (!ok) {
        replacement_abandon(&replacement);
    }
    return ok && replacement_commit(&replacement, error);
}
