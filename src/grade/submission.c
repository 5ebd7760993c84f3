#include "grade/submission.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "grade/columns.h"

// A question in a list that is sorted by their ends, so that answers can come in any order.
typedef struct Listed {
    Tile ends[2];
    int32_t index;
    int32_t claimed; // on the first of several with the same ends: how many have their answer
} Listed;

typedef struct Checklist {
    Listed *sorted;
    bool *answered; // by index
    int32_t count;
} Checklist;

typedef struct Reading {
    Lines lines; // those after the one being marked
    Columns columns;
    Buffer arranged;
    Answer answer;
} Reading;

static int compare_ends(const Listed *a, const Listed *b) {
    return memcmp(a->ends, b->ends, sizeof a->ends);
}

static int compare_listed(const void *a, const void *b) {
    const int order = compare_ends(a, b);
    return order ? order : ((const Listed *)a)->index - ((const Listed *)b)->index;
}

static Checklist checklist_create(const Exam *exam) {
    const int32_t count = exam->question_count;
    const Checklist made = {must_alloc(count, sizeof(Listed)), must_alloc(count, sizeof(bool)),
                            count};
    for (int32_t i = 0; i < count; i++) {
        made.sorted[i] = (Listed){{exam->questions[i].start, exam->questions[i].goal}, i, 0};
    }
    qsort(made.sorted, (size_t)count, sizeof(Listed), compare_listed);
    return made;
}

