#include "replay/playback/recorder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "formats/inputs.h"
#include "replay/format/replay.h"
#include "replay/format/writer.h"

typedef struct Output {
    FILE *file; // NULL once it is closed
    char *path;
    int failure; // an errno that is yet to be reported
} Output;

struct Recorder {
    StateWriter writer;
    Input held;
    bool finished;

    Keep keep;
    Buffer text;
    size_t flushed; // how much of the text is in the files
    Playback *history;

    Output *outputs;
    int32_t output_count, output_capacity;
};

Recorder *recorder_create(const MapSource *source, const World *world, Keep keep) {
    Recorder *recorder = must_alloc(1, sizeof *recorder);
    write_header(&recorder->text, source, world->seed);
    recorder->writer = state_writer_start(&recorder->text, world);
    recorder->keep = keep;
    recorder->flushed = recorder->text.size;
    return recorder;
}

static void output_close(Output *output) {
    if (output->file && fclose(output->file) != 0 && !output->failure) {
        output->failure = errno;
    }
    output->file = NULL;
}

static void output_write(Output *output, Span text) {
    FILE *file = output->file;
    if (file && (fwrite(text.at, 1, text.size, file) != text.size || fflush(file) != 0)) {
        output->failure = errno;
        output_close(output);
    }
}

static void flush(Recorder *recorder) {
    const Span fresh = buffer_span(&recorder->text, recorder->flushed);
    for (int32_t i = 0; fresh.size > 0 && i < recorder->output_count; i++) {
        output_write(&recorder->outputs[i], fresh);
    }
    if (recorder->keep == KEEP_NOTHING) {
        recorder->text.size = 0;
    }
    recorder->flushed = recorder->text.size;
}

// Whether nothing would be lost that a person wrote or chose to keep.
static bool may_overwrite(const char *path, Error *error) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0) {
        return true;
    }
    Stream stream;
    const bool is_replay = stream_open(&stream, (Source){.name = path}, error) &&
                           stream_next_of(&stream, LINE_KEYWORD) &&
                           span_starts_with(stream.text, REPLAY_MAGIC);
    bool kept = false;
    while (is_replay && !kept && stream_next_of(&stream, LINE_KEYWORD)) {
        kept = span_starts_with(stream.text, keyword_names[KEYWORD_EXPECT]) ||
               span_is(stream.text, keyword_names[KEYWORD_FROZEN]);
    }
    stream_close(&stream);
    return (is_replay && !kept) ||
           error_at(error, path, 0, "not recording, so as not to overwrite %s",
                    kept ? "a scenario or a frozen replay" : "a file that is not a replay");
}

bool recorder_add_file(Recorder *recorder, const char *path, Error *error) {
    if (!may_overwrite(path, error)) {
        return false;
    }
    Output output = {.file = fopen(path, "wb")};
    output.failure = output.file ? 0 : errno;
    output_write(&output, buffer_span(&recorder->text, 0));
    if (!output.file) {
        return error_at(error, path, 0, "cannot record to it: %s", strerror(output.failure));
    }
    if (recorder->finished) {
        output_close(&output);
    }
    output.path = span_copy(span_of(path));
    recorder->outputs = must_grow(recorder->outputs, &recorder->output_capacity,
                                  recorder->output_count + 1, sizeof output);
    recorder->outputs[recorder->output_count++] = output;
    return true;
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

void recorder_state(Recorder *recorder) {
    if (!recorder->finished) {
        state_writer_tick(&recorder->writer, &recorder->text);
        flush(recorder);
    }
}

bool recorder_check(Recorder *recorder, Error *error) {
    for (int32_t i = 0; i < recorder->output_count; i++) {
        Output *output = &recorder->outputs[i];
        const int failure = output->failure;
        if (failure) {
            output->failure = 0;
            return error_at(error, output->path, 0, "the recording is cut short: %s",
                            strerror(failure));
        }
    }
    return true;
}

static int32_t last_tick(const Recorder *recorder) {
    return recorder->writer.prediction.world->tick;
}

bool recorder_finish(Recorder *recorder, Error *error) {
    if (!recorder->finished) {
        recorder->finished = true;
        state_writer_mark(&recorder->writer, &recorder->text);
        buffer_printf(&recorder->text, "%s %d\n", keyword_names[KEYWORD_END], last_tick(recorder));
        flush(recorder);
    }
    for (int32_t i = 0; i < recorder->output_count; i++) {
        output_close(&recorder->outputs[i]);
    }
    return recorder_check(recorder, error);
}

Playback *recorder_history(Recorder *recorder) {
    if (!recorder->history) {
        recorder->history = playback_follow(recorder->writer.world->level, &recorder->text);
    }
    playback_extend(recorder->history, last_tick(recorder));
    return recorder->history;
}

void recorder_destroy(Recorder *recorder) {
    if (!recorder) {
        return;
    }
    for (int32_t i = 0; i < recorder->output_count; i++) {
        output_close(&recorder->outputs[i]);
        free(recorder->outputs[i].path);
    }
    free(recorder->outputs);
    playback_destroy(recorder->history);
    state_writer_free(&recorder->writer);
    buffer_free(&recorder->text);
    free(recorder);
}
