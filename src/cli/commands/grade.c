// coldtrail grade: sets questions for another program's pathfinder, and marks its answers.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/map_options.h"
#include "cli/searcher.h"
#include "grade/gradebook.h"
#include "grade/questions.h"
#include "os/file.h"
#include "os/file_list.h"
#include "os/process.h"
#include "report/escape.h"

enum { MAX_ANSWERS_SIZE = 256 * MEGABYTE, PROGRAM_QUESTIONS = 20, MAX_TIMEOUT = 3600 };

static const char *const book_options[BOOK_FORMAT_COUNT] = {
    [BOOK_CSV] = "csv", [BOOK_JUNIT] = "junit", [BOOK_GRADESCOPE] = "gradescope"};

typedef struct Grading {
    Exam exam;
    Buffer map_options;
    const char *command; // NULL if the submissions are files of answers
    int64_t answer_ms;
    FileList files;
    bool is_class; // each submission gets one line, and a bad one does not stop the rest
    bool json;
    Gradebook book;
} Grading;

static bool set_course(Exam *exam, const Args *args, Error *error) {
    static const char *const fixed[] = {"questions", "seed", "moves", "row-col"};
    for (int32_t i = 0; i < args->option_count; i++) {
        const char *name = args->options[i].name;
        if (span_find(span_of(name), fixed, COUNT_OF(fixed)) >= 0 ||
            option_is_among(name, map_options)) {
            return error_set(error, "--%s is for a map of your own: the course is fixed", name);
        }
    }
    exam_set_course(exam);
    return true;
}

static bool set_own_map(Grading *grading, const Args *args, Error *error) {
    Exam *exam = &grading->exam;
    Searcher searcher;
    int64_t count = grading->command ? PROGRAM_QUESTIONS : 0;
    uint32_t seed = 0;
    const bool opened = searcher_open(&searcher, args, MOVES_4, error) &&
                        args_int(args, "questions", 1, MAX_QUESTIONS, &count, error) &&
                        args_seed(args, &seed, error);
    if (opened) {
        exam_add_map(exam, args->operands[0], searcher.level, searcher.options.moves);
        error_set(&exam->map_doubt, "%s", searcher.source.doubt);
    }
    searcher_close(&searcher);
    for (const GivenOption *given = args->options; given < args->options + args->option_count;
         given++) {
        if (option_is_among(given->name, map_options)) {
            buffer_printf(&grading->map_options, " --%s", given->name);
            if (given->value[0]) {
                command_add_word(&grading->map_options, given->value);
            }
        }
    }
    exam->map_options = grading->map_options.bytes;
    exam->row_first = args_flag(args, "row-col");
    if (!opened || count == 0) {
        return opened;
    }
    exam->questions = questions_create(&exam->maps->marker, seed, (int32_t)count);
    exam->question_count = exam->questions ? (int32_t)count : 0;
    return exam->questions ||
           error_at(error, args->operands[0], 0, "no tile on it can be walked on");
}

// The course is printed as a program would be sent it, since it has several maps.
static void print_questions(const Exam *exam, bool as_json) {
    Json json = {.out = stdout};
    for (int32_t i = 0; i < exam->question_count; i++) {
        const Question *question = &exam->questions[i];
        const ExamMap *map = &exam->maps[question->map];
        const Tile start = tile_turned(question->start, exam->row_first);
        const Tile goal = tile_turned(question->goal, exam->row_first);
        if (as_json) {
            json_object(&json, NULL);
            json_tile(&json, "start", start);
            json_tile(&json, "goal", goal);
            if (exam_is_course(exam)) {
                json_string(&json, "map", map->name);
                json_int(&json, "moves", move_count(map->marker.moves));
                json_string(&json, "topic", topics[question->topic].name);
            }
            json_close(&json);
        } else if (exam_is_course(exam)) {
            Buffer text = {0};
            if (i == 0 || question->map != question[-1].map) {
                protocol_add_map(&text, map->grid, &(SearchOptions){.moves = map->marker.moves});
            }
            protocol_add_question(&text, start, goal);
            fputs(text.bytes, stdout);
            buffer_free(&text);
        } else {
            printf("%d,%d %d,%d\n", start.x, start.y, goal.x, goal.y);
        }
    }
}

static bool add_folder(Grading *grading, const char *folder, Error *error) {
    FileList found = {0};
    const int32_t before = grading->files.count;
    const bool listed = file_list_add_tree(&found, folder, "", error);
    for (int32_t i = 0; i < found.count; i++) {
        // Python and macOS leave these beside what students hand in.
        if (!strstr(found.paths[i], "__pycache__") && !strstr(found.paths[i], "__MACOSX")) {
            file_list_add(&grading->files, found.paths[i]);
        }
    }
    file_list_free(&found);
    return listed && (grading->files.count > before ||
                      error_at(error, folder, 0, "there are no files in this folder"));
}

