#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/system.h"

static Leftover *leftovers;
static int32_t leftover_count, leftover_capacity;
static volatile sig_atomic_t lost_a_reader;

// The list changes only with signals held back, so a handler never sees half a change.
static sigset_t hold_signals(void) {
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    return usual;
}

void leftover_add(Leftover leftover) {
    const sigset_t usual = hold_signals();
    leftovers = must_grow(leftovers, &leftover_capacity, leftover_count + 1, sizeof leftover);
    leftovers[leftover_count++] = leftover;
    sigprocmask(SIG_SETMASK, &usual, NULL);
}

void leftover_drop(Leftover leftover) {
    const sigset_t usual = hold_signals();
    for (int32_t i = 0; i < leftover_count; i++) {
        if (leftovers[i].file == leftover.file && leftovers[i].group == leftover.group) {
            leftovers[i] = leftovers[--leftover_count];
        }
    }
    sigprocmask(SIG_SETMASK, &usual, NULL);
}

// Ends the process by the signal itself, so that a shell knows what happened.
static void end_by(int number) {
    for (int32_t i = 0; i < leftover_count; i++) {
        if (leftovers[i].file) {
            unlink(leftovers[i].file);
        } else {
            kill(-leftovers[i].group, SIGKILL);
        }
    }
    signal(number, SIG_DFL);
    raise(number);
}

static void on_broken_pipe(int number) {
    (void)number;
    lost_a_reader = true;
}

// The write that passed the limit then fails, and is reported.
static void on_file_too_large(int number) {
    (void)number;
}

// A signal that the parent chose to ignore, as nohup does, stays ignored.
static void handle(int number, void (*handler)(int)) {
    struct sigaction old;
    if (sigaction(number, NULL, &old) == 0 && old.sa_handler != SIG_IGN) {
        sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
    }
}

void process_lend_interrupts(bool lend) {
    // SDL takes only a signal that has no handler.
    handle(SIGINT, lend ? SIG_DFL : end_by);
    handle(SIGTERM, lend ? SIG_DFL : end_by);
}

void process_outlive_readers(void) {
    handle(SIGPIPE, on_broken_pipe);
}

void process_start(void) {
    // Opened the wrong way round, so that using one still fails.
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0 && errno == EBADF) {
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
    process_lend_interrupts(false);
    handle(SIGHUP, end_by);
    handle(SIGQUIT, end_by);
    handle(SIGXFSZ, on_file_too_large);
}

bool process_finish(void) {
    errno = EIO;
    const bool arrived = fflush(stdout) == 0 && !ferror(stdout);
    if (!arrived && lost_a_reader) {
        end_by(SIGPIPE);
    }
    return arrived;
}

bool process_errors_reach_terminal(void) {
    return isatty(STDERR_FILENO);
}

double process_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
