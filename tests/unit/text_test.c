#include "base/memory.h"
#include "formats/inputs.h"
#include "formats/tuning_text.h"
#include "support/test.h"

TEST(numbers_print_and_read_back_exactly) {
    assert_string_equal(number_text(2500, 3).text, "2.5");
    assert_string_equal(number_text(-5, 3).text, "-0.005");
    assert_string_equal(number_text(100, 0).text, "100");
    assert_string_equal(number_text(0, 3).text, "0");
    uint64_t seed = 1;
    for (int32_t round = 0; round < 2000; round++) {
        const int64_t value =
            (int64_t)(test_random(&seed, 2000) - 1000) * test_random(&seed, 1 << 30);
        const NumberText number = number_text(value, round % 7);
        int64_t read = 0;
        assert_true(number_parse_fixed(span_of(number.text), round % 7, &read));
        assert_int_equal(read, value);
    }
}

TEST(what_is_not_quite_a_number_is_refused) {
    static const char *const texts[] = {
        "", "-", ".", "1.2.3", "1e3", "0x10", "1 2", "1,5", "--1", "0.0001", "9223372036854776",
    };
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        int64_t value = 0;
        assert_false(number_parse_fixed(span_of(texts[i]), 3, &value));
    }
}

TEST(every_tuning_value_survives_being_written) {
    const Tuning defaults = tuning_defaults();
    Tuning copy = {0};
    Error error;
    for (int32_t i = 0; i < TUNING_KEY_COUNT; i++) {
        const NumberText value = tuning_value_text(&defaults, &tuning_keys[i]);
        assert_true(tuning_read_value(&copy, &tuning_keys[i], span_of(value.text), &error));
    }
    assert_memory_equal(&copy, &defaults, sizeof copy);
}

TEST(a_near_word_is_suggested_and_a_far_one_gets_the_list) {
    static const char *const choices[] = {"astar", "dijkstra", "bfs"};
    Error error;
    assert_int_equal(choice_read("algorithm", span_of("BFS"), choices, 3, &error), 2);
    assert_int_equal(choice_read("algorithm", span_of("djikstra"), choices, 3, &error), -1);
    assert_contains(error.text, "did you mean 'dijkstra'?");
    assert_int_equal(choice_read("algorithm", span_of("theta"), choices, 3, &error), -1);
    assert_contains(error.text, "astar, dijkstra, bfs");
}

TEST(controls_and_broken_utf8_never_survive_in_an_error) {
    Error error;
    error_at(&error, "a\nb", 3, "%s",
             "\x1b[0m \xc2\x9b \xe2\x80\xae\xe2\x80\xac \xc0\xaf \xc3\xa9 \xc3");
    assert_string_equal(error.text, "a?b:3: ?[0m ?? ?????? ?? \xc3\xa9 ?");
}

TEST(a_printable_copy_does_not_stop_at_a_nul) {
    char copy[8];
    span_copy_printable((Span){"\0a\0b", 4}, copy, sizeof copy);
    assert_string_equal(copy, "?a?b");
}

TEST(an_input_is_held_until_the_next) {
    const char *text = "# a walk\r\n5 right\r\n\r\n 30  Right + DOWN # turn\r\n90 none";
    Inputs inputs = {0};
    Error error;
    assert_true(inputs_parse(&inputs, "keys", span_of(text), &error));
    assert_int_equal(inputs_at(&inputs, 4), 0);
    assert_int_equal(inputs_at(&inputs, 5), INPUT_RIGHT);
    assert_int_equal(inputs_at(&inputs, 89), INPUT_RIGHT | INPUT_DOWN);
    assert_int_equal(inputs_at(&inputs, 90), 0);
    inputs_free(&inputs);
}

TEST(every_input_survives_being_written) {
    for (int32_t input = 0; input < 2 * INPUT_DASH; input++) {
        const InputText keys = input_text((Input)input);
        Input read = 0;
        Error error;
        assert_true(input_parse(span_of(keys.text), &read, &error));
        assert_int_equal(read, input);
    }
}

TEST(a_bad_input_line_is_named) {
    static const char *const cases[][2] = {
        {"0 up\n5 rihgt", "keys:2: unknown key 'rihgt'; did you mean 'right'?"},
        {"9 up\n5 down", "keys:2: tick 5 comes after tick 9"},
        {"-1 up", "keys:1: the tick must be"},
        {"7", "keys:1: expected 'none' or keys"},
        {"7 up+", "keys:1: expected 'none' or keys"},
        {"7 up left", "keys:1: expected 'none' or keys"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Inputs inputs = {0};
        Error error;
        assert_false(inputs_parse(&inputs, "keys", span_of(cases[i][0]), &error));
        assert_contains(error.text, cases[i][1]);
        inputs_free(&inputs);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_print_and_read_back_exactly),
        cmocka_unit_test(what_is_not_quite_a_number_is_refused),
        cmocka_unit_test(every_tuning_value_survives_being_written),
        cmocka_unit_test(a_near_word_is_suggested_and_a_far_one_gets_the_list),
        cmocka_unit_test(controls_and_broken_utf8_never_survive_in_an_error),
        cmocka_unit_test(a_printable_copy_does_not_stop_at_a_nul),
        cmocka_unit_test(an_input_is_held_until_the_next),
        cmocka_unit_test(every_input_survives_being_written),
        cmocka_unit_test(a_bad_input_line_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
