#include "formats/tuning_text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/assets.h"

enum { DECIMALS = 3, THOUSAND = 1000 };

static bool names_key(Span name, const char *key) {
    size_t i = 0;
    for (; i < name.size && key[i]; i++) {
        const char letter = name.at[i];
        if (key[i] != (letter == '-' || letter == ' ' ? '_' : tolower((unsigned char)letter))) {
            return false;
        }
    }
    return i == name.size && !key[i];
}

const TuningKey *tuning_find(Span name) {
    for (int32_t i = 0; i < TUNING_KEY_COUNT; i++) {
        if (names_key(name, tuning_keys[i].name)) {
            return &tuning_keys[i];
        }
    }
    return NULL;
}

bool tuning_read_value(Tuning *tuning, const TuningKey *key, Span value, Error *error) {
    const bool whole = key->scale == 1;
    int64_t read = 0;
    if (!number_read(key->name, value, whole ? 0 : DECIMALS, key->min, key->max, &read, error)) {
        return false;
    }
    tuning_put(tuning, key, (int32_t)(whole ? read : read * key->scale / THOUSAND));
    return true;
}

NumberText tuning_value_text(const Tuning *tuning, const TuningKey *key) {
    return number_text((int64_t)tuning_get(tuning, key) * THOUSAND / key->scale, DECIMALS);
}

bool tuning_unknown_key(Suggestion *suggestion, Error *error) {
    for (int32_t i = 0; i < TUNING_KEY_COUNT; i++) {
        suggestion_offer(suggestion, tuning_keys[i].name);
    }
    return error_unknown(error, "key", suggestion, "'coldtrail help tuning' lists the tuning keys");
}

bool tuning_assign(Tuning *tuning, Span assignment, Error *error) {
    Span name, value;
    if (!span_split(assignment, "=:", &name, &value)) {
        return error_set(error, "expected KEY=VALUE, such as chase_speed=6, not '%.*s'",
                         SPAN_QUOTE(assignment));
    }
    const TuningKey *key = tuning_find(name);
    return key ? tuning_read_value(tuning, key, value, error)
               : tuning_unknown_key(&(Suggestion){.typed = name}, error);
}

bool tuning_check(const Tuning *tuning, Error *error) {
    if (tuning->replan_min > tuning->replan_max) {
        return error_set(error, "replan_min (%d) is above replan_max (%d); set both",
                         tuning->replan_min, tuning->replan_max);
    }
    if (tuning->guard_moves != 4 && tuning->guard_moves != 8) {
        return error_set(error, "guard_moves must be 4 or 8, not %d", tuning->guard_moves);
    }
    return true;
}

static bool read_defaults(const Asset *asset, Tuning *tuning, Error *error) {
    for (int32_t i = 0; i < TUNING_KEY_COUNT; i++) {
        tuning_put(tuning, &tuning_keys[i], -1);
    }
    for (Lines lines = lines_of(span_of(asset->bytes)); lines_next_statement(&lines);) {
        if (!tuning_assign(tuning, lines.text, error)) {
            return error_locate(error, asset->path, lines.number);
        }
    }
    for (int32_t i = 0; i < TUNING_KEY_COUNT; i++) {
        if (tuning_get(tuning, &tuning_keys[i]) < 0) {
            return error_at(error, asset->path, 0, "%s has no value", tuning_keys[i].name);
        }
    }
    return tuning_check(tuning, error) || error_locate(error, asset->path, 0);
}

Tuning tuning_defaults(void) {
    Tuning tuning;
    Error error;
    if (!read_defaults(asset_find("assets/tuning.txt"), &tuning, &error)) {
        // The program was built from a faulty file, which no caller can mend.
        fprintf(stderr, "%s\n", error.text);
        exit(2);
    }
    return tuning;
}
