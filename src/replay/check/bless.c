#include "replay/check/bless.h"

#include <string.h>

#include "os/output.h"
#include "replay/format/values.h"
#include "replay/format/writer.h"
#include "replay/playback/rerun.h"
#include "sim/names.h"

typedef struct Rewrite {
    const Replay *replay;
    Buffer *out;
    FILE *file;         // if not NULL, `out` is emptied into it line by line
    const char *ending; // of the lines that it adds
    Rerun rerun;
    StateWriter writer; // started when the first state is due
    Buffer fresh;       // new lines, of which those before `sent` have been put out
    size_t sent;
    Buffer subject; // of the last of the old state lines
} Rewrite;

Blessing blessing_for(const Verdict *verdict) {
    const Replay *replay = &verdict->replay;
    if (verdict->result == RESULT_FROZEN) {
        return BLESSING_NEEDLESS;
    }
    if (!verdict->ran || verdict->unmet_count > 0 || replay->end == NO_TICK) {
        return BLESSING_REFUSED;
    }
    const bool current = verdict->result == RESULT_PASSED && replay->last_state != NO_TICK &&
                         replay->holds_map && replay->version == REPLAY_VERSION &&
                         fields_not_held(replay) == 0 && replay->retired_fields.size == 0;
    return current ? BLESSING_NEEDLESS : BLESSING_DUE;
}

// It reads the words and not the state, which may no longer fit a map that has been edited.
Outcome recorded_outcome(const Replay *replay) {
    int32_t outcome = OUTCOME_RUNNING;
    Stream stream;
    Error unused;
    const bool open = stream_open(&stream, replay->source, &unused);
    while (open && stream_next_of(&stream, LINE_STATE)) {
        Span rest = stream.text, name, value;
        for (Span word; (word = span_take_word(&rest)).size > 0;) {
            if (span_starts_with(word, "outcome=")) {
                span_split(word, "=", &name, &value);
                span_split(value, ";", &value, &name);
                outcome = span_find(value, outcome_names, OUTCOME_COUNT);
            }
        }
    }
    stream_close(&stream);
    return outcome < 0 ? OUTCOME_RUNNING : (Outcome)outcome;
}

static void put_line(Rewrite *rewrite, Span line, Span remark) {
    buffer_add_span(rewrite->out, line);
    buffer_add_span(rewrite->out, remark);
    buffer_add(rewrite->out, rewrite->ending);
    if (rewrite->file) {
        fwrite(rewrite->out->bytes, 1, rewrite->out->size, rewrite->file);
        rewrite->out->size = 0;
    }
}

// What a state line is about: "@412 guard 2" in "@412 guard 2 state=chase;".
static Span subject_of(Span line) {
    Span rest = line, subject = {line.at, 0};
    for (Span word; (word = span_take_word(&rest)).size > 0 && !memchr(word.at, '=', word.size);) {
        subject.size = (size_t)(word.at + word.size - line.at);
    }
    return subject;
}

// Puts out the fresh lines as far as the one on `subject`, which gets the remark, or else all of
// them. Returns whether there was such a line.
static bool put_fresh_through(Rewrite *rewrite, const char *subject, Span remark) {
    for (Lines lines = lines_of(buffer_span(&rewrite->fresh, rewrite->sent)); lines_next(&lines);) {
        const bool found = subject && span_is(subject_of(lines.raw), subject);
        put_line(rewrite, lines.raw, found ? remark : span_of(""));
        if (found) {
            rewrite->sent = rewrite->fresh.size - lines.rest.size;
            return true;
        }
    }
    rewrite->sent = rewrite->fresh.size = 0;
    return false;
}

static void put_fresh(Rewrite *rewrite) {
    put_fresh_through(rewrite, NULL, span_of(""));
}

// Puts out the fresh lines as far as the one that replaces the last old state line, if that has not
// been done.
static bool put_fresh_to_subject(Rewrite *rewrite, Span remark) {
    const bool due = rewrite->subject.size > 0;
    rewrite->subject.size = 0;
    return due && put_fresh_through(rewrite, rewrite->subject.bytes, remark);
}

// Plays on to a tick. Its new lines are held back for any remarks, and earlier ones are put out.
static void play_until(Rewrite *rewrite, int32_t tick) {
    Rerun *rerun = &rewrite->rerun;
    if (!rewrite->writer.world) {
        rewrite->writer = state_writer_start(&rewrite->fresh, rerun->world);
    }
    while (rerun->world->tick < tick && rerun_step(rerun)) {
        put_fresh(rewrite);
        state_writer_tick(&rewrite->writer, &rewrite->fresh);
    }
    if (rerun_is_over(rerun)) {
        state_writer_mark(&rewrite->writer, &rewrite->fresh);
    }
}

// The comment at the end of the current line, with the spaces before it; or nothing.
static Span remark_of(const Stream *stream) {
    const Span raw = stream->lines.raw;
    const Span tail = span_skip(raw, (size_t)(stream->text.at + stream->text.size - raw.at));
    return span_trim(tail).size > 0 ? tail : span_of("");
}

