// What is done if this process is interrupted or crashes.
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/process.h"
#include "os/system.h"

static Leftover *leftovers;
static int32_t count, capacity;
static const char *volatile last_words;

// Interrupts wait while the list changes, so that a handler never sees half a change.
void leftover_add(Leftover leftover) {
    system_hold_interrupts(true);
    leftovers = must_grow(leftovers, &capacity, count + 1, sizeof leftover);
    leftovers[count++] = leftover;
    system_hold_interrupts(false);
}

void leftover_drop(Leftover leftover) {
    system_hold_interrupts(true);
    for (int32_t i = 0; i < count; i++) {
        if (leftovers[i].file == leftover.file && leftovers[i].group == leftover.group) {
            leftovers[i] = leftovers[--count];
        }
    }
    system_hold_interrupts(false);
}

void process_last_words(const char *text) {
    last_words = text;
}

void leftovers_clear(void) {
    for (int32_t i = 0; i < count; i++) {
        if (leftovers[i].file) {
            unlink(leftovers[i].file);
        } else {
            system_end_group(leftovers[i].group);
        }
    }
    const char *words = last_words;
    const unsigned size = words ? (unsigned)strlen(words) : 0;
    if (size > 0 && write(STDERR_FILENO, words, size) > 0 && words[size - 1] != '\n') {
        (void)!write(STDERR_FILENO, "\n", 1);
    }
}

void leftovers_give_up(void) {
    static const char words[] = "It hangs: it has got no further for a long time.\n";
    leftovers_clear();
    (void)!write(STDERR_FILENO, words, sizeof words - 1);
    _exit(1);
}
