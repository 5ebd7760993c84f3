#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/system.h"

static volatile sig_atomic_t lost_a_reader;

void system_hold_interrupts(bool hold) {
    static sigset_t usual;
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, hold ? &all : &usual, hold ? &usual : NULL);
}

void system_end_group(int32_t group) {
    kill(-group, SIGKILL);
}

// Ends the process by the signal itself, so that a shell knows what happened.
static void end_by(int number) {
    leftovers_clear();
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

static void on_time_up(int number) {
    (void)number;
    leftovers_give_up();
}

// It leaves alone a signal that the parent ignores, as nohup does, or that a sanitizer handles.
static void handle(int number, void (*handler)(int)) {
    struct sigaction old;
    if (sigaction(number, NULL, &old) == 0 &&
        (old.sa_handler == SIG_DFL || old.sa_handler == end_by)) {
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
    static const int fatal[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGSEGV, SIGBUS, SIGFPE};
    for (int32_t i = 0; i < COUNT_OF(fatal); i++) {
        handle(fatal[i], end_by);
    }
    handle(SIGXFSZ, on_file_too_large);
    handle(SIGVTALRM, on_time_up);
}

// This timer runs only while the process does, so a busy machine does not set it off.
void process_limit_time(int32_t seconds) {
#ifdef __EMSCRIPTEN__ // which has no such timer
    (void)seconds;
#else
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = seconds}, NULL);
#endif
}

bool process_finish(void) {
    errno = EIO;
    const bool arrived = fflush(stdout) == 0 && !ferror(stdout);
    if (!arrived && lost_a_reader) {
        process_last_words(NULL);
        end_by(SIGPIPE);
    }
    return arrived;
}

void process_print_error(const char *text) {
    fflush(stdout);
    fprintf(stderr, "%s\n", text);
}

bool process_errors_reach_terminal(void) {
    return isatty(STDERR_FILENO);
}

double process_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
