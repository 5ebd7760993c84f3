// The maps and questions that submissions are marked on.
#pragma once

#include "grade/marking.h"
#include "sim/level/level.h"

typedef enum Topic {
    TOPIC_ALL, // the only one, unless the exam is the built-in course
    TOPIC_LEGAL,
    TOPIC_CHEAPEST,
    TOPIC_COSTS,
    TOPIC_NO_PATH,
    TOPIC_DIAGONALS,
    TOPIC_WORK,
    TOPIC_COUNT,
} Topic;

typedef struct TopicRow {
    const char *name;
    Demand demand;
} TopicRow;

extern const TopicRow topics[TOPIC_COUNT];

typedef struct Question {
    Tile start, goal; // on the grid, whichever way round the answers write them
    int32_t map;
    Topic topic;
} Question;

typedef struct ExamMap {
    const char *name; // as a command takes it
    Grid *grid;
    Marker marker;
} ExamMap;

// Start from all zeros.
typedef struct Exam {
    ExamMap *maps;
    int32_t map_count, map_capacity;
    Question *questions; // NULL if the answers may be to any questions on the first map
    int32_t question_count;
    bool row_first;          // answers give the row, then the column
    const char *map_options; // those given, each after a space, to repeat in a command; or NULL
    Error map_doubt;         // the other way to read a map of 0 and 1; or empty
} Exam;

// Takes the level as a guard finds it at its start. The name must outlive the exam.
void exam_add_map(Exam *exam, const char *name, const Level *level, Moves moves);

// Fills an empty exam with the built-in course.
void exam_set_course(Exam *exam);
bool exam_is_course(const Exam *exam);

void exam_free(Exam *exam);
