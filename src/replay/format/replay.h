// The outline of a replay: all that it holds but its inputs and its state, which stay in the file.
// docs/replay-format.md describes the format.
//
//     coldtrail replay 2
//     seed 7
//     set alarm=1
//     map corridor.txt
//     | E....P
//     defaults player_speed=5 ...              the tuning when it was recorded
//     fields guard health sees ...             the fields that it holds
//     @0 player at=5.5,0.5 health=3            state that differs from the prediction
//     @0 guard 0 at=0.5,0.5 health=2;          ';' closes a tick
//     0 left                                   input
//     expect guard 0 state=chase by 10
//     end 600
#pragma once

#include "formats/map/map.h"
#include "replay/format/fields.h"
#include "replay/format/stream.h"

#define REPLAY_MAGIC "coldtrail replay"
#define OTHER_SEARCH "other" // after `search`

enum {
    REPLAY_VERSION = 2, // the one that is written
    // The most ticks from one state line to the next. So a recording that is killed in a quiet
    // spell shows how far it got, and a short file cannot stand for years of play.
    MAX_QUIET_TICKS = 60,
};

typedef enum Keyword {
    KEYWORD_SEED,
    KEYWORD_GUARDS,
    KEYWORD_FLOOR,
    KEYWORD_COSTS,
    KEYWORD_FROZEN,
    KEYWORD_SEARCH,
    KEYWORD_MAP,
    KEYWORD_END,
    KEYWORD_SET, // this one and those after it may be repeated
    KEYWORD_DEFAULTS,
    KEYWORD_FIELDS,
    KEYWORD_EXPECT,
    KEYWORD_COUNT,
} Keyword;

extern const char *const keyword_names[KEYWORD_COUNT];

// An `expect` line without its keyword. It is parsed only to verify, so that one about a field
// that is gone does not stop the replay from playing.
typedef struct ExpectLine {
    char *text;
    int64_t number;
} ExpectLine;

// Whose defaults a level gets.
typedef enum Tuned {
    TUNED_TODAY,
    TUNED_AS_RECORDED,
    TUNED_TO_WATCH, // as recorded, passing over keys that this release does not know
} Tuned;

typedef struct Replay {
    Source source;
    int32_t version; // of its format
    uint32_t seed;
    MapSource map;
    int64_t map_line;
    bool holds_map; // and does not just name it
    bool frozen;
    bool other_search; // another program did the guards' searching, so the rules cannot repeat it
    Tuned tuned;       // for a rerun: TUNED_TODAY, unless the caller changes it
    Tuning defaults;   // as recorded, or today's for keys that it lacks
    FieldSet fields;   // those that it holds and that this release knows
    Buffer retired_fields; // the others, as " KIND.NAME " each
    Error bad_set;         // empty, or about a `set` line that this release does not take

    ExpectLine *expects;
    int32_t expect_count, expect_capacity;
    int64_t input_count;
    int32_t last_input; // its tick
    int32_t last_state; // the last whole tick, or NO_TICK
    int32_t end;        // NO_TICK if it is cut short
} Replay;

// Reads the source through once. It must outlive the replay. Free that whatever the result.
bool replay_read(Replay *replay, Source source, Error *error);
void replay_free(Replay *replay);

// The level to verify it on, or the one to watch it on. NULL on failure.
Level *replay_level(const Replay *replay, Tuned tuned, Error *error);

// Reads the map that the `map` line names, as it is now: a file beside the replay, or a built-in
// level. Only the name and the text of `map` change.
bool replay_fetch_map(const Replay *replay, MapSource *map, Error *error);

// Whether a `fields` line names a field that this release does not know.
bool replay_has_retired_field(const Replay *replay, EntityKind kind, Span name);

// Takes the "@TICK" off the front of a state line, and the ';', if any, off its end.
bool state_line_open(Span *line, int32_t *tick, bool *closes, Error *error);
