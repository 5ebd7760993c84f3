// A build of Cold Trail that plays games for a hunt, as a child program. Faulty rules can crash or
// hang there, and the hunt lives to say so.
//
// It is asked questions on its standard input, one at a time. Each question and each answer is some
// lines, of which the last starts with `end`. In place of an answer it may print `refused: WHY`.
#pragma once

#include <stdio.h>

#include "base/buffer.h"
#include "os/child.h"

enum { PATIENCE_SECONDS = 5 }; // for the simplest of questions

typedef struct Runner {
    const char *program, *command; // it is run as `PROGRAM COMMAND -`
    const char *opening;           // what each of its answers starts with
    Child *child;                  // NULL until it is asked, and after it breaks down
} Runner;

typedef enum Answer {
    ANSWER_GIVEN,
    ANSWER_REFUSED,
    ANSWER_CRASHED,
    ANSWER_HUNG,
    ANSWER_USELESS, // it cannot be started, or talks nonsense
} Answer;

static inline bool is_breakdown(Answer answer) {
    return answer == ANSWER_CRASHED || answer == ANSWER_HUNG;
}

// It has hung if it prints no line for `seconds`. `reply` gets whatever lines it did print. For any
// answer but the first the error says what happened, and for the last it names the program.
Answer runner_ask(Runner *runner, Span question, double seconds, Buffer *reply, Error *error);
void runner_stop(Runner *runner);

// The child's side. A responder prints its answer, or returns false to refuse.
typedef bool Responder(void *context, Span question, FILE *out, Error *error);

// Answers until the input ends. Returns false if it refused any question.
bool runner_serve(FILE *in, FILE *out, Responder *respond, void *context);
