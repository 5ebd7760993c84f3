// Finds a way to win a level unhurt within par, and one that meets its challenge. It writes each as
// a scenario, for `coldtrail bless` to record.
//
//     solver MAP PAR_RUN [CHALLENGE_RUN]
#include <stdio.h>

#include "base/memory.h"
#include "beam.h"
#include "formats/inputs.h"
#include "models.h"

enum { MAX_MOVES = 120 * TICKS_PER_SECOND / MOVE_TICKS, MAX_WIDTH = 800 };

// From the quickest to the most thorough. Dislike of being seen leads to other kinds of run.
static const Quest attempts[] = {
    {.width = 40},
    {.width = 60, .throws = true},
    {.width = 60, .taste = {.seen = 12}},
    {.width = 200},
    {.width = 250, .throws = true, .taste = {.seen = 12}},
    {.width = MAX_WIDTH, .throws = true},
};

static bool write_run(const char *path, const char *map, Run run) {
    FILE *file = fopen(path, "w");
    if (!file) {
        return false;
    }
    fprintf(file, "coldtrail replay 2\nmap %s\n", map);
    for (int32_t i = 0; i < run.count; i++) {
        if (i == 0 || run.moves[i] != run.moves[i - 1]) {
            fprintf(file, "%d %s\n", i * MOVE_TICKS, input_text(run.moves[i]).text);
        }
    }
    fprintf(file, "expect world outcome=won\nend %d\n", run.count * MOVE_TICKS);
    return fclose(file) == 0;
}

// A run for par must keep within it, and one for the challenge within three times that.
static Run solve(Beam *beam, const World *start, bool challenge) {
    const Level *level = start->level;
    const int32_t moves = level->par_ticks * (challenge ? 3 : 1) / MOVE_TICKS;
    const bool needs_decoy = challenge && level->mission.challenge.asks[FEAT_FOOL];
    Run run = {0};
    for (const Quest *at = attempts; at < attempts + COUNT_OF(attempts) && !run.won; at++) {
        Quest quest = *at;
        quest.moves = moves > 0 && moves < MAX_MOVES ? moves : MAX_MOVES;
        quest.challenge = challenge;
        if (quest.throws || !needs_decoy) {
            run = beam_search(beam, start, &quest);
        }
    }
    return run;
}

static bool solve_into(const char *path, const char *map, Beam *beam, const World *start,
                       bool challenge) {
    const char *aim = challenge ? "challenge" : "par";
    const Run run = solve(beam, start, challenge);
    if (!run.won) {
        fprintf(stderr, "%s: found no unhurt run that meets its %s\n", map, aim);
        return false;
    }
    if (!write_run(path, map, run)) {
        perror(path);
        return false;
    }
    printf("%s: %s in %.1f s\n", map, aim, (double)run.count * MOVE_TICKS / TICKS_PER_SECOND);
    return true;
}

int main(int argc, char **argv) {
    if (argc != 3 && argc != 4) {
        fputs("usage: solver MAP PAR_RUN [CHALLENGE_RUN]\n", stderr);
        return 2;
    }
    Level *level = level_for_models(argv[1], NULL);
    World *start = world_create(level, 1);
    Compass *compass = compass_create(level);
    Beam *beam = beam_create(level, compass, MAX_WIDTH, MAX_MOVES);
    const bool solved = solve_into(argv[2], argv[1], beam, start, false) &&
                        (argc == 3 || solve_into(argv[3], argv[1], beam, start, true));
    beam_destroy(beam);
    compass_destroy(compass);
    world_destroy(start);
    level_destroy(level);
    return !solved;
}
