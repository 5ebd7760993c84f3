#include "grade/guard_search.h"

#include <stdlib.h>

#include "base/memory.h"
#include "grade/marking.h"
#include "grade/student.h"

struct GuardSearch {
    char *command;
    Student *student;
    Planner *planner;
    Answer answer;
    PathTiles blocked; // in the map last sent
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
        free(search->blocked.tiles);
        free(search->command);
        free(search);
    }
}

// Within a game, only the blocked tiles make one map differ from another. A guard can always step
// off the tile that it is on, so that one is left out. Returns the options with the rest.
static SearchOptions renew_map(GuardSearch *search, const Grid *grid, const Query *query) {
    PathTiles *blocked = &search->blocked;
    SearchOptions options = query->options;
    blocked->tiles =
        must_grow(blocked->tiles, &blocked->capacity, options.blocked_count, sizeof(Tile));
    bool same = search->has_map;
    int32_t count = 0;
    for (int32_t i = 0; i < options.blocked_count; i++) {
        const Tile tile = options.blocked[i];
        if (!tile_equal(tile, query->start)) {
            same = same && count < blocked->count && tile_equal(blocked->tiles[count], tile);
            blocked->tiles[count++] = tile;
        }
    }
    options.blocked = blocked->tiles;
    options.blocked_count = count;
    if (!same || count != blocked->count) {
        student_set_map(search->student, grid, &options);
    }
    blocked->count = count;
    search->has_map = true;
    return options;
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
    const SearchOptions options = renew_map(search, grid, query);
    Error why;
    Cost cost = -1;
    const Reply reply =
        student_ask(search->student, query->start, query->goal, &search->answer, &why);
    if (reply == REPLY_ANSWER && check_path(grid, &options, answer, &cost, &why) &&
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
