// A player's settings and best results, as a small text file:
//
//     coldtrail progress 2
//     sound: on
//     music: 70
//     key dash: 225
//     level 1-first-watch: 1476 par unhurt
//     level 2-ghost: 2210 challenge assisted
//
// A level's line has its best time in ticks, then its medals. Assisted wins have a line of their
// own. A level that this release lacks is kept as it is. Version 1 has fewer kinds of line, and
// each means the same in version 2.
#pragma once

#include "formats/settings.h"
#include "sim/mission/challenge.h"

enum { PROGRESS_VERSION = 2, MAX_RECORDS = 1024 };

typedef enum Medal {
    MEDAL_PAR,
    MEDAL_UNHURT,
    MEDAL_CHALLENGE,
    MEDAL_BAITED, // only release 1.0.0 gave it, and those who have it keep it
    MEDAL_COUNT,
} Medal;

// A set of Medal: bit 0 is MEDAL_PAR.
typedef uint32_t Medals;

typedef struct Record {
    char level[64];
    int32_t best_ticks;
    Medals medals;
    bool assisted;
} Record;

typedef struct Progress {
    int32_t version;
    int32_t settings[SETTING_COUNT];
    Record records[MAX_RECORDS];
    int32_t record_count;
} Progress;

Progress progress_defaults(void);

// `name` is for messages. A file from a newer release fails with its number in `version`.
bool progress_parse(const char *name, Span text, Progress *progress, Error *error);

// The whole file, for the caller to free.
Buffer progress_text(const Progress *progress);

// A level's result, or failing that its assisted one. NULL for a level that has not been won.
const Record *progress_find(const Progress *progress, const char *level);

// Keeps the better time and both sets of medals. Returns false if there is no room.
bool progress_add(Progress *progress, const Record *record);

// Brings a window's progress and the saved one together, since another window may have saved
// meanwhile. Both get all results. `saved` takes only the settings that differ from `unchanged`.
void progress_merge(Progress *progress, const int32_t *unchanged, Progress *saved);

// Those that can be earned on a level.
Medals medals_offered(const Level *level);

// None unless the game is won.
Medals medals_earned(const World *world, const Tally *tally);
