// Tuning as it is written in assets/tuning.txt, a level's header and --set.
#pragma once

#include "base/number.h"
#include "base/suggest.h"
#include "sim/level/tuning.h"

// assets/tuning.txt as compiled in.
Tuning tuning_defaults(void);

// The key so named, in any letter case and with '-' or ' ' for '_'; or NULL.
const TuningKey *tuning_find(Span name);

// Sets a key to a written value. The errors of all three name no file: see error_locate().
bool tuning_read_value(Tuning *tuning, const TuningKey *key, Span value, Error *error);

// The same from "KEY=VALUE" or "KEY: VALUE".
bool tuning_assign(Tuning *tuning, Span assignment, Error *error);

// Checks the keys that depend on each other. Call it once all are set.
bool tuning_check(const Tuning *tuning, Error *error);

// Reports a key that does not exist, with the nearest of the tuning keys and any already offered.
bool tuning_unknown_key(Suggestion *suggestion, Error *error);

// A value as it would be written.
NumberText tuning_value_text(const Tuning *tuning, const TuningKey *key);
