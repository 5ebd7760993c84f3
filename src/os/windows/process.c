// This is a console program, since a terminal waits for no other kind and so gets no status from
// one. After a double click it has no use for a console: Windows 11 from 24H2 reads that in the
// manifest and makes none, and on older systems it is closed at once.
#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>

#include "os/system.h"
#include "os/windows/windows_api.h"

static SRWLOCK leftovers_lock = SRWLOCK_INIT;
static UINT usual_code_page;
static bool double_clicked;
static volatile bool interrupts_lent;

void system_hold_interrupts(bool hold) {
    (hold ? AcquireSRWLockExclusive : ReleaseSRWLockExclusive)(&leftovers_lock);
}

void system_end_group(int32_t group) {
    (void)group; // each child is in a job, which ends when this process does
}

// Runs on a thread of its own. Returning false lets the process end.
static BOOL WINAPI on_interrupt(DWORD kind) {
    if (!interrupts_lent || kind != CTRL_C_EVENT) {
        system_hold_interrupts(true);
        leftovers_clear();
        SetConsoleOutputCP(usual_code_page);
    }
    return FALSE;
}

static LONG WINAPI on_crash(EXCEPTION_POINTERS *crash) {
    (void)crash;
    leftovers_clear();
    return EXCEPTION_CONTINUE_SEARCH;
}

// Runs on a thread of its own.
static void CALLBACK on_time_up(void *context, BOOLEAN fired) {
    (void)context, (void)fired;
    if (!IsDebuggerPresent()) {
        system_hold_interrupts(true);
        SetConsoleOutputCP(usual_code_page);
        leftovers_give_up();
    }
}

void process_limit_time(int32_t seconds) {
    static HANDLE timer;
    if (timer) {
        DeleteTimerQueueTimer(NULL, timer, NULL);
    }
    timer = NULL;
    if (seconds > 0) {
        CreateTimerQueueTimer(&timer, NULL, on_time_up, NULL, (DWORD)seconds * 1000, 0, 0);
    }
}

void process_lend_interrupts(bool lend) {
    interrupts_lent = lend;
}

void process_outlive_readers(void) {
    // Here a broken pipe never ends a process.
}

static bool is_redirected(DWORD stream) {
    const DWORD type = GetFileType(GetStdHandle(stream));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

void process_start(void) {
    DWORD sharers[2];
    double_clicked = GetConsoleProcessList(sharers, 2) < 2 && !is_redirected(STD_OUTPUT_HANDLE) &&
                     !is_redirected(STD_ERROR_HANDLE);
    if (double_clicked) {
        freopen("NUL", "w", stdout);
        freopen("NUL", "w", stderr);
        FreeConsole();
    }
    _setmode(_fileno(stdin), O_BINARY);
    _setmode(_fileno(stdout), O_BINARY);
    usual_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    SetUnhandledExceptionFilter(on_crash);
}

bool process_finish(void) {
    errno = EIO;
    const bool arrived = fflush(stdout) == 0 && !ferror(stdout);
    SetConsoleOutputCP(usual_code_page);
    return arrived;
}

void process_print_error(const char *text) {
    fflush(stdout);
    fprintf(stderr, "%s\n", text);
    if (double_clicked) {
        MessageBoxA(NULL, text, "Cold Trail", MB_ICONERROR);
    }
}

bool process_errors_reach_terminal(void) {
    DWORD mode;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

double process_seconds(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (double)count.QuadPart / (double)rate.QuadPart;
}
