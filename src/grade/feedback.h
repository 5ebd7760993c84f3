// What a student is told: the marks by topic, the likely mistake, and a case to look at.
#pragma once

#include "grade/submission.h"
#include "report/json.h"

typedef struct Score {
    int32_t right, total;
} Score;

// It owns its strings, and outlives the submission.
typedef struct Feedback {
    char *name;
    Score score;
    Score topics[TOPIC_COUNT];
    char *first_faults[TOPIC_COUNT]; // NULL where all is right
    char *cause;                     // as in Diagnosis
    char *text;                      // all of it, ending with the score
} Feedback;

// `command` is the program's, or NULL. `trouble` is why a file could not be read, or NULL.
Feedback feedback_create(const char *name, const Submission *submission, const Exam *exam,
                         const char *command, const char *trouble);
void feedback_free(Feedback *feedback);

bool is_full_marks(Score score);

// One object, with a result for each answer.
void feedback_write_json(Json *json, const Feedback *feedback, const Submission *submission);
