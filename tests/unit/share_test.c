#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/share/coder.h"
#include "formats/map/share/share.h"
#include "support/maps.h"
#include "support/test.h"

// Codes are kept and passed on, so this one must open for ever.
#define FIRST_CODE \
    "CT1F3zsetqISAckd5bEaWlPZ01oEGBFHQk3mwZkFaLn47sKR95kQfiV4rV0yFWE83Quky562eGuRMHwfG2"

static InputChange changes[] = {{0, INPUT_RIGHT}, {200, INPUT_RIGHT | INPUT_DASH}, {70000, 0}};
static const Share cellar = {"cellar", "P.#\n.~X\n", 7, {changes, COUNT_OF(changes), 0}};

TEST(a_code_holds_the_level_its_name_and_the_run) {
    Error error;
    char *code = share_encode(&cellar, &error);
    assert_string_equal(code, FIRST_CODE);
    free(code);
    MapSource source = {0};
    assert_true(map_source_read(&source, FIRST_CODE, &error));
    assert_string_equal(source.text, "name: cellar\n\nP.#\n.~X\n");
    assert_int_equal(source.run_seed, 7);
    assert_int_equal(source.run.count, COUNT_OF(changes));
    for (int32_t i = 0; i < COUNT_OF(changes); i++) {
        assert_int_equal(source.run.changes[i].tick, changes[i].tick);
        assert_int_equal(source.run.changes[i].input, changes[i].input);
    }
    map_source_free(&source);
}

TEST(a_code_may_be_in_a_link_quoted_or_wrapped) {
    assert_map("https://example.org/coldtrail.html#play=" FIRST_CODE, NULL, "..#/.~X");
    assert_map("file:///coldtrail.html#" FIRST_CODE "\r\n", NULL, "..#/.~X");
    assert_map("\n `" FIRST_CODE "`.\n", NULL, "..#/.~X");
    char wrapped[200] = "";
    text_append(wrapped, sizeof wrapped, "%.20s\r\n  %s", FIRST_CODE, &FIRST_CODE[20]);
    assert_map(wrapped, NULL, "..#/.~X");
}

TEST(a_code_that_is_cut_or_mistyped_is_refused) {
    // The last two digits have room to spare, and may be off without changing what is read.
    for (size_t i = 14; i < strlen(FIRST_CODE) - 2; i++) {
        char code[] = FIRST_CODE;
        code[i] = code[i] == 'a' ? 'b' : 'a';
        assert_refused(code, NULL, 0, "mistyped");
        code[i] = '\0';
        assert_refused(code, NULL, 0, "cut short");
    }
    assert_refused("CT2aaaaaaaaaaaaaaaa", NULL, 0, "newer");
}

TEST(any_bytes_come_back) {
    uint64_t seed = 3;
    for (int32_t round = 0; round < 200; round++) {
        char bytes[300];
        const size_t size = (size_t)test_random(&seed, sizeof bytes);
        for (size_t i = 0; i < size; i++) {
            bytes[i] = (char)(UINT8_MAX - test_random(&seed, 1 << round % 9));
        }
        Buffer digits = {0}, back = {0};
        coder_pack((Span){bytes, size}, &digits);
        assert_true(coder_unpack(buffer_span(&digits, 0), size, &back));
        assert_true(back.size == size && memcmp(back.bytes, bytes, size) == 0);
        assert_true(size == 0 || !coder_unpack(buffer_span(&digits, 0), size - 1, &back));
        buffer_free(&digits);
        buffer_free(&back);
    }
}

TEST(a_code_is_less_than_two_thirds_as_long_as_its_level) {
    for (int32_t i = 0; i < builtin_level_count(); i++) {
        Error error;
        MapSource source = {0};
        assert_true(map_source_read(&source, builtin_level_name(i), &error));
        char *code = share_encode(&(Share){.text = source.text}, &error);
        assert_in_range(strlen(code), 1, source.size * 2 / 3);
        free(code);
        map_source_free(&source);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_holds_the_level_its_name_and_the_run),
        cmocka_unit_test(a_code_may_be_in_a_link_quoted_or_wrapped),
        cmocka_unit_test(a_code_that_is_cut_or_mistyped_is_refused),
        cmocka_unit_test(any_bytes_come_back),
        cmocka_unit_test(a_code_is_less_than_two_thirds_as_long_as_its_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
