// `expect` lines, against a referee that looks at a whole game at once.
#include "support/test.h"

#include "replay/check/expect.h"
#include "support/game.h"

enum { END = 8, GUARDS = 2, ROUNDS = 5000 };
enum { LAST, AT, BY, UNTIL, ALWAYS, NEVER, NEVER_UNTIL, FORMS };
enum { ANY = GUARDS, ALL };

typedef struct Case {
    int32_t who, form, from, to;
    int32_t last; // the game's last tick, which may come before END
    int32_t healths[END + 1][GUARDS];
} Case;

static Case draw_case(uint64_t *seed) {
    Case test = {.who = test_random(seed, ALL + 1)};
    test.form = test_random(seed, FORMS);
    test.to = test_random(seed, END + 1);
    test.from = test.form == AT ? test.to : test.form == LAST ? 0 : test_random(seed, test.to + 1);
    test.last = END - test_random(seed, 2) * test_random(seed, END);
    const int32_t odds = 1 + test_random(seed, 9);
    for (int32_t i = 0; i < (END + 1) * GUARDS; i++) {
        test.healths[i / GUARDS][i % GUARDS] = test_random(seed, 10) < odds;
    }
    return test;
}

static void write_line(Buffer *line, const Case *test) {
    static const char *const whos[] = {"0", "1", "any", "all"};
    static const char *const words[FORMS] = {"",       "at",    "by",         "until",
                                             "always", "never", "never until"};
    buffer_printf(line, "guard %s health=1 %s", whos[test->who], words[test->form]);
    if (test->form != LAST && test->form != ALWAYS && test->form != NEVER) {
        buffer_printf(line, " %d", test->to);
    }
    if (test->form != LAST && test->form != AT) {
        buffer_printf(line, " from %d", test->from);
    }
}

static bool should_pass(const Case *test) {
    const bool open_ended = test->form == LAST || test->form == ALWAYS || test->form == NEVER;
    const int32_t to = open_ended ? test->last : test->to;
    int32_t seen = 0, met = 0;
    for (int32_t tick = test->form == LAST ? to : test->from; tick <= to && tick <= test->last;
         tick++) {
        const int32_t *healths = test->healths[tick];
        seen++;
        met += test->who == ANY   ? healths[0] | healths[1]
               : test->who == ALL ? healths[0] & healths[1]
                                  : healths[test->who];
    }
    if (test->form == BY) {
        return met > 0;
    }
    return seen > 0 && to <= test->last && met == (test->form >= NEVER ? 0 : seen);
}

// Also leaves in `line` what the expectation writes of itself.
static bool passes(const Case *test, Buffer *line, World *world) {
    Expect expect;
    Error error = {0};
    world->tick = 0;
    assert_true(expect_parse(&expect, buffer_span(line, 0), world, END, &error));
    line->size = 0;
    expect_write(line, &expect);
    bool passed = true;
    for (; world->tick <= test->last; world->tick++) {
        for (int32_t i = 0; i < GUARDS; i++) {
            world->guards[i].health = test->healths[world->tick][i];
        }
        passed &= expect_observe(&expect, world, world->tick == test->last);
    }
    expect_free(&expect);
    return passed;
}

TEST(a_line_passes_just_when_the_referee_says_and_means_the_same_written_out) {
    Game game = game_start("P.E.E", " ");
    uint64_t seed = 1;
    for (int32_t round = 0; round < ROUNDS; round++) {
        const Case test = draw_case(&seed);
        Buffer line = {0};
        write_line(&line, &test);
        for (int32_t writing = 0; writing < 2; writing++) {
            if (passes(&test, &line, game.world) != should_pass(&test)) {
                fail_msg("round %d: %s, in a game that ends on %d", round, line.bytes, test.last);
            }
        }
        buffer_free(&line);
    }
    game_end(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_passes_just_when_the_referee_says_and_means_the_same_written_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
