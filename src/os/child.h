// Another program, run with no shell and spoken to through pipes. Nothing here waits past its
// deadline, which is a time on process_seconds(). The program and all that it starts are ended by
// child_end(), and also if Ctrl+C ends this process.
#pragma once

#include "base/error.h"
#include "base/span.h"
#include "os/process.h"

typedef struct Child Child;

typedef enum ChildResult {
    CHILD_OK,
    CHILD_ENDED,    // it has no more to say: child_wait() tells how it ended
    CHILD_LATE,     // the deadline passed; nothing is lost, so the call may be made again
    CHILD_TOO_MUCH, // it printed more than the limit, without that being read
} ChildResult;

// Splits a command at spaces. Single or double quotes keep a word together, and a backslash
// escapes only a space or a quote, so that Windows paths survive. The list ends with NULL, and one
// free() releases it all. NULL if there is no word, or a quote is left open.
char **child_split(const char *command, Error *error);

// `argv` ends with NULL, and its first word is looked for on the PATH. At most `limit` bytes of
// the program's output are held at a time. NULL if it cannot be started.
Child *child_start(const char *const *argv, size_t limit, Error *error);

// Queues bytes for its standard input. They are sent while the calls below wait, so neither side
// can block the other. What a program does not read is dropped when it ends.
void child_send(Child *child, Span bytes);

// Closes its standard input once all that is queued has gone.
void child_close_input(Child *child);

// The next line that it prints, without its LF or CRLF. The line lasts until the next call.
ChildResult child_read_line(Child *child, double deadline, Span *line);

// Closes its input and waits for it to exit. On CHILD_OK, `status` is its exit status, or minus
// the signal that ended it.
ChildResult child_wait(Child *child, double deadline, int32_t *status);

// Such a status in words: "exited with status 3", or "was ended by signal 11 (Segmentation fault)".
Error child_ending(int32_t status);

// What it has printed that child_read_line() has not taken, and the last 4 KB of its standard
// error. Neither has been made printable.
Span child_output(const Child *child);
Span child_errors(const Child *child);

// Ends it and frees it. Does nothing to NULL.
void child_end(Child *child);
