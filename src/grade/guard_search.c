#include "grade/guard_search.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "grade/marking.h"
#include "grade/student.h"

struct GuardSearch {
    char *command;
    Student *student;
    Planner *planner;
    Answer answer;
    Buffer blocked; // the tiles that were blocked in the map last sent, as bytes
    bool has_map, given_up, has_news;
    Error trouble;
};

GuardSearch *guard_search_create(const char *command, Error *error) {
    Student *student = student_create(command, NULL, DEFAULT_ANSWER_MS, error);
    if (!student) {
        return NULL;
    }
    GuardSearch *search = must_alloc(1, sizeof *search);
    *search = (GuardSearch){.command = span_copy(span_of(command)), .student = student};
    return search;
}

void guard_search_destroy(GuardSearch *search) {
    if (search) {
        student_destroy(search->student);
        answer_free(&search->answer);
        buffer_free(&search->blocked);
        free(search->command);
        free(search);
    }
}

// Within a game, only the blocked tiles make one map differ from another.
static void renew_map(GuardSearch *search, const Grid *grid, const SearchOptions *options) {
    const Span blocked = {options->blocked_count > 0 ? (const char *)options->blocked : "",
                          (size_t)options->blocked_count * sizeof(Tile)};
    if (!search->has_map || blocked.size != search->blocked.size ||
        memcmp(blocked.at, search->blocked.bytes, blocked.size) != 0) {
        search->blocked.size = 0;
        buffer_add_span(&search->blocked, blocked);
        student_set_map(search->student, grid, options);
        search->has_map = true;
    }
}

static bool is_rightly_no_path(const GuardSearch *search, const Query *query, Error *why) {
    search_start(search->planner->search, query->start, query->goal, &query->options);
    return search_finish(search->planner->search) != SEARCH_FOUND ||
           error_set(why, "the program says that there is no path, but there is one");
}

static AStarResult find(void *context, const Grid *grid, const Query *query) {
    GuardSearch *search = context;
    const Answer *answer = &search->answer;
    AStarResult result = {.status = SEARCH_NO_PATH, .cost = -1};
    if (search->given_up) {
        search->has_news = true;
        return result;
    }
    renew_map(search, grid, &query->options);
    Error why;
    Cost cost = -1;
    const Reply reply =
        student_ask(search->student, query->start, query->goal, &search->answer, &why);
    if (reply == REPLY_ANSWER && check_path(grid, &query->options, answer, &cost, &why) &&
        (cost >= 0 || is_rightly_no_path(search, query, &why))) {
        return (AStarResult){cost >= 0 ? SEARCH_FOUND : SEARCH_NO_PATH, answer->expanded.count,
                             cost, answer->path.tiles, answer->path.count};
    }
    search->given_up = reply == REPLY_HOPELESS;
    search->has_news = true;
    if (search->given_up) {
        error_set(&search->trouble, "The guards wait: %s", why.text);
    } else {
        error_set(&search->trouble, "A guard waits for a path from %d,%d to %d,%d: %s",
                  query->start.x, query->start.y, query->goal.x, query->goal.y, why.text);
    }
    return result;
}

void guard_search_attach(GuardSearch *search, Planner *planner) {
    if (!search) {
        return;
    }
    if (search->planner) { // so each game also runs the program as it was last saved
        Error unused;
        student_destroy(search->student);
        search->student = student_create(search->command, NULL, DEFAULT_ANSWER_MS, &unused);
    }
    search->planner = planner;
    search->has_map = search->given_up = search->has_news = false;
    planner->pathfinder = (Pathfinder){find, search};
}

bool guard_search_check(GuardSearch *search, Error *why) {
    if (!search || !search->has_news) {
        return true;
    }
    search->has_news = false;
    *why = search->trouble;
    return false;
}
