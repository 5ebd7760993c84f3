#include "base/number.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static bool append_digit(int64_t *value, char digit) {
    if (digit < '0' || digit > '9' || *value > (INT64_MAX - (digit - '0')) / 10) {
        return false;
    }
    *value = *value * 10 + (digit - '0');
    return true;
}

static int64_t power_of_ten(int32_t exponent) {
    int64_t power = 1;
    while (exponent-- > 0) {
        power *= 10;
    }
    return power;
}

bool number_parse_fixed(Span text, int32_t decimals, int64_t *value) {
    const bool negative = text.size > 0 && text.at[0] == '-';
    text = span_skip(text, negative || (text.size > 0 && text.at[0] == '+'));
    int64_t sum = 0;
    bool past_point = false;
    for (size_t i = 0; i < text.size; i++) {
        if (text.at[i] == '.' && !past_point) {
            past_point = true;
        } else if (past_point && decimals == 0) {
            if (text.at[i] != '0') {
                return false;
            }
        } else if (append_digit(&sum, text.at[i])) {
            decimals -= past_point;
        } else {
            return false;
        }
    }
    for (; decimals > 0; decimals--) {
        if (!append_digit(&sum, '0')) {
            return false;
        }
    }
    if (text.size == (size_t)past_point) {
        return false; // no digit at all
    }
    *value = negative ? -sum : sum;
    return true;
}

bool number_parse(Span text, int64_t *value) {
    return number_parse_fixed(text, 0, value);
}

bool number_read(const char *what, Span text, int32_t decimals, int64_t min, int64_t max,
                 int64_t *value, Error *error) {
    const int64_t unit = power_of_ten(decimals);
    int64_t read = 0;
    if (number_parse_fixed(text, decimals, &read) && read >= min * unit && read <= max * unit) {
        *value = read;
        return true;
    }
    if (decimals == 0) {
        return error_set(error,
                         "%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%.*s'",
                         what, min, max, SPAN_QUOTE(text));
    }
    return error_set(error,
                     "%s must be a number from %" PRId64 " to %" PRId64
                     ", with at most %d decimals after a point, not '%.*s'",
                     what, min, max, decimals, SPAN_QUOTE(text));
}

NumberText number_text(int64_t value, int32_t decimals) {
    const uint64_t unit = (uint64_t)power_of_ten(decimals);
    const uint64_t size = value < 0 ? -(uint64_t)value : (uint64_t)value;
    NumberText number;
    snprintf(number.text, sizeof number.text, "%s%" PRIu64 ".%0*" PRIu64, value < 0 ? "-" : "",
             size / unit, decimals, size % unit);
    char *last = number.text + strlen(number.text) - 1;
    while (*last == '0') {
        last--;
    }
    last[*last != '.'] = '\0';
    return number;
}
