#include "grade/guard_search.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "grade/marking.h"
#include "grade/student.h"
#include "os/process.h"

// How long one rehearsal waits for the program, in seconds: less than a frame.
static const double patience = 0.01;

static const AStarResult no_path = {.status = SEARCH_NO_PATH, .cost = -1};

struct GuardSearch {
    Student *student;
    Planner *planner;
    Answer answer;
    PathTiles blocked; // in the map last sent
    bool has_map, given_up, has_news;
    Error trouble;

    World *rehearsal;
    double until;         // when to stop waiting; INFINITY unless this is a rehearsal
    bool is_late;         // this rehearsal stopped waiting, and the rest of it does not count
    AStarResult *results; // of the tick's searches so far, in order; it owns their paths
    int32_t count, capacity, next;
};

GuardSearch *guard_search_create(const char *command, Error *error) {
    Student *student = student_create(command, NULL, DEFAULT_ANSWER_MS, error);
    if (!student) {
        return NULL;
    }
    GuardSearch *search = must_alloc(1, sizeof *search);
    *search = (GuardSearch){.student = student, .until = INFINITY};
    return search;
}

static void forget_results(GuardSearch *search) {
    for (int32_t i = 0; i < search->count; i++) {
        free((Tile *)search->results[i].path);
    }
    search->count = search->next = 0;
}

static void forget_game(GuardSearch *search) {
    forget_results(search);
    world_destroy(search->rehearsal);
    search->rehearsal = NULL;
    search->has_map = search->given_up = search->has_news = search->is_late = false;
}

void guard_search_destroy(GuardSearch *search) {
    if (search) {
        forget_game(search);
        student_destroy(search->student);
        answer_free(&search->answer);
        free(search->blocked.tiles);
        free(search->results);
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

static AStarResult copy_result(const Answer *answer, Cost cost) {
    const int32_t count = answer->path.count;
    Tile *path = must_alloc(count, sizeof *path);
    memcpy(path, answer->path.tiles, (size_t)count * sizeof *path);
    return (AStarResult){SEARCH_FOUND, answer->expanded.count, cost, path, count};
}

static AStarResult ask(GuardSearch *search, const Grid *grid, const Query *query) {
    const SearchOptions options = renew_map(search, grid, query);
    Answer *answer = &search->answer;
    Error why;
    Cost cost = -1;
    if (!student_is_thinking(search->student)) { // or else an earlier rehearsal has asked this
        student_send(search->student, query->start, query->goal);
    }
    const Reply reply = student_wait(search->student, search->until, answer, &why);
    if (reply == REPLY_WAITING) {
        search->is_late = true;
        return no_path;
    }
    if (reply == REPLY_ANSWER && check_path(grid, &options, answer, &cost, &why) &&
        (cost >= 0 || is_rightly_no_path(search, query, &why))) {
        return cost >= 0 ? copy_result(answer, cost)
                         : (AStarResult){SEARCH_NO_PATH, answer->expanded.count, .cost = -1};
    }
    search->given_up = reply == REPLY_HOPELESS;
    search->has_news = true;
    if (search->given_up) {
        error_set(&search->trouble, "The guards wait: %s", why.text);
    } else {
        error_set(&search->trouble, "A guard waits for a path from %d,%d to %d,%d: %s",
                  query->start.x, query->start.y, query->goal.x, query->goal.y, why.text);
    }
    return no_path;
}

// A tick always asks the same questions in the same order, so it can be given again the results
// that its rehearsals got.
static AStarResult find(void *context, const Grid *grid, const Query *query) {
    GuardSearch *search = context;
    if (search->next < search->count) {
        return search->results[search->next++];
    }
    if (isinf(search->until)) {
        forget_results(search);
    }
    search->has_news |= search->given_up;
    const AStarResult result =
        search->given_up || search->is_late ? no_path : ask(search, grid, query);
    if (!search->is_late) {
        search->results =
            must_grow(search->results, &search->capacity, search->count + 1, sizeof result);
        search->results[search->count++] = result;
        search->next++;
    }
    return result;
}

void guard_search_attach(GuardSearch *search, Planner *planner) {
    if (search) {
        forget_game(search);
        student_restart(search->student);
        search->planner = planner;
        planner->pathfinder = (Pathfinder){find, search};
    }
}

bool guard_search_rehearse(GuardSearch *search, const World *world, Input input) {
    if (!search) {
        return true;
    }
    if (!search->rehearsal) {
        search->rehearsal = world_create(world->level, world->seed);
    }
    if (!search->is_late) { // so the last tick has been played
        forget_results(search);
    }
    search->is_late = false;
    search->until = process_seconds() + patience;
    world_copy(search->rehearsal, world);
    world_step(search->rehearsal, input, search->planner);
    search->until = INFINITY;
    search->next = 0;
    return !search->is_late;
}

bool guard_search_check(GuardSearch *search, Error *why) {
    if (!search || !search->has_news) {
        return true;
    }
    search->has_news = false;
    *why = search->trouble;
    return false;
}
