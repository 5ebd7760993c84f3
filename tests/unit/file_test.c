#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/file.h"
#include "os/file_list.h"
#include "os/folder.h"
#include "os/output.h"
#include "os/process.h"
#include "support/test.h"

static const OutputKind report = {.name = "a report", .start = "report"};
static char folder[32];
static Error error;

static int enter_folder(void **fixture) {
    (void)fixture;
    snprintf(folder, sizeof folder, "/tmp/coldtrail-XXXXXX");
    return !mkdtemp(folder) || chdir(folder) != 0;
}

static int remove_folder(void **fixture) {
    (void)fixture;
    char command[64];
    snprintf(command, sizeof command, "rm -r %s", folder);
    return system(command);
}

static void put(const char *path, const char *text) {
    assert_true(output_save(path, &edited_file, span_of(text), &error));
}

static void assert_holds(const char *path, const char *expected) {
    char text[64] = "";
    FILE *file = fopen(path, "rb"); // and not file_read(), which would make it an input
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    assert_string_equal(text, expected);
}

static void assert_refused(const char *path, const OutputKind *kind, const char *why) {
    assert_false(output_save(path, kind, span_of("report 2"), &error));
    assert_contains(error.text, why);
}

static void assert_only_file_is_a(void) {
    assert_int_equal(system("test \"$(ls -A)\" = a"), 0);
}

TEST(a_file_past_the_limit_is_refused) {
    size_t size = 0;
    put("a", "12345");
    assert_null(file_read("a", 4, &size, &error));
    assert_contains(error.text, "larger than the limit");
}

TEST(only_a_file_with_the_magic_may_be_binary) {
    size_t size = 0;
    assert_true(output_save("a", &new_file, (Span){"PNG\0x", 5}, &error));
    assert_null(file_read_or_binary("a", MEGABYTE, "GIF", &size, &error));
    free(file_read_or_binary("a", MEGABYTE, "PNG", &size, &error));
    assert_int_equal(size, 5);
}

TEST(an_output_replaces_only_its_own_kind_or_an_empty_file) {
    put("a", "my notes");
    assert_refused("a", &report, "a: not overwritten: it is not a report");
    assert_refused("a", &new_file, "exists already");
    assert_holds("a", "my notes");
    put("a", "");
    assert_true(output_save("a", &report, span_of("report 1"), &error));
    assert_true(output_save("a", &report, span_of("report 2"), &error));
    assert_holds("a", "report 2");
    assert_refused(".", &report, "a folder");
    assert_refused("no/such/a", &report, "cannot write it");
    assert_int_equal(symlink("nowhere", "link"), 0);
    assert_refused("link", &report, "leads nowhere");
}

static bool reads_the_file(const char *path, Span head) {
    size_t size = 0;
    free(file_read(path, MEGABYTE, &size, &error));
    return size == head.size;
}

TEST(an_input_is_not_replaced_under_any_name_even_if_it_is_read_late) {
    static const OutputKind curious = {.name = "a report", .recognises = reads_the_file};
    put("a", "report 1");
    assert_true(symlink("a", "soft") == 0 && link("a", "hard") == 0);
    Output output;
    assert_true(output_check("a", &curious, &error));
    assert_true(output_begin(&output, "a", &curious, &error));
    fclose(file_open("a", &error));
    assert_false(output_commit(&output, &error));
    assert_refused("./a", &report, "also an input");
    assert_refused("soft", &report, "also an input");
    assert_refused("hard", &report, "also an input");
    assert_false(output_begin_growing(&output, "a", &report, &error));
    assert_holds("a", "report 1");
}

TEST(replacing_keeps_links_and_permissions) {
    put("a", "old");
    assert_true(chmod("a", 0640) == 0 && symlink("a", "link") == 0);
    put("link", "new");
    assert_holds("a", "new");
    struct stat status;
    assert_true(stat("a", &status) == 0 && (status.st_mode & 0777) == 0640);
}

// Runs `work` in a process of its own, which starts as the game does.
static int status_of(void (*work)(void)) {
    fflush(NULL);
    if (fork() == 0) {
        signal(SIGINT, SIG_DFL); // a test in the background starts with it ignored
        process_start();
        work();
        _exit(0);
    }
    int status = 0;
    wait(&status);
    return status;
}

