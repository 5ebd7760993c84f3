// A student's program in the lab. Its answer is checked, then shown step by step as our search is.
#pragma once

#include "view/search/shown_search.h"

typedef struct Program Program;

// NULL if the command cannot be split into words.
Program *program_create(const char *command, Error *error);
void program_destroy(Program *program);

// Sets the query. The level, and what the options point to, must last until the next one.
void program_ask(Program *program, const Level *level, Query query);

// Looks for the answer without waiting, and shows a step of it beside what the cheapest path costs.
// Returns whether it is in.
bool program_work(Program *program, int64_t step, Cost cheapest);

const ShownSearch *program_shown(const Program *program);
