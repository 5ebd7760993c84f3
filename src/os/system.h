// What the files of this folder share, and what each system does in its own way: see posix/ and
// windows/. Nothing outside src/os includes this.
#pragma once

#include "os/file.h"

#ifdef _WIN32
#define SYSTEM_OPEN_FLAGS (O_BINARY | O_NOINHERIT)
#else
#define SYSTEM_OPEN_FLAGS O_CLOEXEC
#endif

// The files that file_open() has opened, and standard input, as they were then.
bool inputs_include(FileStamp stamp);
int32_t inputs_noted(void);
void inputs_forget_after(int32_t count);

// What must not outlast the process if a signal ends it: a temporary file, or a child's group.
typedef struct Leftover {
    const char *file;
    int32_t group;
} Leftover;

void leftover_add(Leftover leftover);
void leftover_drop(Leftover leftover);

// From now on, writing to a pipe that nobody reads fails instead of ending the process.
void process_outlive_readers(void);

// Those that can fail set errno.
FileStamp system_stamp_of(int descriptor);
bool system_is_link(const char *path);
char *system_follow_link(const char *path); // for the caller to free; a copy if it is no link
bool system_sync(int descriptor);
bool system_move(const char *from, const char *to); // replaces `to` in one step
bool system_make_folder(const char *path);
