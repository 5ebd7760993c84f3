// Why a submission lost marks: its likely mistake, and the smallest case that shows it.
#pragma once

#include "grade/submission.h"

typedef struct Diagnosis {
    Error cause;          // for full marks, empty or a note
    const Grade *example; // NULL if no answer that could be read has the commonest fault
} Diagnosis;

Diagnosis diagnose(const Submission *submission, const Exam *exam);
