// coldtrail grade: sets questions for another program's pathfinder, and marks its answers.
#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "cli/map_options.h"
#include "cli/searcher.h"
#include "grade/questions.h"
#include "os/file.h"
#include "report/json.h"

enum { MAX_ANSWERS_SIZE = 256 * MEGABYTE };

typedef struct Grading {
    Marker marker;
    Question *questions; // NULL if the answers may be to any questions
    bool *answered;
    int32_t question_count, next_question;
    Json *json; // NULL for text
    int64_t right, wrong;
} Grading;

static void print_questions(const Grading *grading) {
    Json *json = grading->json;
    for (int32_t i = 0; i < grading->question_count; i++) {
        const Tile start = marker_turn(&grading->marker, grading->questions[i].start);
        const Tile goal = marker_turn(&grading->marker, grading->questions[i].goal);
        if (json) {
            json_object(json, NULL);
            json_tile(json, "start", start);
            json_tile(json, "goal", goal);
            json_close(json);
        } else {
            printf("%d,%d %d,%d\n", start.x, start.y, goal.x, goal.y);
        }
    }
}

// Ticks off the question that an answer is to. Answers mostly come in order, so it looks from the
// last one on.
static bool claim_question(Grading *grading, const Answer *answer) {
    const Tile start = marker_turn(&grading->marker, answer->tiles[ANSWER_START]);
    const Tile goal = marker_turn(&grading->marker, answer->tiles[ANSWER_GOAL]);
    for (int32_t i = 0; i < grading->question_count; i++) {
        const int32_t at = (grading->next_question + i) % grading->question_count;
        const Question *question = &grading->questions[at];
        if (!grading->answered[at] && tile_equal(question->start, start) &&
            tile_equal(question->goal, goal)) {
            grading->answered[at] = true;
            grading->next_question = at + 1;
            return true;
        }
    }
    return false;
}

// `what` is "line" or "question"; `why` is NULL for a right answer.
static void report(Grading *grading, const char *what, int64_t number, const Error *why) {
    grading->right += !why;
    grading->wrong += !!why;
    if (grading->json) {
        json_object(grading->json, NULL);
        json_int(grading->json, what, number);
        json_bool(grading->json, "right", !why);
        if (why) {
            json_string(grading->json, "why", why->text);
        }
        json_close(grading->json);
    } else if (why) {
        printf("%s %" PRId64 ": wrong: %s\n", what, number, why->text);
    }
}

static void mark_lines(Grading *grading, Span text) {
    Answer answer = {0};
    for (Lines lines = lines_of(text); answers_next(&lines);) {
        Error why;
        bool right = answer_parse(&answer, lines.text, &why);
        if (grading->questions && answer.count >= ANSWER_PATH &&
            !claim_question(grading, &answer) && right) {
            right = error_set(&why, "this question was not asked, or has been answered already");
        }
        right = right && mark_answer(&grading->marker, &answer, &why);
        report(grading, "line", lines.number, right ? NULL : &why);
    }
    free(answer.tiles);
}

static void mark_unanswered(Grading *grading) {
    for (int32_t i = 0; i < grading->question_count; i++) {
        if (!grading->answered[i]) {
            const Tile start = marker_turn(&grading->marker, grading->questions[i].start);
            const Tile goal = marker_turn(&grading->marker, grading->questions[i].goal);
            Error why;
            error_set(&why, "%d,%d to %d,%d has no answer", start.x, start.y, goal.x, goal.y);
            report(grading, "question", i + 1, &why);
        }
    }
}

static Status mark_text(Grading *grading, Span text) {
    Json *json = grading->json;
    if (json) {
        json_object(json, NULL);
        json_array(json, "results");
    }
    mark_lines(grading, text);
    mark_unanswered(grading);
    const int64_t total =
        grading->questions ? grading->question_count : grading->right + grading->wrong;
    if (json) {
        json_close(json);
        json_int(json, "total", total);
        json_int(json, "right", grading->right);
        json_int(json, "wrong", grading->wrong);
        json_close(json);
    } else {
        printf("%" PRId64 " of %" PRId64 " right\n", grading->right, total);
    }
    return grading->wrong > 0 ? STATUS_NEGATIVE : STATUS_OK;
}

static Status mark_file(Grading *grading, const char *path, Error *error) {
    size_t size = 0;
    char *text = file_read(path, MAX_ANSWERS_SIZE, &size, error);
    if (!text) {
        return STATUS_BAD_INPUT;
    }
    Status status = STATUS_BAD_INPUT;
    Lines lines = lines_of((Span){text, size});
    if (answers_next(&lines)) {
        status = mark_text(grading, (Span){text, size});
    } else {
        error_at(error, path, 0, "there are no answers in it");
    }
    free(text);
    return status;
}

static bool set_questions(Grading *grading, const Args *args, Error *error) {
    int64_t count = 0;
    uint32_t seed = 0;
    if (!args_int(args, "questions", 1, MAX_QUESTIONS, &count, error) ||
        !args_seed(args, &seed, error)) {
        return false;
    }
    if (count == 0) {
        return args->operand_count == 2 ||
               error_set(error, "give a file of ANSWERS to mark, or --questions N to set some");
    }
    grading->questions = questions_create(&grading->marker, seed, (int32_t)count);
    grading->question_count = (int32_t)count;
    grading->answered = must_alloc(count, sizeof *grading->answered);
    return grading->questions ||
           error_at(error, args->operands[0], 0, "no tile on it can be walked on");
}

static Status run(const Args *args, Error *error) {
    Searcher searcher;
    const bool opened = searcher_open(&searcher, args, MOVES_4, error);
    Json json = {.out = stdout};
    Grading grading = {
        .marker = {searcher.grid, searcher.search, searcher.options.moves,
                   args_flag(args, "row-col")},
        .json = args_flag(args, "json") ? &json : NULL,
    };
    Status status = STATUS_OK;
    if (!opened || !set_questions(&grading, args, error)) {
        status = STATUS_BAD_INPUT;
    } else if (args->operand_count == 2) {
        status = mark_file(&grading, args->operands[1], error);
    } else {
        print_questions(&grading);
    }
    free(grading.questions);
    free(grading.answered);
    searcher_close(&searcher);
    return status;
}

static const Option options[] = {
    {"questions", "N", "Print N questions; with ANSWERS, also require an answer to each", 0},
    {"seed", "N", "The seed of the questions (default 1)", 0},
    {"moves", "4|8", "Straight steps only (default), or diagonals that cut no corner too", 0},
    {"row-col", NULL, "Each pair of numbers is row, column and not X,Y", 0},
    {"json", NULL, "Print the marks as JSON, or each question as a line of it", 0},
    {0},
};

const Command grade_command = {
    .name = "grade",
    .usage = "MAP [ANSWERS] [--questions N] [OPTIONS]",
    .summary = "Mark paths that another program found, or set it questions",
    .details =
        "Each line of ANSWERS holds a start, a goal, and then the path's tiles with both ends,\n"
        "or none for \"no path\". Only the numbers count, so Python's print(start, goal, path)\n"
        "will do:\n"
        "\n"
        "    (0, 0) (2, 0) [(0, 0), (1, 0), (2, 0)]\n"
        "\n"
        "Any legal path of the lowest cost is right. A step costs what the tile entered costs,\n"
        "times the square root of 2 on a diagonal. Exits with 1 if an answer is wrong.",
    .min_operands = 1,
    .max_operands = 2,
    .options = {options, map_options},
    .run = run,
};
