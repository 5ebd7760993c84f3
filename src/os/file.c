#include "os/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "os/system.h"

enum { CHUNK = 1 << 16 };

const char *file_name(const char *path) {
    const char *name = strchr(path, '\0');
    while (name > path && name[-1] != '/' && name[-1] != '\\') {
        name--;
    }
    return name;
}

Span file_stem(const char *path) {
    const char *name = file_name(path);
    const char *dot = strrchr(name, '.');
    return (Span){name, dot && dot > name ? (size_t)(dot - name) : strlen(name)};
}

bool file_exists(const char *path) {
    return file_stamp(path).kind != FILE_MISSING;
}

bool file_is_same(FileStamp a, FileStamp b) {
    return a.node != 0 && a.node == b.node && a.device == b.device;
}

bool file_is_unchanged(FileStamp before, FileStamp now) {
    return file_is_same(before, now) && before.size == now.size && before.modified == now.modified;
}

bool file_rename(const char *from, const char *to) {
    return !file_exists(to) && system_move(from, to);
}

static FileStamp *inputs;
static int32_t input_count, input_capacity;

static void note_input(FileStamp stamp) {
    if (input_count == 0 || !file_is_unchanged(inputs[input_count - 1], stamp)) {
        inputs = must_grow(inputs, &input_capacity, input_count + 1, sizeof stamp);
        inputs[input_count++] = stamp;
    }
}

// Sizes and times count too, because a deleted file's number passes to a new one.
bool inputs_include(FileStamp stamp) {
    for (int32_t i = 0; i < input_count; i++) {
        if (file_is_unchanged(inputs[i], stamp)) {
            return true;
        }
    }
    return file_is_same(stamp, system_stamp_of(STDIN_FILENO));
}

int32_t inputs_noted(void) {
    return input_count;
}

void inputs_forget_after(int32_t count) {
    input_count = count;
}

FILE *file_open(const char *path, Error *error) {
    const FileStamp stamp = file_stamp(path);
    note_input(stamp);
    if (stamp.kind == FILE_FOLDER) {
        error_at(error, path, 0, "this is a folder, not a file");
        return NULL;
    }
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        error_at(error, path, 0, "cannot open it: %s", strerror(errno));
    }
    return stream;
}

bool file_check_text(const char *path, Span start, Error *error) {
    if (start.size == 0) {
        return error_at(error, path, 0, "the file is empty");
    }
    if (span_starts_with(start, "\xff\xfe") || span_starts_with(start, "\xfe\xff")) {
        return error_at(error, path, 0, "the file is UTF-16 (\"Unicode text\"); save it as UTF-8");
    }
    if (memchr(start.at, '\0', start.size)) {
        return error_at(error, path, 0, "this is a binary file, not UTF-8 text");
    }
    return true;
}

static bool too_long(const char *path, size_t limit, Error *error) {
    return error_at(error, path, 0, "the file is larger than the limit of %g MB",
                    (double)limit / (double)MEGABYTE);
}

typedef struct Reading {
    FILE *stream;
    const char *name, *magic;
    size_t limit;
} Reading;

// Reads a chunk at a time, because a pipe has no size to ask for and may never end.
static bool read_all(Reading from, Buffer *text, Error *error) {
    const int64_t stated = system_stamp_of(fileno(from.stream)).size;
    if (stated > (int64_t)from.limit) {
        return too_long(from.name, from.limit, error);
    }
    buffer_reserve(text, (size_t)stated + CHUNK);
    for (size_t got = CHUNK; got == CHUNK;) {
        char *fresh = buffer_reserve(text, CHUNK);
        got = fread(fresh, 1, CHUNK, from.stream);
        if (ferror(from.stream)) {
            return error_at(error, from.name, 0, "cannot read it: %s", strerror(errno));
        }
        fresh[got] = '\0';
        const bool binary = from.magic && strncmp(text->bytes, from.magic, strlen(from.magic)) == 0;
        if (!binary && (got > 0 || text->size == 0) &&
            !file_check_text(from.name, (Span){fresh, got}, error)) {
            return false;
        }
        text->size += got;
        if (text->size > from.limit) {
            return too_long(from.name, from.limit, error);
        }
    }
    return true;
}

static char *read_whole(Reading from, size_t *size, Error *error) {
    Buffer text = {0};
    if (from.stream && !read_all(from, &text, error)) {
        buffer_free(&text);
    }
    *size = text.size;
    return text.bytes;
}

char *file_read_or_binary(const char *path, size_t limit, const char *magic, size_t *size,
                          Error *error) {
    FILE *stream = file_open(path, error);
    char *text = read_whole((Reading){stream, path, magic, limit}, size, error);
    if (stream) {
        fclose(stream);
    }
    return text;
}

char *file_read(const char *path, size_t limit, size_t *size, Error *error) {
    return file_read_or_binary(path, limit, NULL, size, error);
}

char *file_read_input(size_t limit, size_t *size, Error *error) {
    return read_whole((Reading){stdin, "standard input", NULL, limit}, size, error);
}
