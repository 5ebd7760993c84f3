// This process: its standard streams, its signals and its clock.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Call it first. A closed standard stream is stopped up, so that no file takes its place, and
// Ctrl+C removes temporary files and ends child programs before it ends the process.
void process_start(void);

// Call it last. Returns false, with errno set, if some of standard output did not arrive. If that
// is because its reader left, as `head` does, the process ends quietly as any filter would.
bool process_finish(void);

// Lends Ctrl+C to SDL, which turns it into a request to close the window, or takes it back.
void process_lend_interrupts(bool lend);

// A line for standard error if the process crashes or is interrupted, or NULL for none. The text
// is not copied.
void process_last_words(const char *text);

// Unless this is called again within so many seconds of work, the process says its last words and
// that it hangs, and exits with status 1. Time spent in a debugger does not count. 0 is no limit.
void process_limit_time(int32_t seconds);

// Says why the program stops: after all other output, or in a box if there is no terminal to look
// at.
void process_print_error(const char *text);

// Whether a person is watching standard error, so that a line of progress is of use.
bool process_errors_reach_terminal(void);

// Seconds since some fixed moment. It never goes back.
double process_seconds(void);
