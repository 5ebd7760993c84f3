#include "os/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/system.h"

extern char **environ;

struct Spawn {
    pid_t id; // also of its process group, which holds all that it starts
    int pipes[PIPE_COUNT];
};

// Each Pipe's number is also its descriptor in the child.
static bool make_pipe(Spawn *spawn, Pipe which, int *far_end) {
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    spawn->pipes[which] = ends[which == PIPE_INPUT];
    *far_end = ends[which != PIPE_INPUT];
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(spawn->pipes[which], F_SETFL, O_NONBLOCK);
    return true;
}

// Returns an errno. Signals wait until the child is on the list of things to end.
static int launch(Spawn *spawn, const char *const *argv, const int far_ends[PIPE_COUNT]) {
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigmask(&attributes, &usual);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < PIPE_COUNT; i++) {
        posix_spawn_file_actions_adddup2(&actions, far_ends[i], i);
    }
    pid_t id = 0;
    const int failure =
        posix_spawnp(&id, argv[0], &actions, &attributes, (char *const *)argv, environ);
    if (!failure) {
        spawn->id = id;
        leftover_add((Leftover){.group = id});
    }
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return failure;
}

Spawn *spawn_start(const char *const *argv) {
    Spawn *spawn = must_alloc(1, sizeof *spawn);
    *spawn = (Spawn){.pipes = {-1, -1, -1}};
    int far_ends[PIPE_COUNT];
    int made = 0;
    while (made < PIPE_COUNT && make_pipe(spawn, (Pipe)made, &far_ends[made])) {
        made++;
    }
    const int failure = made == PIPE_COUNT ? launch(spawn, argv, far_ends) : errno;
    while (made > 0) {
        close(far_ends[--made]);
    }
    if (failure) {
        spawn_end(spawn);
        errno = failure;
        return NULL;
    }
    return spawn;
}

void spawn_close(Spawn *spawn, Pipe pipe) {
    if (spawn->pipes[pipe] >= 0) {
        close(spawn->pipes[pipe]);
        spawn->pipes[pipe] = -1;
    }
}

static int64_t moved(Spawn *spawn, Pipe pipe, ssize_t count) {
    if (count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR))) {
        return count > 0 ? count : 0;
    }
    spawn_close(spawn, pipe);
    return PIPE_CLOSED;
}

int64_t spawn_write(Spawn *spawn, Span bytes) {
    const int end = spawn->pipes[PIPE_INPUT];
    return end < 0 ? PIPE_CLOSED : moved(spawn, PIPE_INPUT, write(end, bytes.at, bytes.size));
}

int64_t spawn_read(Spawn *spawn, Pipe pipe, char *bytes, size_t size) {
    const int end = spawn->pipes[pipe];
    return end < 0 ? PIPE_CLOSED : moved(spawn, pipe, read(end, bytes, size));
}

void spawn_sleep(Spawn *spawn, bool writing, double seconds) {
    struct pollfd watched[] = {{.fd = writing ? spawn->pipes[PIPE_INPUT] : -1, .events = POLLOUT},
                               {.fd = spawn->pipes[PIPE_OUTPUT], .events = POLLIN},
                               {.fd = spawn->pipes[PIPE_ERRORS], .events = POLLIN}};
    poll(watched, COUNT_OF(watched), (int)(seconds * 1000) + 1);
}

// The child is left unreaped, so that its number cannot pass to a stranger before spawn_end().
bool spawn_has_exited(Spawn *spawn, int32_t *status) {
    siginfo_t how = {0};
    if (waitid(P_PID, (id_t)spawn->id, &how, WEXITED | WNOHANG | WNOWAIT) != 0 || !how.si_pid) {
        return false;
    }
    *status = how.si_code == CLD_EXITED ? how.si_status : -how.si_status;
    return true;
}

void spawn_describe_crash(int32_t status, Error *words) {
    error_set(words, "was ended by signal %d (%s)", -status, strsignal(-status));
}

void spawn_end(Spawn *spawn) {
    if (spawn->id > 0) {
        system_end_group(spawn->id);
        kill(spawn->id, SIGKILL); // in case it has left its group
        leftover_drop((Leftover){.group = spawn->id});
        while (waitpid(spawn->id, NULL, 0) < 0 && errno == EINTR) {
        }
    }
    for (int i = 0; i < PIPE_COUNT; i++) {
        spawn_close(spawn, (Pipe)i);
    }
    free(spawn);
}