static void save_on_a_full_disk(void) {
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
    _exit(output_save("a", &edited_file, span_of("too long"), &error) ? 0 : 2);
}

static void be_interrupted(void) {
    Output output;
    if (output_begin(&output, "a", &edited_file, &error)) {
        fputs("half", output.stream);
        fflush(output.stream);
        raise(SIGINT);
    }
}

TEST(a_write_that_fails_or_is_interrupted_leaves_the_old_file_and_no_other) {
    put("a", "old");
    assert_int_equal(WEXITSTATUS(status_of(save_on_a_full_disk)), 2);
    assert_int_equal(WTERMSIG(status_of(be_interrupted)), SIGINT);
    Output output;
    assert_true(output_begin(&output, "a", &edited_file, &error));
    fputs("half", output.stream);
    output_abandon(&output);
    assert_holds("a", "old");
    assert_only_file_is_a();
}

static void print_while_writing(void) {
    Output output;
    if (output_check("a", &report, &error) && output_begin(&output, "a", &report, &error)) {
        puts("a trace");
        fflush(stdout);
        fputs("report 1", output.stream);
        output_commit(&output, &error);
    }
    _exit(process_finish() ? 0 : 2);
}

static void print_with_output_closed(void) {
    close(STDOUT_FILENO);
    process_start();
    print_while_writing();
}

static void print_with_no_reader(void) {
    int ends[2];
    signal(SIGPIPE, SIG_DFL);
    if (pipe(ends) == 0 && dup2(ends[1], STDOUT_FILENO) >= 0 && close(ends[0]) == 0) {
        print_while_writing();
    }
}

TEST(an_output_is_whole_though_standard_output_is_closed_or_broken) {
    assert_int_equal(WEXITSTATUS(status_of(print_with_output_closed)), 2);
    assert_holds("a", "report 1");
    remove("a");
    assert_int_equal(WTERMSIG(status_of(print_with_no_reader)), SIGPIPE);
    assert_holds("a", "report 1");
}

TEST(a_listing_follows_links_reads_each_folder_once_and_refuses_a_pipe) {
    assert_true(folder_make("top/sub", &error) && folder_make("elsewhere", &error));
    put("top/sub/a.replay", "");
    put("top/.hidden.replay", "");
    put("top/notes.txt", "");
    put("elsewhere/b.replay", "");
    assert_true(symlink("../elsewhere", "top/linked") == 0 && symlink("..", "top/sub/loop") == 0);
    for (int32_t i = 0; i < 40; i++) {
        char name[32];
        snprintf(name, sizeof name, "top/z%d", i);
        assert_true(folder_make(name, &error) && chdir(name) == 0);
        assert_true(symlink("../sub", "again") == 0 && chdir(folder) == 0);
    }
    FileList list = {0};
    assert_true(file_list_add_replays(&list, "top", &error));
    assert_int_equal(list.count, 2);
    assert_string_equal(list.paths[0], "top/linked/b.replay");
    assert_string_equal(list.paths[1], "top/sub/a.replay");

    assert_int_equal(mkfifo("top/pipe.replay", 0600), 0);
    assert_false(file_list_add_replays(&list, "top", &error));
    assert_contains(error.text, "top/pipe.replay: this is a pipe");
    file_list_free(&list);
}

TEST(an_empty_variable_means_the_usual_data_folder) {
    setenv("HOME", "/home/a", true);
    setenv("XDG_DATA_HOME", "", true);
    char *usual = folder_for_data();
    assert_contains(usual, "/home/a/");
    free(usual);
    unsetenv("HOME");
    assert_null(folder_for_data());
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_folder, remove_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(a_file_past_the_limit_is_refused),
        IN_FOLDER(only_a_file_with_the_magic_may_be_binary),
        IN_FOLDER(an_output_replaces_only_its_own_kind_or_an_empty_file),
        IN_FOLDER(an_input_is_not_replaced_under_any_name_even_if_it_is_read_late),
        IN_FOLDER(replacing_keeps_links_and_permissions),
        IN_FOLDER(a_write_that_fails_or_is_interrupted_leaves_the_old_file_and_no_other),
        IN_FOLDER(an_output_is_whole_though_standard_output_is_closed_or_broken),
        IN_FOLDER(a_listing_follows_links_reads_each_folder_once_and_refuses_a_pipe),
        IN_FOLDER(an_empty_variable_means_the_usual_data_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
