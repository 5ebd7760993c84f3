#include "os/child.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "os/spawn.h"
#include "os/system.h"

enum { CHUNK = 1 << 16, KEPT_ERRORS = 4096 };

// A program's exit does not wake a sleeper, so sleeps are short: shortest once it is exiting.
static const double longest_sleep = 0.02, exiting_sleep = 0.0005;

struct Child {
    Spawn *spawn;
    size_t limit;
    Buffer input, output, errors;
    size_t sent, taken; // how much of `input` has gone, and of `output` has been read
    size_t searched;    // how much of `output` after that is known to hold no line end
    bool closing, silent, exited;
    int32_t status;
};

static bool is_space(char c) {
    return c && strchr(" \t\r\n", c);
}

// Copies one word. Returns what follows it, or NULL if a quote is left open.
static const char *take_word(const char *from, char **to) {
    char quote = 0;
    for (; *from && (quote || !is_space(*from)); from++) {
        const char *escapable = quote == '\'' ? "" : quote ? "\"" : " '\"";
        if (*from == '\\' && from[1] && strchr(escapable, from[1])) {
            *(*to)++ = *++from;
        } else if (quote ? *from == quote : *from == '\'' || *from == '"') {
            quote = (char)(quote ? 0 : *from);
        } else {
            *(*to)++ = *from;
        }
    }
    *(*to)++ = '\0';
    return quote ? NULL : from;
}

char **child_split(const char *command, Error *error) {
    const size_t size = strlen(command);
    const size_t most_words = size / 2 + 2;
    char **words = must_alloc(1, most_words * sizeof(char *) + size + 1);
    char *letters = (char *)(words + most_words);
    int32_t count = 0;
    const char *rest = command;
    while (rest && *rest) {
        if (is_space(*rest)) {
            rest++;
        } else {
            words[count++] = letters;
            rest = take_word(rest, &letters);
        }
    }
    if (!rest || count == 0) {
        error_set(error, rest ? "the command is empty" : "the command leaves a quote open");
        free(words);
        return NULL;
    }
    return words;
}

Child *child_start(const char *const *argv, size_t limit, Error *error) {
    process_outlive_readers();
    Spawn *spawn = spawn_start(argv);
    if (!spawn) {
        error_at(error, argv[0], 0, "cannot run it: %s", strerror(errno));
        return NULL;
    }
    Child *child = must_alloc(1, sizeof *child);
    *child = (Child){.spawn = spawn, .limit = limit};
    buffer_add(&child->input, "");
    buffer_add(&child->output, "");
    buffer_add(&child->errors, "");
    return child;
}

static void drop_start(Buffer *buffer, size_t count) {
    buffer->size -= count;
    memmove(buffer->bytes, buffer->bytes + count, buffer->size + 1);
}

static bool send_some(Child *child) {
    const Span queued = buffer_span(&child->input, child->sent);
    const int64_t count = queued.size ? spawn_write(child->spawn, queued) : 0;
    child->sent += count == PIPE_CLOSED ? queued.size : (size_t)count;
    if (child->sent == child->input.size) {
        child->sent = child->input.size = 0;
        if (child->closing) {
            spawn_close(child->spawn, PIPE_INPUT);
        }
    }
    return count > 0;
}

static int64_t receive_some(Child *child, Pipe pipe, Buffer *buffer) {
    const int64_t count = spawn_read(child->spawn, pipe, buffer_reserve(buffer, CHUNK), CHUNK);
    buffer->size += count > 0 ? (size_t)count : 0;
    buffer->bytes[buffer->size] = '\0';
    return count;
}

// Moves what bytes it can in all three pipes, or sleeps a little if none will move.
static void exchange(Child *child, double deadline) {
    if (child->taken > 0) {
        drop_start(&child->output, child->taken);
        child->taken = 0;
    }
    // Asked before reading, so that all that it printed is in the pipe by then.
    child->exited = child->exited || spawn_has_exited(child->spawn, &child->status);
    const bool sent = send_some(child);
    const int64_t printed = receive_some(child, PIPE_OUTPUT, &child->output);
    const int64_t complained = receive_some(child, PIPE_ERRORS, &child->errors);
    if (child->errors.size > KEPT_ERRORS) {
        drop_start(&child->errors, child->errors.size - KEPT_ERRORS);
    }
    // Something that it started may keep the pipe open after it has gone.
    child->silent = printed == PIPE_CLOSED || (child->exited && printed == 0);
    const double left = deadline - process_seconds();
    const double most = child->silent ? exiting_sleep : longest_sleep;
    if (!sent && printed <= 0 && complained <= 0 && !child->exited && left > 0) {
        spawn_sleep(child->spawn, child->input.size > 0, left < most ? left : most);
    }
}

void child_send(Child *child, Span bytes) {
    buffer_add_span(&child->input, bytes);
    send_some(child);
}

void child_close_input(Child *child) {
    child->closing = true;
    send_some(child);
}

static bool take_line(Child *child, Span *line) {
    const Span rest = child_output(child);
    const char *end = memchr(rest.at + child->searched, '\n', rest.size - child->searched);
    if (!end && !(child->silent && rest.size > 0)) {
        child->searched = rest.size;
        return false;
    }
    *line = (Span){rest.at, end ? (size_t)(end - rest.at) : rest.size};
    child->taken += line->size + (end != NULL);
    child->searched = 0;
    line->size -= line->size > 0 && line->at[line->size - 1] == '\r';
    return true;
}

ChildResult child_read_line(Child *child, double deadline, Span *line) {
    for (bool late = false; !take_line(child, line); late = process_seconds() >= deadline) {
        if (child->silent) {
            return CHILD_ENDED;
        }
        if (child_output(child).size > child->limit) {
            return CHILD_TOO_MUCH;
        }
        if (late) {
            return CHILD_LATE;
        }
        exchange(child, deadline);
    }
    return CHILD_OK;
}

ChildResult child_wait(Child *child, double deadline, int32_t *status) {
    child_close_input(child);
    for (bool late = false; child_output(child).size <= child->limit;
         late = process_seconds() >= deadline) {
        if (child->exited && child->silent) {
            *status = child->status;
            return CHILD_OK;
        }
        if (late) {
            return CHILD_LATE;
        }
        exchange(child, deadline);
    }
    return CHILD_TOO_MUCH;
}

Error child_ending(int32_t status) {
    Error words;
    if (status >= 0) {
        error_set(&words, "exited with status %d", status);
    } else {
        spawn_describe_crash(status, &words);
    }
    return words;
}

Span child_output(const Child *child) {
    return buffer_span(&child->output, child->taken);
}

Span child_errors(const Child *child) {
    return buffer_span(&child->errors, 0);
}

void child_end(Child *child) {
    if (child) {
        spawn_end(child->spawn);
        buffer_free(&child->input);
        buffer_free(&child->output);
        buffer_free(&child->errors);
        free(child);
    }
}
