#include "replay/format/reader.h"

#include "replay/format/values.h"

// A game that is still being recorded may add an empty line for a tick that is already behind.
static bool read_ahead(StateReader *reader, Error *error) {
    while (reader->line_tick < reader->prediction.world->tick) {
        reader->line_tick = NO_TICK;
        if (!stream_next_of(&reader->stream, LINE_STATE)) {
            break;
        }
        reader->line = reader->stream.text;
        if (!state_line_open(&reader->line, &reader->line_tick, &reader->line_closes, error)) {
            return false;
        }
    }
    return true;
}

static bool read_tick(StateReader *reader, Error *error) {
    Prediction *prediction = &reader->prediction;
    bool ok = read_ahead(reader, error);
    while (ok && reader->line_tick == prediction->world->tick) {
        const Span line = span_trim_start(reader->line);
        reader->line_tick = NO_TICK;
        ok = (line.size == 0 || prediction->format->read_line(prediction, line, error)) &&
             (reader->line_closes || read_ahead(reader, error));
    }
    ok = ok && prediction->format->settle(prediction, error);
    return stream_check(&reader->stream, error) && (ok || stream_locate(&reader->stream, error));
}

bool state_reader_open(StateReader *reader, const Replay *replay, const Level *level,
                       Error *error) {
    *reader = (StateReader){.replay = replay,
                            .prediction = prediction_create(replay, level, replay->seed),
                            .line_tick = NO_TICK};
    return stream_open(&reader->stream, replay->source, error) && read_tick(reader, error);
}

void state_reader_close(StateReader *reader) {
    stream_close(&reader->stream);
    prediction_destroy(&reader->prediction);
    *reader = (StateReader){0};
}

bool state_reader_next(StateReader *reader, Error *error) {
    prediction_advance(&reader->prediction);
    return read_tick(reader, error);
}

size_t state_reader_tell(const StateReader *reader) {
    const Lines *lines = &reader->stream.lines;
    const char *next = reader->line_tick == NO_TICK ? lines->rest.at : lines->raw.at;
    return (size_t)(next - reader->replay->source.bytes.at);
}

void state_reader_seek(StateReader *reader, size_t offset) {
    reader->stream.lines.rest = span_skip(reader->replay->source.bytes, offset);
    reader->line_tick = NO_TICK;
}
