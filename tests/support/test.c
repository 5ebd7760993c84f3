#include "support/test.h"

#include <string.h>

#include "base/random.h"

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("\"%s\" is not in \"%s\"", part, text);
    }
}

int32_t test_random(uint64_t *seed, int32_t bound) {
    return random_between(random_next(seed), 0, bound - 1);
}
