#include "replay/playback/recorder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/inputs.h"
#include "replay/format/writer.h"
#include "replay/playback/recording_file.h"

typedef struct Copy {
    Output output; // all zeros once it is closed
    size_t limit;
    Error failure; // empty unless it is yet to be reported
} Copy;

struct Recorder {
    StateWriter writer;
    Input held;
    bool finished, problem_told;

    Buffer text;       // the opening lines and tick 0, then the latest ticks
    size_t opening;    // the size of that first part
    size_t flushed;    // how much of the text is in the files
    size_t total;      // the size of the files
    uint32_t checksum; // of the files
    Copy *copies;
    int32_t copy_count, copy_capacity;

    size_t keep;
    Playback *history;
    Prediction next_start; // where the history will begin once it is next cut
    size_t next_offset;    // in the text
};

static void close_copy(Copy *copy) {
    if (copy->output.stream && !output_commit(&copy->output, &copy->failure)) {
        text_append(copy->failure.text, sizeof copy->failure.text, "; the recording is cut short");
    }
}

static void write_copy(Copy *copy, Span text) {
    FILE *stream = copy->output.stream;
    if (stream && (fwrite(text.at, 1, text.size, stream) != text.size || fflush(stream) != 0)) {
        error_at(&copy->failure, copy->output.path, 0, "the recording is cut short: %s",
                 strerror(errno));
        output_abandon(&copy->output);
    }
}

static int32_t last_tick(const Recorder *recorder) {
    return recorder->writer.prediction.world->tick;
}

// The last tick must have a line.
static void end_copy(const Recorder *recorder, Copy *copy) {
    Buffer end = {0};
    recording_write_end(&end, recorder->checksum, last_tick(recorder));
    write_copy(copy, buffer_span(&end, 0));
    close_copy(copy);
    buffer_free(&end);
}

static void flush(Recorder *recorder) {
    const Span fresh = buffer_span(&recorder->text, recorder->flushed);
    recorder->checksum = recording_sum(recorder->checksum, fresh);
    recorder->total += fresh.size;
    recorder->flushed = recorder->text.size;
    for (int32_t i = 0; fresh.size > 0 && i < recorder->copy_count; i++) {
        write_copy(&recorder->copies[i], fresh);
    }
}

Recorder *recorder_create(const MapSource *source, const World *world, size_t keep) {
    Recorder *recorder = must_alloc(1, sizeof *recorder);
    write_header(&recorder->text, source, world->seed);
    recorder->writer = state_writer_start(&recorder->text, world);
    recorder->keep = keep;
    recorder->opening = recorder->next_offset = recorder->text.size;
    flush(recorder);
    return recorder;
}

void recorder_note_other_search(Recorder *recorder) {
    buffer_printf(&recorder->text, "%s %s\n", keyword_names[KEYWORD_SEARCH], OTHER_SEARCH);
    flush(recorder);
}

bool recorder_add_limited_file(Recorder *recorder, const char *path, size_t limit, Error *error) {
    Copy copy = {.limit = limit};
    if (recorder->total != recorder->text.size) {
        return error_at(error, path, 0, "not recording: the start of this game is no longer kept");
    }
    if (!output_begin_growing(&copy.output, path, &recording_file, error)) {
        return false;
    }
    write_copy(&copy, buffer_span(&recorder->text, 0));
    if (recorder->finished) {
        end_copy(recorder, &copy);
    }
    if (copy.failure.text[0]) {
        *error = copy.failure;
        return false;
    }
    recorder->copies = must_grow(recorder->copies, &recorder->copy_capacity,
                                 recorder->copy_count + 1, sizeof copy);
    recorder->copies[recorder->copy_count++] = copy;
    return true;
}

bool recorder_add_file(Recorder *recorder, const char *path, Error *error) {
    return recorder_add_limited_file(recorder, path, SIZE_MAX, error);
}

void recorder_input(Recorder *recorder, Input input) {
    const World *world = recorder->writer.world;
    if (input != recorder->held && world->outcome == OUTCOME_RUNNING && !recorder->finished) {
        recorder->held = input;
        state_writer_mark(&recorder->writer, &recorder->text);
        buffer_printf(&recorder->text, "%d %s\n", world->tick, input_text(input).text);
        flush(recorder);
    }
}

static Playback *history_of(Recorder *recorder) {
    if (!recorder->history) {
        recorder->history =
            playback_follow(recorder->writer.world->level, &recorder->text, recorder->opening);
    }
    return recorder->history;
}

// Removes the text between the opening and `offset`.
static void cut_text(Recorder *recorder, size_t offset) {
    Buffer *text = &recorder->text;
    memmove(text->bytes + recorder->opening, text->bytes + offset, text->size - offset + 1);
    text->size -= offset - recorder->opening;
    recorder->flushed = text->size;
}

// Each time that `keep` more bytes have been written, the history drops what came before them. The
// writer's prediction is just what a reader's would be, so a copy of it serves as the new start.
static void trim_history(Recorder *recorder) {
    const World *world = recorder->writer.world;
    if (recorder->text.size - recorder->next_offset < recorder->keep) {
        return;
    }
    if (recorder->next_start.world) {
        Playback *history = history_of(recorder);
        cut_text(recorder, recorder->next_offset);
        playback_forget(history, &recorder->next_start, recorder->opening,
                        recorder->next_offset - recorder->opening);
    } else {
        recorder->next_start = prediction_create(NULL, world->level, world->seed);
    }
    prediction_copy(&recorder->next_start, &recorder->writer.prediction);
    recorder->next_offset = recorder->text.size;
}

void recorder_state(Recorder *recorder) {
    if (recorder->finished) {
        return;
    }
    state_writer_tick(&recorder->writer, &recorder->text);
    flush(recorder);
    for (int32_t i = 0; i < recorder->copy_count; i++) {
        Copy *copy = &recorder->copies[i];
        if (copy->output.stream && recorder->total > copy->limit &&
            recorder->writer.last_written == last_tick(recorder)) {
            end_copy(recorder, copy);
        }
    }
    if (recorder->keep == KEEP_NOTHING) {
        cut_text(recorder, recorder->text.size);
    } else {
        trim_history(recorder);
    }
}

bool recorder_check(Recorder *recorder, Error *error) {
    if (recorder->writer.problem.text[0] && !recorder->problem_told) {
        recorder->problem_told = true;
        return error_set(error, "this game cannot be recorded: %s", recorder->writer.problem.text);
    }
    for (int32_t i = 0; i < recorder->copy_count; i++) {
        Error *failure = &recorder->copies[i].failure;
        if (failure->text[0]) {
            *error = *failure;
            failure->text[0] = '\0';
            return false;
        }
    }
    return true;
}

bool recorder_finish(Recorder *recorder, Error *error) {
    recorder->finished = true;
    state_writer_mark(&recorder->writer, &recorder->text);
    flush(recorder);
    for (int32_t i = 0; i < recorder->copy_count; i++) {
        end_copy(recorder, &recorder->copies[i]);
    }
    return recorder_check(recorder, error);
}

Playback *recorder_history(Recorder *recorder) {
    playback_extend(history_of(recorder), last_tick(recorder));
    return recorder->history;
}

void recorder_destroy(Recorder *recorder) {
    if (!recorder) {
        return;
    }
    for (int32_t i = 0; i < recorder->copy_count; i++) {
        output_abandon(&recorder->copies[i].output);
    }
    free(recorder->copies);
    playback_destroy(recorder->history);
    prediction_destroy(&recorder->next_start);
    state_writer_free(&recorder->writer);
    buffer_free(&recorder->text);
    free(recorder);
}