// Ticks off the question that an answer is to, and returns its number. Otherwise 0, and `why`.
static int32_t claim(const Checklist *checklist, const Answer *answer, const char **why) {
    const Listed wanted = {.ends = {answer->start, answer->goal}};
    int32_t first = 0;
    for (int32_t end = checklist->count; first < end;) {
        const int32_t middle = (first + end) / 2;
        if (compare_ends(&checklist->sorted[middle], &wanted) < 0) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    if (first == checklist->count || compare_ends(&checklist->sorted[first], &wanted) != 0) {
        *why = "this question was not asked";
        return 0;
    }
    const int32_t next = first + checklist->sorted[first].claimed;
    if (next == checklist->count || compare_ends(&checklist->sorted[next], &wanted) != 0) {
        *why = "this question has been answered already";
        return 0;
    }
    checklist->sorted[first].claimed++;
    checklist->answered[checklist->sorted[next].index] = true;
    return checklist->sorted[next].index + 1;
}

static Grade grade_for(const Exam *exam, int32_t number) {
    return (Grade){.number = number, .question = exam->questions[number - 1]};
}

// Marks the answer unless the grade has a fault already, and takes its tiles if they are of use.
static void add_grade(Submission *submission, const Exam *exam, Grade grade, Answer *answer,
                      Error *why) {
    if (!grade.fault) {
        grade.fault = mark_answer(&exam->maps[grade.question.map].marker, answer,
                                  topics[grade.question.topic].demand, why);
        submission->right_paths += !grade.fault && answer->path.count > 0;
        if (grade.fault || answer->lists_expanded) {
            grade.answer = *answer;
            *answer = (Answer){.row_first = answer->row_first};
        }
    }
    grade.why = grade.fault && why ? span_copy(span_of(why->text)) : NULL;
    submission->right += !grade.fault;
    submission->grades =
        must_grow(submission->grades, &submission->capacity, submission->count + 1, sizeof grade);
    submission->grades[submission->count++] = grade;
}

static void add_remark(Submission *submission, int64_t line, const char *text) {
    submission->remarks = must_grow(submission->remarks, &submission->remark_capacity,
                                    submission->remark_count + 1, sizeof(Remark));
    submission->remarks[submission->remark_count++] = (Remark){line, span_copy(span_of(text))};
}

static void add_unanswered(Submission *submission, const Exam *exam, const Checklist *checklist) {
    for (int32_t i = 0; i < checklist->count; i++) {
        if (!checklist->answered[i]) {
            const Answer none = {.row_first = exam->row_first};
            Grade grade = grade_for(exam, i + 1);
            grade.fault = FAULT_UNANSWERED;
            Error why;
            error_set(&why, "%s to %s has no answer", as_written(&none, grade.question.start).text,
                      as_written(&none, grade.question.goal).text);
            add_grade(submission, exam, grade, NULL, &why);
        }
    }
}

// A line with only the ends says that there is no path, unless the next line gives one.
static bool only_announces(const Reading *reading) {
    const Answer *answer = &reading->answer;
    Lines lines = reading->lines;
    Span text;
    int64_t line = 0;
    if (!answer->only_ends || !answers_next(&lines, &text, &line)) {
        return false;
    }
    Answer next = {.row_first = answer->row_first};
    Error unused;
    answer_read(&next, text, &unused);
    const bool announces = next.has_ends && next.path.count > 0 &&
                           tile_equal(next.start, answer->start) &&
                           tile_equal(next.goal, answer->goal);
    answer_free(&next);
    return announces;
}

static void mark_line(Submission *submission, const Exam *exam, const Checklist *checklist,
                      Reading *reading, Span text, int64_t line) {
    Answer *answer = &reading->answer;
    Error why;
    const AnswerKind kind =
        answer_read(answer, columns_arrange(&reading->columns, text, &reading->arranged), &why);
    if (kind == ANSWER_PROSE || only_announces(reading)) {
        columns_read_header(&reading->columns, text);
        error_set(&why, "'%.*s' is not an answer", SPAN_QUOTE(text));
        add_remark(submission, line, why.text);
        return;
    }
    Grade grade = {.question = {.start = answer->start, .goal = answer->goal}};
    if (exam->questions) {
        const char *refusal = NULL;
        const int32_t number = answer->has_ends ? claim(checklist, answer, &refusal) : 0;
        if (number == 0) {
            if (kind == ANSWER_READ && answer->doubt) {
                explain_unread(&why, answer->doubt);
            }
            add_remark(submission, line,
                       kind == ANSWER_UNREAD || answer->doubt ? why.text : refusal);
            return;
        }
        grade = grade_for(exam, number);
    }
    grade.line = line;
    grade.fault = kind == ANSWER_UNREAD ? FAULT_UNREAD : FAULT_NONE;
    add_grade(submission, exam, grade, answer, &why);
}

static void mark_lines(Submission *submission, const Exam *exam, Span text) {
    const Checklist checklist = checklist_create(exam);
    Reading reading = {.lines = lines_of(text), .answer.row_first = exam->row_first};
    Span one = {0};
    int64_t line = 0;
    while (answers_next(&reading.lines, &one, &line)) {
        mark_line(submission, exam, &checklist, &reading, one, line);
    }
    add_unanswered(submission, exam, &checklist);
    answer_free(&reading.answer);
    buffer_free(&reading.arranged);
    free(checklist.sorted);
    free(checklist.answered);
}

void submission_mark_text(Submission *submission, const Exam *exam, Span text) {
    mark_lines(submission, exam, text);
    if (submission->right == submission->count || exam_is_course(exam)) {
        return;
    }
    // Mark it again with rows and columns swapped. Only right paths count as evidence, since a
    // swapped end often lands in a wall, where "no path" is right by accident.
    Exam other = *exam;
    other.row_first = !exam->row_first;
    Submission turned = {0};
    mark_lines(&turned, &other, text);
    if (turned.right_paths > submission->right_paths && turned.right > submission->right) {
        submission->right_if_turned = turned.right;
    }
    submission_free(&turned);
}

void submission_mark_program(Submission *submission, const Exam *exam, Student *student) {
    Answer answer = {0};
    Reply reply = REPLY_ANSWER;
    for (int32_t i = 0; i < exam->question_count; i++) {
        Grade grade = grade_for(exam, i + 1);
        if (reply == REPLY_HOPELESS) {
            grade.fault = FAULT_UNANSWERED;
            add_grade(submission, exam, grade, NULL, NULL);
            continue;
        }
        if (i == 0 || grade.question.map != exam->questions[i - 1].map) {
            const Marker *marker = &exam->maps[grade.question.map].marker;
            student_set_map(student, marker->grid, &(SearchOptions){.moves = marker->moves});
        }
        Error why;
        student_send(student, grade.question.start, grade.question.goal);
        reply = student_wait(student, INFINITY, &answer, &why);
        grade.fault = reply == REPLY_ANSWER   ? FAULT_NONE
                      : reply == REPLY_UNREAD ? FAULT_UNREAD
                                              : FAULT_PROGRAM;
        add_grade(submission, exam, grade, &answer, &why);
    }
    answer_free(&answer);
}

void submission_free(Submission *submission) {
    for (int32_t i = 0; i < submission->count; i++) {
        free(submission->grades[i].why);
        answer_free(&submission->grades[i].answer);
    }
    for (int32_t i = 0; i < submission->remark_count; i++) {
        free(submission->remarks[i].text);
    }
    free(submission->grades);
    free(submission->remarks);
    *submission = (Submission){0};
}
