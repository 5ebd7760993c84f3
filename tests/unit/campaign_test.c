#include "base/memory.h"
#include "formats/campaign.h"
#include "support/test.h"

#define MAP(name) \
    { "maps/" name ".txt", "", 0, "maps/" name }

static const Asset assets[] = {MAP("1-a"), MAP("10-j"), MAP("2-b"), MAP("9-i"), MAP("lab/x"), {0}};

TEST(the_list_sets_the_order_and_other_levels_follow_by_number) {
    Campaign campaign;
    Error error;
    assert_true(campaign_parse("list", span_of("# mine\r\nChapter One : First: this.\r\n 2-B \r\n"),
                               assets, &campaign, &error));
    static const char *const order[] = {"2-b", "1-a", "9-i", "10-j"};
    assert_int_equal(campaign.level_count, COUNT_OF(order));
    for (int32_t i = 0; i < COUNT_OF(order); i++) {
        assert_string_equal(campaign.levels[i], order[i]);
        assert_string_equal(campaign.chapters[campaign_chapter_of(&campaign, i)].name,
                            i ? "More" : "One");
    }
    assert_string_equal(campaign.chapters[0].idea, "First: this.");

    Progress progress = progress_defaults();
    progress_add(&progress, &(Record){"2-b", 5, 0, true});
    progress_add(&progress, &(Record){"9-i", 5, 0, false});
    assert_int_equal(campaign_next_level(&campaign, &progress), 1);
}

static void assert_refused(const char *text, const char *message) {
    Campaign campaign;
    Error error;
    assert_false(campaign_parse("list", span_of(text), assets, &campaign, &error));
    assert_contains(error.text, message);
}

TEST(a_faulty_list_is_refused_with_its_line) {
    assert_refused("1-a\n", "list:1: expected 'chapter");
    assert_refused("chapter A\n10-k\n", "list:2: unknown level '10-k'; did you mean '10-j'?");
    assert_refused("chapter A\n1-a\n1-a\n", "list:3: 1-a is listed twice");
    assert_refused("chapter A\nchapter B\n1-a\n", "the chapter 'A' has no levels");
    assert_refused("chapter A\n1-a\nchapter B\n", "the chapter 'B' has no levels");
}

TEST(the_shipped_list_leaves_no_level_out) {
    const Campaign campaign = campaign_builtin();
    assert_string_not_equal(campaign.chapters[campaign.chapter_count - 1].name, "More");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_list_sets_the_order_and_other_levels_follow_by_number),
        cmocka_unit_test(a_faulty_list_is_refused_with_its_line),
        cmocka_unit_test(the_shipped_list_leaves_no_level_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
