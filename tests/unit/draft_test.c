#include "base/memory.h"
#include "formats/map/draft.h"
#include "support/maps.h"
#include "support/test.h"

// Frees the draft.
static void assert_written(Draft *draft, const char *text) {
    Buffer out = {0};
    draft_write(draft, &out);
    assert_string_equal(out.bytes, text);
    buffer_free(&out);
    draft_free(draft);
}

static Draft parsed(const char *text) {
    Draft draft;
    draft_parse(&draft, span_of(text));
    return draft;
}

TEST(an_untouched_draft_is_written_byte_for_byte) {
    static const char *const texts[] = {
        "P",
        "\xef\xbb\xbfName = x \r\n\r\n  P.# \r\n\r\n\t..X\r\n\r\n",
        "\n\nalarm:1\rP.\r.X",
    };
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        Draft draft = parsed(texts[i]);
        assert_written(&draft, texts[i]);
    }
}

TEST(a_header_line_is_changed_in_place_added_or_removed) {
    Draft draft = parsed("Mud-Cost = 20 \r\nRoute  0: 1\r\nhint:\r\n\r\nE1\r\n");
    assert_true(span_is(draft_get(&draft, "route 0"), "1"));
    assert_null(draft_get(&draft, "name").at);
    draft_set(&draft, "mud_cost", "5");
    draft_set(&draft, "route 0", NULL);
    draft_set(&draft, "hint", "x");
    draft_set(&draft, "name", "a: b = #\n");
    assert_true(span_is(draft_get(&draft, "name"), "a: b = #?"));
    assert_written(&draft, "Mud-Cost = 5 \r\nhint:x\r\nname: a: b = #?\r\n\r\nE1\r\n");

    draft = parsed("P.\n");
    draft_set(&draft, "par", "3");
    assert_written(&draft, "par: 3\n\nP.\n");
}

TEST(resizing_keeps_the_header_and_the_letters_that_fit) {
    Draft draft = parsed("par: 3\n  P.\n  .X\n");
    draft_resize(&draft, 3, 1, (Tile){1, -1}, '#');
    assert_written(&draft, "par: 3\n#.X\n");
}

TEST(a_level_is_written_as_it_was_read) {
    const char *text = "name: All\nhint: Look\npar: 12.5\nchase_speed: 1.875\nopen: B\n"
                       "route 0: 0,1\nkind 1: flanker\nroute 1: 1,0 2,0\n\n#.=~w+XAB\nabPKkE...\n";
    Error error;
    Level *level = must_have(map_from(text, NULL, &error));
    const Tuning defaults = tuning_defaults();
    Draft draft = draft_of_level(level, &defaults);
    assert_written(&draft, text);
    level_destroy(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_untouched_draft_is_written_byte_for_byte),
        cmocka_unit_test(a_header_line_is_changed_in_place_added_or_removed),
        cmocka_unit_test(resizing_keeps_the_header_and_the_letters_that_fit),
        cmocka_unit_test(a_level_is_written_as_it_was_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
