// A guess at each tick from the ticks before. The writer and the reader of a replay make the same
// guess, so the file holds only the fields in which it was wrong.
//
// The guesses are part of the format, and not of the rules: changing one needs a new version.
#pragma once

#include "replay/format/fields.h"
#include "replay/format/motion.h"

typedef struct Prediction {
    World *world;
    Motion *motions; // each guard's
    Vec player_from;
    bool totalled;
} Prediction;

// The guess at tick 0: zero or "none" in each of `fields` (NULL for all), and what a new world
// has in the others.
Prediction prediction_create(const Level *level, uint32_t seed, const FieldSet *fields);
void prediction_copy(Prediction *to, const Prediction *from);
void prediction_destroy(Prediction *prediction);

// Guesses the actors on the next tick.
void prediction_advance(Prediction *prediction);

// Puts one field right, and guesses what follows from it. Go in the order of the field tables.
void prediction_correct(Prediction *prediction, Slot slot, const Value *value);

// Guesses the world's totals, once the guards are right. A second call on a tick does nothing.
void prediction_total(Prediction *prediction);
