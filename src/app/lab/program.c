#include "app/lab/program.h"

#include <stdlib.h>

#include "base/memory.h"
#include "grade/retrace.h"
#include "grade/student.h"

struct Program {
    Student *student;
    const Level *level;
    Answer answer;
    Trace trace;
    ShownSearch shown; // its ending is SEARCH_RUNNING until the answer is in
    bool unsent;       // the query has changed since the program was asked
};

Program *program_create(const char *command, Error *error) {
    Student *student = student_create(command, NULL, DEFAULT_ANSWER_MS, error);
    if (!student) {
        return NULL;
    }
    Program *program = must_alloc(1, sizeof *program);
    program->student = student;
    program->shown.trace = &program->trace;
    return program;
}

void program_destroy(Program *program) {
    if (program) {
        student_destroy(program->student);
        answer_free(&program->answer);
        free(program->trace.steps);
        free(program);
    }
}

void program_ask(Program *program, const Level *level, Query query) {
    program->level = level;
    free(program->trace.steps);
    program->trace =
        (Trace){.steps = must_alloc(level->width * level->height, sizeof *program->trace.steps)};
    program->shown = (ShownSearch){
        .trace = &program->trace,
        .grid = level->grid,
        .query = query,
        .ending = {.status = SEARCH_RUNNING, .cost = -1, .cheapest = -1},
    };
    program->unsent = true;
}

static void note_expansions(Program *program) {
    const Answer *answer = &program->answer;
    const ShownSearch *shown = &program->shown;
    Trace *trace = &program->trace;
    trace->expanded = answer->expanded;
    trace->listed = answer->lists_expanded;
    for (int32_t i = answer->expanded.count - 1; i >= 0; i--) {
        const Tile tile = answer->expanded.tiles[i];
        if (grid_contains(shown->grid, tile)) {
            trace->steps[tile.y * grid_width(shown->grid) + tile.x] = i + 1;
        }
    }
    if (answer->lists_expanded) {
        Grid *sent = level_grid_with_shut(program->level, program->level->shut);
        trace->stray =
            1 + first_stray(sent, shown->query.options.moves, answer, &trace->stray_reason);
        grid_destroy(sent);
    }
}

static void note_reply(Program *program, Reply reply) {
    ShownSearch *shown = &program->shown;
    Ending *ending = &shown->ending;
    ending->status = SEARCH_INVALID;
    if (reply != REPLY_ANSWER) {
        return;
    }
    note_expansions(program);
    ending->expanded = program->answer.expanded.count;
    ending->steps = ending->expanded + 1;
    Cost cost = -1;
    if (check_path(shown->grid, &shown->query.options, &program->answer, &cost,
                   &program->trace.fault)) {
        ending->status = cost >= 0 ? SEARCH_FOUND : SEARCH_NO_PATH;
        ending->cost = cost;
        ending->path = program->answer.path;
    }
}

// One question is out at a time, so a drag cannot pile them up before a slow program. An answer to
// a query that has changed meanwhile is dropped.
bool program_work(Program *program, int64_t step, Cost cheapest) {
    ShownSearch *shown = &program->shown;
    Student *student = program->student;
    if (student_is_thinking(student)) {
        const Reply reply = student_wait(student, 0, &program->answer, &program->trace.fault);
        if (reply != REPLY_WAITING && !program->unsent) {
            note_reply(program, reply);
        }
    }
    if (program->unsent && !student_is_thinking(student)) {
        student_set_map(student, shown->grid, &shown->query.options);
        student_send(student, shown->query.start, shown->query.goal);
        program->unsent = false;
    }
    shown->step = step < shown->ending.steps ? step : shown->ending.steps;
    shown->ending.cheapest = cheapest;
    return !student_is_thinking(student);
}

const ShownSearch *program_shown(const Program *program) {
    return &program->shown;
}