// Drops a line that the game wrote. A remark on it moves to the fresh line on the same subject or,
// if there is none, gets a line of its own.
static void renew_line(Rewrite *rewrite, const Stream *stream) {
    const Span remark = remark_of(stream);
    rewrite->subject.size = 0;
    buffer_add_span(&rewrite->subject, subject_of(stream->text));
    if (remark.size > 0 && !put_fresh_to_subject(rewrite, remark)) {
        put_line(rewrite, span_trim(remark), span_of(""));
    }
}

static void rewrite_keyword_line(Rewrite *rewrite, const Stream *stream) {
    const Replay *replay = rewrite->replay;
    Span rest = stream->text;
    const int32_t keyword = span_find(span_take_word(&rest), keyword_names, KEYWORD_COUNT);
    if (keyword == KEYWORD_DEFAULTS || keyword == KEYWORD_FIELDS) {
        renew_line(rewrite, stream);
        return;
    }
    if (keyword == KEYWORD_END) {
        play_until(rewrite, MAX_TICKS);
    }
    put_fresh(rewrite);
    if (keyword < 0 && replay->version != REPLAY_VERSION) { // only the first line has no keyword
        buffer_printf(rewrite->out, "%s %d", REPLAY_MAGIC, REPLAY_VERSION);
        put_line(rewrite, span_of(""), remark_of(stream));
    } else {
        put_line(rewrite, stream->lines.raw, span_of(""));
    }
    if (keyword == KEYWORD_MAP && !replay->holds_map) {
        write_map_lines(&rewrite->fresh, &replay->map);
        put_fresh(rewrite);
    }
}

static void rewrite_line(Rewrite *rewrite, const Stream *stream) {
    if (stream->kind == LINE_KEYWORD) {
        rewrite_keyword_line(rewrite, stream);
    } else if (stream->kind == LINE_STATE) {
        Span rest = stream->text;
        int32_t tick = 0;
        bool closes;
        Error unused; // replay_read() has checked the line
        state_line_open(&rest, &tick, &closes, &unused);
        play_until(rewrite, tick);
        renew_line(rewrite, stream);
    } else if (stream->kind == LINE_COMMENT) {
        put_fresh_to_subject(rewrite, span_of("")); // it may stand between two lines of a tick
        put_line(rewrite, stream->lines.raw, span_of(""));
    } else if (stream->kind != LINE_MAP || rewrite->replay->holds_map) {
        put_fresh(rewrite);
        put_line(rewrite, stream->lines.raw, span_of(""));
    }
}

static bool rewrite_all(const Replay *replay, Buffer *out, FILE *file, Error *error) {
    Rewrite rewrite = {.replay = replay, .out = out, .file = file};
    Stream stream;
    const bool ok =
        stream_open(&stream, replay->source, error) && rerun_open(&rewrite.rerun, replay, error);
    while (ok && stream_next(&stream)) {
        if (!rewrite.ending) {
            rewrite.ending = stream.ending.size == 2 ? "\r\n" : "\n";
        }
        rewrite_line(&rewrite, &stream);
    }
    put_fresh(&rewrite);
    const char *problem = rewrite.writer.problem.text;
    const bool whole = ok && stream_check(&stream, error) &&
                       stream_check(&rewrite.rerun.stream, error) &&
                       (!problem[0] || error_at(error, replay->source.name, 0, "%s", problem));
    stream_close(&stream);
    rerun_close(&rewrite.rerun);
    state_writer_free(&rewrite.writer);
    buffer_free(&rewrite.fresh);
    buffer_free(&rewrite.subject);
    return whole;
}

bool bless_text(Buffer *out, const Replay *replay, Error *error) {
    return rewrite_all(replay, out, NULL, error);
}

// Changed rules can put a game where the format cannot follow, or play differently each time.
static bool reads_back(const Output *output, const Replay *replay, Error *error) {
    if (fflush(output->stream) != 0 || ferror(output->stream)) {
        return true; // output_commit() will say why it failed
    }
    Verdict verdict;
    verify(&verdict, (Source){.name = output->temporary});
    const bool passed = verdict.result == RESULT_PASSED;
    if (!passed) {
        const char *why = verdict.problem.text;
        const char *place = strstr(why, output->temporary); // which means nothing to the user
        const char *cause = place ? strstr(place + strlen(output->temporary), ": ") : NULL;
        error_at(error, replay->source.name, 0, "its new state would not read back: %s",
                 cause    ? cause + 2
                 : why[0] ? why
                          : "the same inputs gave two different games");
    }
    verdict_free(&verdict);
    return passed;
}

bool bless(const Replay *replay, Error *error) {
    Output output;
    if (!output_begin(&output, replay->source.name, &edited_file, error)) {
        return false;
    }
    Buffer line = {0};
    const bool ok = rewrite_all(replay, &line, output.stream, error) &&
                    reads_back(&output, replay, error) && output_commit(&output, error);
    output_abandon(&output);
    buffer_free(&line);
    return ok;
}
