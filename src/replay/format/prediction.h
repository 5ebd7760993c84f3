// A guess at each tick from the ticks before. The writer and the reader of a replay make the same
// guess, so the file holds only what the guess got wrong.
//
// The guesses belong to a version of the format and never change. So each version works on structs
// of its own, and its fields reach the live World by name alone.
#pragma once

#include "replay/format/replay.h"

enum { MAX_OWN_FIELDS = 32 };

typedef struct Prediction Prediction;

// A version's own struct for one kind of entity, and the fields in it.
typedef struct Layout {
    const Field *fields;
    int32_t count;
    size_t size;
} Layout;

// One version of the format. A tick is an advance(), its lines, and a settle().
typedef struct Format {
    Layout layouts[ENTITY_KINDS];
    const char *implied_defaults; // as on a `defaults` line, for keys that its files lack
    void (*advance)(Prediction *prediction);
    bool (*read_line)(Prediction *prediction, Span line, Error *error);
    bool (*settle)(Prediction *prediction, Error *error);
} Format;

extern const Format format_1, format_2;
extern const Format *const formats[REPLAY_VERSION]; // from version 1

struct Prediction {
    const Format *format;
    const Replay *replay; // NULL while writing, when every field is held
    World *world;
    void *own[ENTITY_KINDS]; // an array of the layout's structs

    // For each of the format's own fields, the live one of that name. NULL if this release or the
    // file lacks it.
    const Field *live[ENTITY_KINDS][MAX_OWN_FIELDS];
    Value scratch;
};

// The guess at tick 0: zero or "none" in each field that the replay holds, and what a new world
// has in the others.
Prediction prediction_create(const Replay *replay, const Level *level, uint32_t seed);
void prediction_copy(Prediction *to, const Prediction *from);
void prediction_destroy(Prediction *prediction);

static inline void prediction_advance(Prediction *prediction) {
    prediction->world->tick++;
    prediction->format->advance(prediction);
}

// Roughly the memory that it takes.
int64_t prediction_bytes(const Prediction *prediction);

static inline void *prediction_own(const Prediction *prediction, Entity entity) {
    return (char *)prediction->own[entity.kind] +
           (size_t)entity.index * prediction->format->layouts[entity.kind].size;
}

// Copies one of the format's own fields into the world. False if it has gone out of range.
bool prediction_show(Prediction *prediction, Entity entity, int32_t row, Error *error);

// The field that a state line names. A field that is retired is neither own nor live.
typedef struct Change {
    Entity entity;
    int32_t own_row; // or NO_ROW
    const Field *live;
} Change;

enum { NO_ROW = -1 };

// False if no `fields` line names it.
bool change_find(const Prediction *prediction, Entity entity, Span name, Change *change,
                 Error *error);

// Reads a value into the format's own struct, or else straight into the world.
bool change_read(Prediction *prediction, const Change *change, Span text, Error *error);
