#include "replay/format/stream.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "os/file.h"

enum {
    CHUNK = 1 << 16,
    MAX_LINE = 256 * MEGABYTE, // a whole number grid can be one line
};

static bool read_chunk(Stream *stream) {
    Buffer *chunk = &stream->chunk;
    const size_t got = fread(buffer_reserve(chunk, CHUNK), 1, CHUNK, stream->file);
    chunk->size += got;
    if (ferror(stream->file)) {
        return error_at(&stream->failure, stream->name, 0, "cannot read it: %s", strerror(errno));
    }
    if (chunk->size > MAX_LINE) {
        return error_at(&stream->failure, stream->name, stream->lines.number + 1,
                        "the line is longer than the limit of %d MB", MAX_LINE / MEGABYTE);
    }
    return got > 0;
}

// Reads on until the chunk holds whole lines, and hands those out.
static void refill(Stream *stream) {
    Buffer *chunk = &stream->chunk;
    chunk->size -= stream->taken;
    memmove(chunk->bytes, chunk->bytes + stream->taken, chunk->size);

    size_t whole = 0;
    for (size_t searched = 0; whole == 0; searched = chunk->size) {
        const bool more = read_chunk(stream);
        for (size_t i = chunk->size; whole == 0 && i > searched; i--) {
            whole = chunk->bytes[i - 1] == '\n' ? i : 0;
        }
        if (!more && whole == 0) {
            whole = stream->failure.text[0] ? 0 : chunk->size;
            break;
        }
    }
    stream->taken = whole;
    stream->lines.rest = (Span){chunk->bytes, whole};
}

bool stream_open(Stream *stream, Source source, Error *error) {
    *stream = (Stream){.name = source.name};
    Span start = source.bytes;
    if (!start.at) {
        stream->file = file_open(source.name, error);
        if (!stream->file) {
            return false;
        }
        if (fseek(stream->file, 0, SEEK_SET) != 0) {
            return error_at(error, source.name, 0,
                            "a replay is read more than once, so it must "
                            "be a file and not a pipe");
        }
        read_chunk(stream);
        start = buffer_span(&stream->chunk, 0);
    }
    const Span sample = {start.at, start.size < 256 ? start.size : 256};
    if (!stream_check(stream, error) || !file_check_text(source.name, sample, error)) {
        return false;
    }
    if (stream->file) {
        refill(stream);
        start = stream->lines.rest;
    }
    stream->lines = lines_of(start);
    return true;
}

void stream_close(Stream *stream) {
    if (stream->file) {
        fclose(stream->file);
    }
    buffer_free(&stream->chunk);
    stream->file = NULL;
}

static LineKind kind_of(Span text) {
    const char first = text.size > 0 ? text.at[0] : '#';
    switch (first) {
    case '#': return LINE_COMMENT;
    case '@': return LINE_STATE;
    case '|': return LINE_MAP;
    default: return isdigit((uint8_t)first) ? LINE_INPUT : LINE_KEYWORD;
    }
}

bool stream_next(Stream *stream) {
    if (stream->file && stream->lines.rest.size == 0 && !stream->failure.text[0]) {
        refill(stream);
    }
    if (!lines_next(&stream->lines)) {
        return false;
    }
    const Span text = stream->lines.text;
    const char *end = stream->lines.raw.at + stream->lines.raw.size;
    const char *comment = memchr(text.at, '#', text.size);
    stream->kind = kind_of(text);
    stream->text = comment ? span_trim((Span){text.at, (size_t)(comment - text.at)}) : text;
    stream->ending = (Span){end, (size_t)(stream->lines.rest.at - end)};
    return true;
}

bool stream_next_of(Stream *stream, LineKind kind) {
    while (stream_next(stream)) {
        if (stream->kind == kind) {
            return true;
        }
    }
    return false;
}

bool stream_check(const Stream *stream, Error *error) {
    return !stream->failure.text[0] || error_set(error, "%s", stream->failure.text);
}

bool stream_locate(const Stream *stream, Error *error) {
    return error_locate(error, stream->name, stream->lines.number);
}
