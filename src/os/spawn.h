// A running program and its three pipes, as each system provides them to child.c. No call blocks,
// except spawn_sleep().
#pragma once

#include "base/error.h"
#include "base/span.h"

typedef struct Spawn Spawn;
typedef enum Pipe { PIPE_INPUT, PIPE_OUTPUT, PIPE_ERRORS, PIPE_COUNT } Pipe;
enum { PIPE_CLOSED = -1 };

// NULL, with errno set, on failure.
Spawn *spawn_start(const char *const *argv);

// Both return how many bytes moved, which may be 0, or PIPE_CLOSED.
int64_t spawn_write(Spawn *spawn, Span bytes);
int64_t spawn_read(Spawn *spawn, Pipe pipe, char *bytes, size_t size);
void spawn_close(Spawn *spawn, Pipe pipe);

// Until there is something to read or, if `writing`, room to write; at most for `seconds`.
void spawn_sleep(Spawn *spawn, bool writing, double seconds);

bool spawn_has_exited(Spawn *spawn, int32_t *status);
void spawn_describe_crash(int32_t status, Error *words); // for a negative status

// Ends it with all that it started, and frees it.
void spawn_end(Spawn *spawn);
