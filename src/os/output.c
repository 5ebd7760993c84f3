#include "os/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "os/file.h"
#include "os/system.h"

enum { HEAD_SIZE = 4096 };

const OutputKind new_file = {.name = "a new file"};
const OutputKind edited_file = {.name = "an edited file"};

static bool is_of_kind(const char *path, const OutputKind *kind) {
    char head[HEAD_SIZE + 1] = "";
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return false;
    }
    const size_t size = fread(head, 1, HEAD_SIZE, stream);
    fclose(stream);
    if (kind->start && strncmp(head, kind->start, strlen(kind->start)) != 0) {
        return false;
    }
    const int32_t inputs = inputs_noted();
    const bool recognised = !kind->recognises || kind->recognises(path, (Span){head, size});
    inputs_forget_after(inputs); // looking at it has not made it an input
    return recognised;
}

// A name such as /dev/stdout stands for a stream, even if that leads to a file.
static bool is_stream(const char *path, FileStamp stamp) {
    return stamp.kind == FILE_SPECIAL || (span_starts_with(span_of(path), "/dev/") &&
                                          file_is_same(stamp, system_stamp_of(STDOUT_FILENO)));
}

static bool cannot_write(const char *path, Error *error) {
    return error_at(error, path, 0, "cannot write it: %s", strerror(errno));
}

static bool folder_is_writable(const char *path) {
    Buffer folder = {0};
    buffer_printf(&folder, "%.*s.", (int)(file_name(path) - path), path);
    const bool writable = system_may_write(folder.bytes);
    buffer_free(&folder);
    return writable;
}

bool output_check(const char *path, const OutputKind *kind, Error *error) {
    process_outlive_readers();
    const FileStamp old = file_stamp(path);
    if (!path[0]) {
        return error_set(error, "the name of the file to write is empty");
    }
    if (old.kind == FILE_MISSING) {
        return system_is_link(path) ? error_at(error, path, 0, "it is a link that leads nowhere")
                                    : folder_is_writable(path) || cannot_write(path, error);
    }
    if (old.kind == FILE_FOLDER) {
        return error_at(error, path, 0, "this is a folder, not a file");
    }
    if (kind == &new_file) {
        return error_at(error, path, 0, "not overwritten: it exists already");
    }
    if (is_stream(path, old)) {
        return true;
    }
    if (file_is_same(old, system_stamp_of(STDOUT_FILENO))) {
        return error_at(error, path, 0, "not written: standard output goes to the same file");
    }
    if (kind != &edited_file && inputs_include(old)) {
        return error_at(error, path, 0, "not overwritten: it is also an input");
    }
    if (kind != &edited_file && old.size > 0 && !is_of_kind(path, kind)) {
        return error_at(error, path, 0, "not overwritten: it is not %s", kind->name);
    }
    return system_may_write(path) || cannot_write(path, error);
}

static bool fail(Output *output, Error *error) {
    cannot_write(output->path, error);
    output_abandon(output);
    return false;
}

static bool open_stream(Output *output, const char *path, Opening how, Error *error) {
    const int descriptor = system_open(path, how);
    output->stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    return output->stream || fail(output, error);
}

bool output_begin_growing(Output *output, const char *path, const OutputKind *kind, Error *error) {
    *output = (Output){0};
    if (!output_check(path, kind, error)) {
        return false;
    }
    *output = (Output){.path = span_copy(span_of(path)), .kind = kind};
    const bool stream = is_stream(path, file_stamp(path));
    if (stream) {
        fflush(stdout); // which may be the same stream, and was written first
    }
    return open_stream(output, path, stream ? OPEN_AT_END : OPEN_EMPTIED, error);
}

bool output_begin(Output *output, const char *path, const OutputKind *kind, Error *error) {
    if (is_stream(path, file_stamp(path))) {
        return output_begin_growing(output, path, kind, error);
    }
    *output = (Output){0};
    if (!output_check(path, kind, error)) {
        return false;
    }
    // Replacing what a symbolic link points to keeps the link.
    char *target = system_follow_link(path);
    Buffer name = {0};
    int32_t number = 0;
    do {
        name.size = 0;
        buffer_printf(&name, "%.*s.coldtrail-%ld-%d.tmp", (int)(file_name(target) - target), target,
                      (long)getpid(), number++);
    } while (file_exists(name.bytes));
    *output = (Output){.path = target, .temporary = name.bytes, .kind = kind};
    leftover_add((Leftover){.file = output->temporary});
    if (!open_stream(output, output->temporary, OPEN_NEW, error)) {
        return false;
    }
    struct stat old;
    if (stat(target, &old) == 0) {
        chmod(output->temporary, old.st_mode);
    }
    return true;
}

bool output_commit(Output *output, Error *error) {
    FILE *stream = output->stream;
    const char *temporary = output->temporary;
    if (fflush(stream) != 0 || ferror(stream) || (temporary && !system_sync(fileno(stream)))) {
        return fail(output, error);
    }
    output->stream = NULL;
    if (fclose(stream) != 0) {
        return fail(output, error);
    }
    // The file may have appeared, or been read as an input, since the output began.
    const bool done =
        !temporary || (output_check(output->path, output->kind, error) &&
                       (system_move(temporary, output->path) || cannot_write(output->path, error)));
    output_abandon(output);
    return done;
}

void output_abandon(Output *output) {
    if (output->stream) {
        fclose(output->stream);
    }
    if (output->temporary) {
        remove(output->temporary);
        leftover_drop((Leftover){.file = output->temporary});
    }
    free(output->temporary);
    free(output->path);
    *output = (Output){0};
}

bool output_save(const char *path, const OutputKind *kind, Span bytes, Error *error) {
    Output output;
    if (!output_begin(&output, path, kind, error)) {
        return false;
    }
    if (bytes.size > 0) {
        fwrite(bytes.at, 1, bytes.size, output.stream);
    }
    return output_commit(&output, error);
}
