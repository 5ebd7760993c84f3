#include "os/spawn.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "os/windows/windows_api.h"

// A pipe that must not block takes a write whole or not at all, so writes are small.
enum { PIPE_SIZE = 1 << 16, LARGEST_WRITE = 4096 };

struct Spawn {
    HANDLE job, process; // the job holds all that the process starts
    HANDLE pipes[PIPE_COUNT];
};

// A program splits its own command line. Backslashes are special there only before a quote.
static void add_word(Buffer *line, const char *word) {
    const bool quoted = !word[0] || strpbrk(word, " \t\n\"");
    buffer_printf(line, "%s%s", line->size ? " " : "", quoted ? "\"" : "");
    for (const char *at = word; *at; at++) {
        const char after = at[strspn(at, "\\")];
        const bool escaped = *at == '"' || (*at == '\\' && quoted && (after == '"' || !after));
        buffer_printf(line, "%s%c", escaped ? "\\" : "", *at);
    }
    buffer_add(line, quoted ? "\"" : "");
}

// Windows would hand these to a shell, which gives meanings of its own to the words.
static bool is_batch_file(const char *path) {
    for (const char *dot = strchr(path, '.'); dot; dot = strchr(dot + 1, '.')) {
        const Span ending = {dot, 1 + strcspn(dot + 1, ". ")};
        if (span_is(ending, ".bat") || span_is(ending, ".cmd")) {
            return true;
        }
    }
    return false;
}

static bool make_pipe(Spawn *spawn, Pipe which, HANDLE *far_end) {
    HANDLE *near_end = &spawn->pipes[which];
    DWORD mode = PIPE_NOWAIT;
    const bool made = which == PIPE_INPUT
                          ? CreatePipe(far_end, near_end, NULL, PIPE_SIZE) &&
                                SetNamedPipeHandleState(*near_end, &mode, NULL, NULL)
                          : CreatePipe(near_end, far_end, NULL, PIPE_SIZE);
    return made && SetHandleInformation(*far_end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
}

static bool make_job(Spawn *spawn) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    spawn->job = CreateJobObjectA(NULL, NULL);
    return spawn->job && SetInformationJobObject(spawn->job, JobObjectExtendedLimitInformation,
                                                 &limits, sizeof limits);
}

// It starts suspended, so that it is in the job before it can start anything itself.
static bool launch(Spawn *spawn, char *line, STARTUPINFOA *start) {
    PROCESS_INFORMATION started;
    if (!CreateProcessA(NULL, line, NULL, NULL, TRUE, CREATE_SUSPENDED | CREATE_NO_WINDOW, NULL,
                        NULL, start, &started)) {
        return false;
    }
    spawn->process = started.hProcess;
    AssignProcessToJobObject(spawn->job, spawn->process);
    ResumeThread(started.hThread);
    CloseHandle(started.hThread);
    return true;
}

static void close_handle(HANDLE *handle) {
    if (*handle) {
        CloseHandle(*handle);
        *handle = NULL;
    }
}

Spawn *spawn_start(const char *const *argv) {
    if (is_batch_file(argv[0])) {
        errno = ENOEXEC;
        return NULL;
    }
    Buffer line = {0};
    for (const char *const *word = argv; *word; word++) {
        add_word(&line, *word);
    }
    Spawn *spawn = must_alloc(1, sizeof *spawn);
    STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    const bool started = (make_pipe(spawn, PIPE_INPUT, &start.hStdInput) &&
                          make_pipe(spawn, PIPE_OUTPUT, &start.hStdOutput) &&
                          make_pipe(spawn, PIPE_ERRORS, &start.hStdError) && make_job(spawn) &&
                          launch(spawn, line.bytes, &start)) ||
                         windows_failed();
    close_handle(&start.hStdInput);
    close_handle(&start.hStdOutput);
    close_handle(&start.hStdError);
    buffer_free(&line);
    if (!started) {
        spawn_end(spawn);
        return NULL;
    }
    return spawn;
}

void spawn_close(Spawn *spawn, Pipe pipe) {
    close_handle(&spawn->pipes[pipe]);
}

int64_t spawn_write(Spawn *spawn, Span bytes) {
    DWORD count = 0;
    const DWORD size = bytes.size < LARGEST_WRITE ? (DWORD)bytes.size : LARGEST_WRITE;
    const bool open = WriteFile(spawn->pipes[PIPE_INPUT], bytes.at, size, &count, NULL);
    return open ? (int64_t)count : PIPE_CLOSED;
}

int64_t spawn_read(Spawn *spawn, Pipe pipe, char *bytes, size_t size) {
    DWORD count = 0;
    const bool open =
        PeekNamedPipe(spawn->pipes[pipe], NULL, 0, NULL, &count, NULL) &&
        (count == 0 || ReadFile(spawn->pipes[pipe], bytes, (DWORD)size, &count, NULL));
    return open ? (int64_t)count : PIPE_CLOSED;
}

// These pipes cannot be waited on, so it takes the shortest nap that there is.
void spawn_sleep(Spawn *spawn, bool writing, double seconds) {
    (void)writing;
    (void)seconds;
    WaitForSingleObject(spawn->process, 1);
}

bool spawn_has_exited(Spawn *spawn, int32_t *status) {
    DWORD code = 0;
    const bool exited = WaitForSingleObject(spawn->process, 0) == WAIT_OBJECT_0 &&
                        GetExitCodeProcess(spawn->process, &code);
    *status = (int32_t)code;
    return exited;
}

void spawn_describe_crash(int32_t status, Error *words) {
    error_set(words, "crashed with code 0x%08X", (unsigned)status);
}

void spawn_end(Spawn *spawn) {
    if (spawn->process) {
        TerminateProcess(spawn->process, 1);
    }
    close_handle(&spawn->job);
    close_handle(&spawn->process);
    for (int i = 0; i < PIPE_COUNT; i++) {
        spawn_close(spawn, (Pipe)i);
    }
    free(spawn);
}
