// The built-in course. Each question was chosen to catch the mistake named beside it, whichever way
// the search breaks its ties. Those with no path come last, since they are where programs hang.
#include <string.h>

#include "base/memory.h"
#include "formats/map/map.h"
#include "grade/exam.h"

enum {
    YARD,
    ROOMS,
    MARSH,
    ROADS,
    ISLANDS,
    YARD_8,
    ROOMS_8,
    MARSH_8,
    ROADS_8,
    ISLANDS_8,
    MAP_COUNT
};

static const char *const map_names[YARD_8] = {"course/yard", "course/rooms", "course/marsh",
                                              "course/roads", "course/islands"};

// No two have the same ends, so a file of answers may be in any order.
static const Question questions[] = {
    {{0, 0}, {2, 0}, YARD, TOPIC_LEGAL},
    {{5, 2}, {5, 2}, YARD, TOPIC_LEGAL}, // there already
    {{3, 0}, {5, 0}, YARD, TOPIC_LEGAL}, // a wall between
    {{6, 4}, {7, 3}, YARD, TOPIC_LEGAL}, // the far edges
    {{0, 2}, {7, 2}, YARD, TOPIC_LEGAL}, // one step, if an index of -1 wraps round
    {{2, 0}, {2, 4}, YARD, TOPIC_LEGAL},
    {{7, 0}, {0, 4}, YARD, TOPIC_LEGAL},
    {{0, 0}, {15, 8}, ROOMS, TOPIC_LEGAL},

    {{3, 1}, {0, 2}, YARD, TOPIC_CHEAPEST}, // greedy
    {{4, 2}, {4, 4}, YARD, TOPIC_CHEAPEST}, // depth first
    {{10, 2}, {10, 6}, ROOMS, TOPIC_CHEAPEST},
    {{9, 4}, {13, 4}, ROOMS, TOPIC_CHEAPEST}, // h doubled
    {{7, 1}, {3, 2}, ROOMS, TOPIC_CHEAPEST},
    {{7, 4}, {1, 5}, ROOMS, TOPIC_CHEAPEST}, // h a little too high
    {{7, 8}, {2, 3}, ROOMS, TOPIC_CHEAPEST},
    {{8, 5}, {12, 6}, ROOMS, TOPIC_CHEAPEST}, // an open tile is never updated

    {{6, 2}, {5, 1}, MARSH, TOPIC_COSTS}, // costs ignored
    {{0, 0}, {1, 2}, MARSH, TOPIC_COSTS},
    {{8, 2}, {8, 5}, MARSH, TOPIC_COSTS}, // an open tile is never updated
    {{0, 1}, {4, 1}, MARSH, TOPIC_COSTS},
    {{9, 4}, {2, 3}, MARSH, TOPIC_COSTS}, // h a little too high
    {{7, 1}, {4, 1}, ROADS, TOPIC_COSTS},
    {{8, 5}, {6, 5}, ROADS, TOPIC_COSTS}, // h priced at floor
    {{6, 5}, {9, 5}, ROADS, TOPIC_COSTS},
    {{1, 5}, {4, 5}, ROADS, TOPIC_COSTS},
    {{1, 4}, {9, 4}, ROADS, TOPIC_COSTS},

    {{6, 0}, {7, 1}, YARD_8, TOPIC_DIAGONALS}, // corners cut
    {{3, 1}, {4, 2}, YARD_8, TOPIC_DIAGONALS},
    {{0, 4}, {7, 4}, ROOMS_8, TOPIC_DIAGONALS}, // Manhattan distance
    {{1, 1}, {4, 1}, MARSH_8, TOPIC_DIAGONALS},
    {{9, 1}, {6, 0}, MARSH_8, TOPIC_DIAGONALS}, // no step up and to the left
    {{3, 4}, {4, 3}, MARSH_8, TOPIC_DIAGONALS}, // a diagonal charged as straight
    {{5, 5}, {5, 3}, MARSH_8, TOPIC_DIAGONALS}, // stopping as the goal is opened
    {{1, 3}, {2, 4}, MARSH_8, TOPIC_DIAGONALS}, // the tile left is charged
    {{4, 4}, {3, 5}, MARSH_8, TOPIC_DIAGONALS}, // an open tile is never updated
    {{9, 4}, {6, 5}, ROADS_8, TOPIC_DIAGONALS}, // h priced at floor

    // In each of these, A* must expand a tile that is off the path.
    {{7, 1}, {3, 0}, YARD, TOPIC_WORK}, // no h
    {{0, 1}, {5, 0}, YARD, TOPIC_WORK},
    {{7, 2}, {3, 0}, ROOMS, TOPIC_WORK}, // a weaker h
    {{8, 4}, {12, 2}, ROOMS, TOPIC_WORK},
    {{4, 2}, {6, 4}, MARSH, TOPIC_WORK},
    {{11, 4}, {7, 5}, ROADS, TOPIC_WORK},
    {{8, 5}, {13, 7}, ROOMS_8, TOPIC_WORK},
    {{6, 2}, {2, 2}, MARSH_8, TOPIC_WORK},

    {{1, 1}, {4, 3}, ISLANDS, TOPIC_NO_PATH},
    {{0, 3}, {2, 4}, ISLANDS, TOPIC_NO_PATH}, // the goal is a wall
    {{0, 4}, {8, 4}, ISLANDS, TOPIC_NO_PATH}, // round an edge
    {{1, 2}, {1, 4}, ISLANDS, TOPIC_NO_PATH}, // the start is a wall
    {{4, 0}, {6, 1}, ISLANDS, TOPIC_NO_PATH},
    {{5, 0}, {7, 1}, ISLANDS_8, TOPIC_NO_PATH}, // through the crack between two corners
};

// Never a file of the same name, which could change the marks.
static Level *builtin_level(const char *name) {
    char path[64];
    snprintf(path, sizeof path, "maps/%s.txt", name);
    const Asset *asset = asset_find(path);
    MapSource source = {
        .name = span_copy(span_of(name)),
        .text = span_copy((Span){asset->bytes, asset->size}),
        .size = asset->size,
    };
    const Tuning defaults = tuning_defaults();
    Error error;
    Level *level = must_have(map_parse(&source, &defaults, &error));
    map_source_free(&source);
    return level;
}

void exam_set_course(Exam *exam) {
    for (int32_t i = 0; i < MAP_COUNT; i++) {
        const char *name = map_names[i % YARD_8];
        Level *level = builtin_level(name);
        exam_add_map(exam, name, level, i < YARD_8 ? MOVES_4 : MOVES_8);
        level_destroy(level);
    }
    exam->question_count = COUNT_OF(questions);
    exam->questions = must_alloc(exam->question_count, sizeof(Question));
    memcpy(exam->questions, questions, sizeof questions);
}
