#include "report/junit.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "os/file.h"
#include "report/escape.h"

void junit_add(Junit *junit, JunitCase test) {
    junit->cases = must_grow(junit->cases, &junit->capacity, junit->count + 1, sizeof test);
    junit->cases[junit->count++] = test;
}

static int32_t count_of(const Junit *junit, const char *element) {
    int32_t count = 0;
    for (int32_t i = 0; i < junit->count; i++) {
        count += junit->cases[i].element && strcmp(junit->cases[i].element, element) == 0;
    }
    return count;
}

static void write_case(FILE *out, const JunitCase *test) {
    fputs("    <testcase classname=\"replays\" name=\"", out);
    escape_write(out, test->name, ESCAPE_XML);
    if (!test->element) {
        fputs("\"/>\n", out);
        return;
    }
    fprintf(out, "\">\n      <%s type=\"%s\" message=\"", test->element, test->type);
    escape_write(out, test->message, ESCAPE_XML);
    fputs("\">", out);
    escape_write(out, test->details, ESCAPE_XML);
    fprintf(out, "</%s>\n    </testcase>\n", test->element);
}

bool junit_write(const Junit *junit, const char *path, Error *error) {
    Replacement file;
    if (!replacement_begin(&file, path, error)) {
        return false;
    }
    fprintf(file.stream,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
            "  <testsuite name=\"replays\" tests=\"%d\" failures=\"%d\" errors=\"%d\">\n",
            junit->count, count_of(junit, "failure"), count_of(junit, "error"));
    for (int32_t i = 0; i < junit->count; i++) {
        write_case(file.stream, &junit->cases[i]);
    }
    fputs("  </testsuite>\n</testsuites>\n", file.stream);
    return replacement_commit(&file, error);
}

void junit_free(Junit *junit) {
    for (int32_t i = 0; i < junit->count; i++) {
        free(junit->cases[i].name);
        free(junit->cases[i].message);
        free(junit->cases[i].details);
    }
    free(junit->cases);
    *junit = (Junit){0};
}
