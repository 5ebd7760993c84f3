#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/file.h"
#include "support/test.h"

static char folder[] = "/tmp/coldtrail-XXXXXX";
static Error error;

static int enter_folder(void **fixture) {
    (void)fixture;
    return !mkdtemp(folder) || chdir(folder) != 0;
}

static void assert_holds(const char *path, const char *expected) {
    size_t size = 0;
    char *text = file_read(path, MEGABYTE, &size, &error);
    assert_non_null(text);
    assert_string_equal(text, expected);
    free(text);
}

TEST(a_file_past_the_limit_is_refused) {
    size_t size = 0;
    assert_true(file_replace("a", span_of("12345"), &error));
    assert_null(file_read("a", 4, &size, &error));
    assert_contains(error.text, "larger than the limit");
}

TEST(replacing_keeps_links_and_permissions) {
    assert_true(file_replace("a", span_of("old"), &error));
    assert_true(chmod("a", 0640) == 0 && symlink("a", "link") == 0);
    assert_true(file_replace("link", span_of("new"), &error));
    assert_holds("a", "new");
    struct stat status;
    assert_true(stat("a", &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_int_equal(remove("link"), 0);
}

TEST(a_write_that_fails_or_is_given_up_leaves_the_old_file) {
    assert_true(file_replace("a", span_of("old"), &error));
    Replacement replacement;
    assert_true(replacement_begin(&replacement, "a", &error));
    fputs("half", replacement.stream);
    replacement_abandon(&replacement);

    struct rlimit limit; // stands in for a full disk
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, limit.rlim_max});
    const bool written = file_replace("a", span_of("too long"), &error);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_false(written);
    assert_contains(error.text, "a: cannot write it");
    assert_holds("a", "old");
}

TEST(no_temporary_file_is_left_behind) {
    assert_int_equal(remove("a"), 0);
    assert_int_equal(rmdir(folder), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_past_the_limit_is_refused),
        cmocka_unit_test(replacing_keeps_links_and_permissions),
        cmocka_unit_test(a_write_that_fails_or_is_given_up_leaves_the_old_file),
        cmocka_unit_test(no_temporary_file_is_left_behind),
    };
    return cmocka_run_group_tests(tests, enter_folder, NULL);
}