static bool list_submissions(Grading *grading, const Args *args, Error *error) {
    const char *command = grading->command;
    const bool takes_file = command && strstr(command, "{}");
    if (command && takes_file != (args->operand_count > 1)) {
        return error_set(error, takes_file ? "--run has {}, so name the files that it stands for"
                                           : "put {} in --run where each file's name belongs");
    }
    grading->is_class = args->operand_count > 2;
    for (int32_t i = 1; i < args->operand_count; i++) {
        const char *path = args->operands[i];
        const FileKind kind = file_stamp(path).kind;
        // With "{}/main.py", each student hands in a folder.
        if (kind == FILE_FOLDER && !(command && strstr(command, "{}/"))) {
            grading->is_class = true;
            if (!add_folder(grading, path, error)) {
                return false;
            }
        } else if (kind == FILE_MISSING && (command || strcmp(path, "-") != 0)) {
            return error_at(error, path, 0, "cannot open it: there is no such file");
        } else {
            file_list_add(&grading->files, path);
        }
    }
    return true;
}

static bool check_outputs(const Args *args, Error *error) {
    for (BookFormat format = 0; format < BOOK_FORMAT_COUNT; format++) {
        const char *path = args_text(args, book_options[format]);
        if (path && !gradebook_check(format, path, error)) {
            return false;
        }
    }
    return true;
}

static void report(Grading *grading, const char *name, const Submission *submission,
                   const char *command, const char *trouble) {
    const Feedback feedback = feedback_create(name, submission, &grading->exam, command, trouble);
    if (grading->is_class && process_errors_reach_terminal()) {
        fputs("\r\x1b[K", stderr);
    }
    if (grading->json) {
        feedback_write_json(&(Json){.out = stdout}, &feedback, submission);
    } else if (grading->is_class) {
        printf("%s: %d of %d right%s%s\n", feedback.name, feedback.score.right,
               feedback.score.total, feedback.cause[0] ? ": " : "", feedback.cause);
    } else {
        escape_write(stdout, feedback.text, ESCAPE_TERMINAL);
    }
    fflush(stdout);
    gradebook_add(&grading->book, feedback);
}

static bool mark_file(Grading *grading, const char *path, Error *error) {
    size_t size = 0;
    Error trouble = {0};
    char *text = strcmp(path, "-") == 0 ? file_read_input(MAX_ANSWERS_SIZE, &size, &trouble)
                                        : file_read(path, MAX_ANSWERS_SIZE, &size, &trouble);
    Submission submission = {0};
    submission_mark_text(&submission, &grading->exam, text ? (Span){text, size} : span_of(""));
    if (text && submission.count == 0) {
        error_at(&trouble, path, 0,
                 "there are no answers in it; each line holds a start, a goal "
                 "and the path, as in " ANSWER_FORM);
    }
    // Handing in nothing is a mark of 0. Any other trouble is the marker's to look into.
    const bool has_mark = submission.count > 0 && (text || strstr(trouble.text, "is empty"));
    if (has_mark || grading->is_class) {
        report(grading, path, &submission, NULL, trouble.text[0] ? trouble.text : NULL);
    }
    submission_free(&submission);
    free(text);
    *error = trouble;
    return has_mark || grading->is_class;
}

// `file` is NULL if the command is the one submission.
static bool mark_program(Grading *grading, const char *file, Error *error) {
    Student *student = student_create(grading->command, file, (int32_t)grading->answer_ms, error);
    if (!student) {
        return false;
    }
    Submission submission = {0};
    submission_mark_program(&submission, &grading->exam, student);
    report(grading, file ? file : grading->command, &submission, student_command(student), NULL);
    submission_free(&submission);
    student_destroy(student);
    return true;
}

static Status mark_all(Grading *grading, const Args *args, Error *error) {
    const FileList *files = &grading->files;
    bool ok = files->count > 0 || mark_program(grading, NULL, error);
    for (int32_t i = 0; ok && i < files->count; i++) {
        if (grading->is_class && process_errors_reach_terminal()) {
            fprintf(stderr, "marking %d of %d", i + 1, files->count);
        }
        ok = (grading->command ? mark_program : mark_file)(grading, files->paths[i], error);
    }
    int32_t full = 0;
    for (int32_t i = 0; i < grading->book.count; i++) {
        full += is_full_marks(grading->book.entries[i].score);
    }
    if (ok && grading->is_class && !grading->json) {
        printf("%d of %d submissions have full marks\n", full, files->count);
    }
    for (BookFormat format = 0; ok && format < BOOK_FORMAT_COUNT; format++) {
        const char *path = args_text(args, book_options[format]);
        ok = !path || gradebook_write(&grading->book, format, path, error);
    }
    return !ok ? STATUS_BAD_INPUT : full == grading->book.count ? STATUS_OK : STATUS_NEGATIVE;
}

