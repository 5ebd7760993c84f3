#include "report/junit.h"

#include <stdlib.h>

#include "base/memory.h"
#include "report/escape.h"

#define OPENING "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite"

const OutputKind junit_report = {.name = "a JUnit report", .start = OPENING};

static const char *const elements[JUNIT_RESULT_COUNT] = {"system-out", "failure", "error",
                                                         "skipped"};

static const char *copy_or_null(const char *text) {
    return text && text[0] ? span_copy(span_of(text)) : NULL;
}

void junit_add(Junit *junit, JunitCase test) {
    test.name = copy_or_null(test.name);
    test.group = copy_or_null(test.group ? test.group : junit->suite);
    test.type = copy_or_null(test.type);
    test.message = copy_or_null(test.message);
    test.details = copy_or_null(test.details);
    junit->cases = must_grow(junit->cases, &junit->capacity, junit->count + 1, sizeof test);
    junit->cases[junit->count++] = test;
}

static void write_attribute(FILE *out, const char *name, const char *value) {
    if (value) {
        fprintf(out, " %s=\"", name);
        escape_write(out, value, ESCAPE_XML);
        putc('"', out);
    }
}

static void write_case(FILE *out, const JunitCase *test) {
    fputs("    <testcase", out);
    write_attribute(out, "classname", test->group);
    write_attribute(out, "name", test->name);
    fprintf(out, " time=\"%.3f\"", test->seconds);
    if (test->result == JUNIT_PASSED && !test->details) {
        fputs("/>\n", out);
        return;
    }
    fprintf(out, ">\n      <%s", elements[test->result]);
    if (test->result == JUNIT_FAILED || test->result == JUNIT_ERROR) {
        write_attribute(out, "type", test->type);
    }
    write_attribute(out, "message", test->result == JUNIT_PASSED ? NULL : test->message);
    putc('>', out);
    escape_write(out, test->details ? test->details : "", ESCAPE_XML);
    fprintf(out, "</%s>\n    </testcase>\n", elements[test->result]);
}

static void write_suite(FILE *out, const Junit *junit) {
    int32_t counts[JUNIT_RESULT_COUNT] = {0};
    double seconds = 0;
    for (int32_t i = 0; i < junit->count; i++) {
        counts[junit->cases[i].result]++;
        seconds += junit->cases[i].seconds;
    }
    fputs(OPENING, out);
    write_attribute(out, "name", junit->suite);
    fprintf(out, " tests=\"%d\" failures=\"%d\" errors=\"%d\" skipped=\"%d\" time=\"%.3f\">\n",
            junit->count, counts[JUNIT_FAILED], counts[JUNIT_ERROR], counts[JUNIT_SKIPPED],
            seconds);
    for (int32_t i = 0; i < junit->count; i++) {
        write_case(out, &junit->cases[i]);
    }
    fputs("  </testsuite>\n</testsuites>\n", out);
}

bool junit_write(const Junit *junit, const char *path, Error *error) {
    Output file;
    if (!output_begin(&file, path, &junit_report, error)) {
        return false;
    }
    write_suite(file.stream, junit);
    return output_commit(&file, error);
}

void junit_free(Junit *junit) {
    for (int32_t i = 0; i < junit->count; i++) {
        const JunitCase *test = &junit->cases[i];
        const char *texts[] = {test->name, test->group, test->type, test->message, test->details};
        for (int32_t text = 0; text < COUNT_OF(texts); text++) {
            free((void *)texts[text]);
        }
    }
    free(junit->cases);
    *junit = (Junit){0};
}
