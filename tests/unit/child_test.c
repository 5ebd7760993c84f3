#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/buffer.h"
#include "os/child.h"
#include "os/file.h"
#include "support/test.h"

static Error error;

static Child *start(const char *script) {
    Child *child = child_start((const char *[]){"sh", "-c", script, NULL}, MEGABYTE, &error);
    assert_non_null(child);
    return child;
}

static double patiently(void) {
    return process_seconds() + 60;
}

static void assert_says(Child *child, const char *expected) {
    Span line;
    assert_int_equal(child_read_line(child, patiently(), &line), CHILD_OK);
    assert_int_equal(line.size, strlen(expected));
    assert_memory_equal(line.at, expected, line.size);
}

static void assert_splits(const char *command, const char *expected) {
    char **words = child_split(command, &error);
    char joined[128] = "";
    for (char **word = words; word && *word; word++) {
        text_append(joined, sizeof joined, "[%s]", *word);
    }
    assert_string_equal(words ? joined : error.text, expected);
    free(words);
}

TEST(a_command_is_split_into_words_and_nothing_else_is_special) {
    assert_splits("  a 'b c'\t\"d's\" e\\ f '' ", "[a][b c][d's][e f][]");
    assert_splits("C:\\bin\\a.exe $HOME; * >x", "[C:\\bin\\a.exe][$HOME;][*][>x]");
    assert_splits("a b c d", "[a][b][c][d]");
    assert_splits("a 'b", "the command leaves a quote open");
    assert_splits(" ", "the command is empty");
}

TEST(a_program_that_is_not_there_is_named) {
    assert_null(child_start((const char *[]){"no-such-program", NULL}, MEGABYTE, &error));
    assert_contains(error.text, "no-such-program: cannot run it");
}

TEST(lines_errors_and_the_status_come_back) {
    Child *child = start("read x; printf '%s\\r\\nlast' $x; echo oops >&2; exit 3");
    Span line;
    int32_t status = 0;
    assert_int_equal(child_read_line(child, process_seconds() + 0.02, &line), CHILD_LATE);
    child_send(child, span_of("hello\n"));
    assert_says(child, "hello");
    assert_says(child, "last");
    assert_int_equal(child_read_line(child, patiently(), &line), CHILD_ENDED);
    assert_int_equal(child_wait(child, patiently(), &status), CHILD_OK);
    assert_string_equal(child_ending(status).text, "exited with status 3");
    assert_string_equal(child_errors(child).at, "oops\n");
    child_end(child);

    child = start("kill -KILL $$");
    child_send(child, span_of("never read\n"));
    assert_int_equal(child_wait(child, patiently(), &status), CHILD_OK);
    assert_int_equal(status, -SIGKILL);
    child_end(child);
}

TEST(far_more_than_a_pipe_holds_goes_both_ways_unchanged) {
    Child *child = start("cat");
    Buffer text = {0};
    for (int32_t i = 0; i < 400; i++) {
        buffer_printf(&text, "%*d\n", i * 7919 % 20011, i);
    }
    child_send(child, buffer_span(&text, 0));
    for (char *line = strtok(text.bytes, "\n"); line; line = strtok(NULL, "\n")) {
        assert_says(child, line);
    }
    buffer_free(&text);
    child_end(child);
}

TEST(endless_printing_meets_the_limit_or_the_deadline) {
    Span line;
    int32_t status = 0;
    Child *child = start("cat /dev/zero");
    assert_int_equal(child_read_line(child, patiently(), &line), CHILD_TOO_MUCH);
    assert_int_equal(child_wait(child, patiently(), &status), CHILD_TOO_MUCH);
    child_end(child);

    child = start("yes >&2");
    assert_int_equal(child_wait(child, process_seconds() + 0.05, &status), CHILD_LATE);
    assert_true(child_errors(child).size <= 4096);
    child_end(child);
}

// Every descendant inherits a pipe, which hangs up once they have all gone.
static void assert_family_ends(bool interrupted) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    if (fork() == 0) {
        signal(SIGINT, SIG_DFL);
        process_start();
        Child *child = start("sleep 100 & echo started; wait");
        assert_says(child, "started");
        if (interrupted) {
            raise(SIGINT);
        }
        child_end(child);
        _exit(0);
    }
    close(ends[1]);
    int status = 0;
    wait(&status);
    assert_int_equal(WIFSIGNALED(status), interrupted);
    assert_int_equal(poll(&(struct pollfd){.fd = ends[0], .events = POLLIN}, 1, 30000), 1);
    close(ends[0]);
}

TEST(a_program_ends_with_its_children_also_on_an_interrupt) {
    assert_family_ends(false);
    assert_family_ends(true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_command_is_split_into_words_and_nothing_else_is_special),
        cmocka_unit_test(a_program_that_is_not_there_is_named),
        cmocka_unit_test(lines_errors_and_the_status_come_back),
        cmocka_unit_test(far_more_than_a_pipe_holds_goes_both_ways_unchanged),
        cmocka_unit_test(endless_printing_meets_the_limit_or_the_deadline),
        cmocka_unit_test(a_program_ends_with_its_children_also_on_an_interrupt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