static bool prepare(Grading *grading, const Args *args, Error *error) {
    const char *map = args->operands[0];
    const bool is_course = strcmp(map, "course") == 0 && file_stamp(map).kind != FILE_REGULAR;
    if (grading->command && args_flag(args, "row-col")) {
        return error_set(error, "--row-col is for files of answers: a program is asked in X,Y");
    }
    return args_fixed(args, "timeout", 3, 0, MAX_TIMEOUT, &grading->answer_ms, error) &&
           (grading->answer_ms > 0 || error_set(error, "--timeout must be above 0")) &&
           (is_course ? set_course(&grading->exam, args, error)
                      : set_own_map(grading, args, error)) &&
           list_submissions(grading, args, error) && check_outputs(args, error);
}

static Status only_ask(const Grading *grading, const Args *args, Error *error) {
    bool wants_marks = false;
    for (BookFormat format = 0; format < BOOK_FORMAT_COUNT; format++) {
        wants_marks |= args_flag(args, book_options[format]);
    }
    if (wants_marks || !grading->exam.questions) {
        error_set(error, "give ANSWERS or --run COMMAND to mark%s",
                  wants_marks ? "" : ", or --questions N to set some");
        return STATUS_BAD_INPUT;
    }
    print_questions(&grading->exam, grading->json);
    return STATUS_OK;
}

static Status run(const Args *args, Error *error) {
    Grading grading = {
        .command = args_text(args, "run"),
        .answer_ms = DEFAULT_ANSWER_MS,
        .json = args_flag(args, "json"),
    };
    Status status = STATUS_BAD_INPUT;
    if (prepare(&grading, args, error)) {
        const bool marks = grading.command || grading.files.count > 0;
        status = marks ? mark_all(&grading, args, error) : only_ask(&grading, args, error);
    }
    gradebook_free(&grading.book);
    file_list_free(&grading.files);
    buffer_free(&grading.map_options);
    exam_free(&grading.exam);
    return status;
}

static const Option options[] = {
    {"run", "COMMAND", "Run a program and mark it; with files, once for each, as {}", 0},
    {"timeout", "SECONDS", "How long a program may take over one answer (default 3)", 0},
    {"questions", "N", "Print N questions; with ANSWERS, require an answer to each", 0},
    {"seed", "N", "The seed of the questions (default 1)", 0},
    {"moves", "4|8", "Straight steps only (default), or diagonals that cut no corner too", 0},
    {"row-col", NULL, "Each pair of numbers is row, column and not X,Y", 0},
    {"json", NULL, "Print each submission's marks, or each question, as a line of JSON", 0},
    {"csv", "FILE", "Also write the marks as a table", 0},
    {"junit", "FILE", "Also write them as JUnit XML", 0},
    {"gradescope", "FILE", "Also write them as Gradescope's results.json", 0},
    {0},
};

const Command grade_command = {
    .name = "grade",
    .usage = "MAP|course [ANSWERS...] [--run COMMAND] [OPTIONS]",
    .summary = "Mark another program's paths and searches, or set it questions",
    .details =
        "'course' is a built-in set of maps and questions, marked by topic. ANSWERS are files,\n"
        "folders of them, or - for standard input. Each answer holds a start, a goal, the path's\n"
        "tiles with both ends or none for \"no path\", and perhaps the tiles expanded, in order.\n"
        "Python's print(start, goal, path, '|', expanded) will do:\n"
        "\n"
        "    " ANSWER_FORM " | [(0, 0), (1, 0)]\n"
        "\n"
        "Any legal path of the lowest cost is right. A step costs what the tile entered costs,\n"
        "times the square root of 2 on a diagonal. Exits with 0 only on full marks.\n"
        "\n"
        "A program runs with your own rights, and no shell reads its COMMAND. It is sent\n"
        "'map WIDTH HEIGHT MOVES' and the rows of costs, with 0 for a wall, and then\n"
        "'path SX SY GX GY' for each question.\n"
        "\n"
        "Examples:\n"
        "  coldtrail grade course --run 'python3 astar.py'\n"
        "  coldtrail grade course --run 'python3 {}' submissions --csv marks.csv",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .options = {options, map_options},
    .run = run,
};
