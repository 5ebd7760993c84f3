#include "grade/exam.h"

#include <stdlib.h>

#include "base/memory.h"

const TopicRow topics[TOPIC_COUNT] = {
    [TOPIC_ALL] = {"answers", DEMAND_LISTED_WORK},
    [TOPIC_LEGAL] = {"legal paths", DEMAND_LEGAL},
    [TOPIC_CHEAPEST] = {"cheapest paths", DEMAND_CHEAPEST},
    [TOPIC_COSTS] = {"costs", DEMAND_CHEAPEST},
    [TOPIC_NO_PATH] = {"no path", DEMAND_CHEAPEST},
    [TOPIC_DIAGONALS] = {"diagonals", DEMAND_CHEAPEST},
    [TOPIC_WORK] = {"work done", DEMAND_WORK},
};

void exam_add_map(Exam *exam, const char *name, const Level *level, Moves moves) {
    Grid *grid = level_grid_with_shut(level, level->shut);
    exam->maps = must_grow(exam->maps, &exam->map_capacity, exam->map_count + 1, sizeof(ExamMap));
    exam->maps[exam->map_count++] =
        (ExamMap){name, grid, {grid, moves, survey_create(grid, moves)}};
}

bool exam_is_course(const Exam *exam) {
    return exam->questions && exam->questions->topic != TOPIC_ALL;
}

void exam_free(Exam *exam) {
    for (int32_t i = 0; i < exam->map_count; i++) {
        survey_destroy(exam->maps[i].marker.survey);
        grid_destroy(exam->maps[i].grid);
    }
    free(exam->maps);
    free(exam->questions);
    *exam = (Exam){0};
}
