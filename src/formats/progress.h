// A player's settings and best results, as a small text file:
//
//     coldtrail progress 1
//     sound: on
//     shake: on
//     light: off
//     fullscreen: off
//     level 1-first-watch: 1476 par unhurt
//
// A level's line has its best time in ticks, then its medals. A level that this release lacks is
// kept as it is.
#pragma once

#include "base/error.h"
#include "base/span.h"
#include "sim/world.h"

enum { PROGRESS_VERSION = 1, MAX_RECORDS = 128, BAITS_FOR_MEDAL = 3 };

typedef enum Setting {
    SETTING_SOUND,
    SETTING_SHAKE,
    SETTING_LIGHT,
    SETTING_FULLSCREEN,
    SETTING_COUNT,
} Setting;

typedef enum Medal { MEDAL_PAR, MEDAL_UNHURT, MEDAL_BAITED, MEDAL_COUNT } Medal;

// A set of Medal: bit 0 is MEDAL_PAR.
typedef uint32_t Medals;

typedef struct Record {
    char level[64];
    int32_t best_ticks;
    Medals medals;
} Record;

typedef struct Progress {
    int32_t version;
    bool settings[SETTING_COUNT];
    Record records[MAX_RECORDS];
    int32_t record_count;
} Progress;

Progress progress_defaults(void);

// `name` is for messages. A file from a newer release fails with its number in `version`.
bool progress_parse(const char *name, Span text, Progress *progress, Error *error);

// Replaces the file whole or not at all.
bool progress_write(const Progress *progress, const char *path, Error *error);

// NULL for a level that has not been won.
const Record *progress_find(const Progress *progress, const char *level);

// Keeps the better time and both sets of medals. Returns false if there is no room.
bool progress_add(Progress *progress, const Record *record);

// None unless the game is won.
Medals medals_earned(const World *world);
