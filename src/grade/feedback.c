#include "grade/feedback.h"

#include <inttypes.h>
#include <stdlib.h>

#include "grade/diagnosis.h"
#include "grade/picture.h"
#include "grade/retrace.h"

enum { MOST_REMARKS = 10 };

bool is_full_marks(Score score) {
    return score.total > 0 && score.right == score.total;
}

static const char *why_of(const Grade *grade) {
    return grade->why ? grade->why : "not asked, as the program had failed";
}

static void add_place(Buffer *text, const Grade *grade) {
    buffer_printf(text, "%s %" PRId64, grade->line ? "line" : "question",
                  grade->line ? grade->line : grade->number);
}

static char *describe_fault(const Grade *grade) {
    Buffer text = {0};
    add_place(&text, grade);
    const bool is_wrong =
        grade->fault != FAULT_UNREAD && grade->fault != FAULT_PROGRAM && grade->why;
    buffer_printf(&text, ": %s%s", is_wrong ? "wrong: " : "", why_of(grade));
    return text.bytes;
}

static void add_remarks(Buffer *text, const Submission *submission) {
    for (int32_t i = 0; i < submission->remark_count && i < MOST_REMARKS; i++) {
        const Remark *remark = &submission->remarks[i];
        buffer_printf(text, "line %" PRId64 ": passed over: %s\n", remark->line, remark->text);
    }
    if (submission->remark_count > MOST_REMARKS) {
        buffer_printf(text, "%d more passed over\n", submission->remark_count - MOST_REMARKS);
    }
}

static void add_faults(Buffer *text, const Submission *submission) {
    int32_t unasked = 0;
    for (int32_t i = 0; i < submission->count; i++) {
        const Grade *grade = &submission->grades[i];
        unasked += grade->fault && !grade->why;
        if (grade->why) {
            char *line = describe_fault(grade);
            buffer_printf(text, "%s\n", line);
            free(line);
        }
    }
    if (unasked > 0) {
        buffer_printf(text, "%d more not asked, as the program had failed\n", unasked);
    }
}

static void add_topics(Buffer *text, const Feedback *feedback) {
    for (Topic topic = TOPIC_LEGAL; topic < TOPIC_COUNT; topic++) {
        const char *fault = feedback->first_faults[topic];
        buffer_printf(text, "%-14s %2d of %2d%s%s\n", topics[topic].name,
                      feedback->topics[topic].right, feedback->topics[topic].total,
                      fault ? "   " : "", fault ? fault : "");
    }
}

static void add_lab_command(Buffer *text, const Exam *exam, const Grade *example, int32_t stray,
                            const char *command) {
    const Question *question = &example->question;
    const ExamMap *map = &exam->maps[question->map];
    buffer_add(text, "To step through it:\n  coldtrail lab");
    command_add_word(text, map->name);
    buffer_printf(text, " --from %d,%d --to %d,%d --moves %d%s", question->start.x,
                  question->start.y, question->goal.x, question->goal.y,
                  move_count(map->marker.moves), exam->map_options ? exam->map_options : "");
    if (stray >= 0) {
        buffer_printf(text, " --step %d", stray + 1);
    }
    if (command) {
        buffer_add(text, " --run");
        command_add_word(text, command);
    }
    buffer_add(text, "\n");
}

static void add_example(Buffer *text, const Exam *exam, const Grade *example, const char *command) {
    const ExamMap *map = &exam->maps[example->question.map];
    const Answer *answer = &example->answer;
    Error why;
    const int32_t stray =
        example->fault >= FAULT_DEAR ? first_stray(map->grid, map->marker.moves, answer, &why) : -1;
    buffer_add(text, "\nThe smallest case is ");
    add_place(text, example);
    buffer_printf(text, ", from %s to %s on %s: %s.\n", as_written(answer, answer->start).text,
                  as_written(answer, answer->goal).text, map->name, example->why);
    picture_add(text, &map->marker, answer, stray);
    if (stray >= 0) {
        buffer_printf(text, "With h = %d x the %s distance, no A* would take this step:\n  %s\n",
                      grid_cheapest(map->grid),
                      map->marker.moves == MOVES_4 ? "Manhattan" : "octile", why.text);
    }
    add_lab_command(text, exam, example, stray, command);
}

