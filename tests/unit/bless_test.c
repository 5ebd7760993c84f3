// What `bless` does under rules that have gone wrong. This file's world_step() takes the place of
// the real one.
#include "support/test.h"

#include <stdlib.h>

#include "os/file.h"
#include "os/output.h"
#include "replay/check/bless.h"

static const char path[] = "bless_test.replay";
static const char scenario[] = "coldtrail replay 1\nmap\n| P..E\nend 5\n";

static void (*fault)(World *world);

void world_step(World *world, Input input, Planner *planner) {
    (void)input, (void)planner;
    world->tick++;
    fault(world);
}

static void assert_refused(const char *why) {
    Error error = {0};
    Verdict verdict;
    assert_true(output_save(path, &edited_file, span_of(scenario), &error));
    verify(&verdict, (Source){.name = path});
    assert_false(bless(&verdict.replay, &error));
    assert_contains(error.text, why);
    verdict_free(&verdict);

    size_t size = 0;
    char *text = file_read(path, MEGABYTE, &size, &error);
    assert_string_equal(text, scenario);
    free(text);
    remove(path);
}

static void go_below_zero(World *world) {
    world->stats.baited = -1;
}

TEST(a_value_that_its_field_cannot_hold_is_refused) {
    fault = go_below_zero;
    assert_refused("baited");
}

static void keep_a_secret(World *world) {
    static int32_t calls;
    world->stats.baited = calls++;
}

TEST(rules_that_play_differently_each_time_are_refused) {
    fault = keep_a_secret;
    assert_refused("two different games");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_that_its_field_cannot_hold_is_refused),
        cmocka_unit_test(rules_that_play_differently_each_time_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
