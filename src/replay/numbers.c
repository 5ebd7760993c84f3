#include "replay/numbers.h"

#include <string.h>

enum { FRACTION = 100000 }; // five decimals

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

NumberText whole_text(int64_t value) {
    char backwards[20];
    int32_t digits = 0;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do {
        backwards[digits++] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);

    NumberText number = {"-"};
    char *end = number.text + (value < 0);
    while (digits > 0) {
        *end++ = backwards[--digits];
    }
    return number;
}

NumberText scaled_text(int64_t value, int32_t scale) {
    const int64_t size = value < 0 ? -value : value;
    NumberText number = whole_text(size / scale);
    char *end = strchr(number.text, '\0');
    int64_t decimals = (size % scale * FRACTION + scale / 2) / scale;
    if (decimals > 0) {
        *end++ = '.';
    }
    for (int64_t place = FRACTION / 10; decimals > 0; place /= 10) {
        *end++ = (char)('0' + decimals / place);
        decimals %= place;
    }
    if (value < 0) {
        memmove(number.text + 1, number.text, sizeof number.text - 1);
        number.text[0] = '-';
    }
    return number;
}

bool number_scan(const char **text, int32_t scale, int64_t *value) {
    const bool negative = **text == '-';
    const char *at = *text + negative;
    if (!is_digit(*at)) {
        return false;
    }
    const int64_t limit = INT64_MAX / 100 / scale;
    int64_t whole = 0, decimals = 0;
    for (; is_digit(*at); at++) {
        whole = whole * 10 + (*at - '0');
        if (whole > limit) {
            return false;
        }
    }
    if (scale > 1 && *at == '.') {
        at++;
        for (int64_t place = FRACTION / 10; is_digit(*at); place /= 10) {
            decimals += (*at++ - '0') * place;
        }
    }
    const int64_t size = whole * scale + (decimals * scale + FRACTION / 2) / FRACTION;
    *value = negative ? -size : size;
    *text = at;
    return true;
}
