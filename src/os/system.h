// What the files of this folder share, and what each system does in its own way: see posix/ and
// windows/. Nothing outside src/os includes this.
#pragma once

#include "os/file.h"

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
void leftovers_clear(void);   // and says the last words; safe in a signal handler
void leftovers_give_up(void); // clears them, and exits as process_limit_time() says
void system_hold_interrupts(bool hold);
void system_end_group(int32_t group);

// From now on, writing to a pipe that nobody reads fails instead of ending the process.
void process_outlive_readers(void);

typedef enum Opening { OPEN_NEW, OPEN_EMPTIED, OPEN_AT_END } Opening;

// Those that can fail set errno.
int system_open(const char *path, Opening how); // for writing; a descriptor, or -1
bool system_may_write(const char *path);
FileStamp system_stamp_of(int descriptor);
bool system_is_link(const char *path);
char *system_follow_link(const char *path); // for the caller to free; a copy if it is no link
bool system_sync(int descriptor);
bool system_move(const char *from, const char *to); // replaces `to` in one step
bool system_make_folder(const char *path);