Feedback feedback_create(const char *name, const Submission *submission, const Exam *exam,
                         const char *command, const char *trouble) {
    const Diagnosis diagnosis = diagnose(submission, exam);
    Feedback feedback = {
        .name = span_copy(span_of(name)),
        .score = {submission->right, submission->count},
        .cause = span_copy(span_of(trouble ? trouble : diagnosis.cause.text)),
    };
    text_make_printable(feedback.name);
    for (int32_t i = 0; i < submission->count; i++) {
        const Grade *grade = &submission->grades[i];
        const Topic topic = grade->question.topic;
        feedback.topics[topic].total++;
        feedback.topics[topic].right += !grade->fault;
        if (grade->fault && !feedback.first_faults[topic]) {
            feedback.first_faults[topic] = describe_fault(grade);
        }
    }
    Buffer text = {0};
    add_remarks(&text, submission);
    if (exam_is_course(exam)) {
        add_topics(&text, &feedback);
    } else {
        add_faults(&text, submission);
    }
    if (feedback.cause[0]) {
        buffer_printf(&text, "\n%s: %s\n", is_full_marks(feedback.score) ? "Note" : "Likely cause",
                      feedback.cause);
    }
    if (diagnosis.example) {
        add_example(&text, exam, diagnosis.example, command);
    }
    buffer_printf(&text, "%s%d of %d right\n", feedback.cause[0] ? "\n" : "", submission->right,
                  submission->count);
    feedback.text = text.bytes;
    return feedback;
}

void feedback_free(Feedback *feedback) {
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        free(feedback->first_faults[topic]);
    }
    free(feedback->name);
    free(feedback->cause);
    free(feedback->text);
}

static void write_grade(Json *json, const Grade *grade) {
    json_object(json, NULL);
    json_int(json, grade->line ? "line" : "question", grade->line ? grade->line : grade->number);
    json_bool(json, "right", !grade->fault);
    if (grade->fault) {
        json_string(json, "why", why_of(grade));
        json_bool(json, "read", grade->fault > FAULT_PROGRAM);
    }
    if (grade->question.topic != TOPIC_ALL) {
        json_string(json, "topic", topics[grade->question.topic].name);
    }
    json_close(json);
}

void feedback_write_json(Json *json, const Feedback *feedback, const Submission *submission) {
    json_object(json, NULL);
    json_array(json, "results");
    for (int32_t i = 0; i < submission->count; i++) {
        write_grade(json, &submission->grades[i]);
    }
    json_close(json);
    json_array(json, "remarks");
    for (int32_t i = 0; i < submission->remark_count; i++) {
        json_object(json, NULL);
        json_int(json, "line", submission->remarks[i].line);
        json_string(json, "text", submission->remarks[i].text);
        json_close(json);
    }
    json_close(json);
    json_array(json, "topics");
    for (Topic topic = TOPIC_LEGAL; topic < TOPIC_COUNT && feedback->topics[topic].total; topic++) {
        json_object(json, NULL);
        json_string(json, "topic", topics[topic].name);
        json_int(json, "total", feedback->topics[topic].total);
        json_int(json, "right", feedback->topics[topic].right);
        json_close(json);
    }
    json_close(json);
    json_string(json, "submission", feedback->name);
    json_string(json, "cause", feedback->cause);
    json_string(json, "feedback", feedback->text);
    json_int(json, "total", submission->count);
    json_int(json, "right", submission->right);
    json_int(json, "wrong", submission->count - submission->right);
    json_close(json);
}
