// One student's answers, from a file or from a program, each with its mark.
#pragma once

#include "grade/exam.h"
#include "grade/student.h"

typedef struct Grade {
    int64_t line;   // 0 if it is not from a file
    int32_t number; // of the question, from 1; 0 if none was set
    Question question;
    Fault fault;
    char *why;     // NULL if it is right, or was never asked
    Answer answer; // its tiles are kept only if it is wrong or lists its expansions
} Grade;

// A line that was passed over, and makes no difference to the score.
typedef struct Remark {
    int64_t line;
    char *text;
} Remark;

// The score is `right` out of `count`. All zeros is an empty submission.
typedef struct Submission {
    Grade *grades;
    int32_t count, capacity, right;
    Remark *remarks;
    int32_t remark_count, remark_capacity;
    int32_t right_paths;     // the right answers other than "no path"
    int32_t right_if_turned; // with rows and columns swapped; 0 unless that is better
} Submission;

// If the exam has questions, each gets one grade: that of the first line that answers it.
void submission_mark_text(Submission *submission, const Exam *exam, Span text);

// The exam must have questions.
void submission_mark_program(Submission *submission, const Exam *exam, Student *student);

void submission_free(Submission *submission);
