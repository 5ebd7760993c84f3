// How often the model players win each level, as the tables of docs/campaign.md.
//
//     campaign_bench [--games N [MAP]]
//
// The blind models always play 40 games. The careful one plays 1 unless told, as 40 take minutes.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/campaign.h"
#include "solver/models.h"

// A level that is about a tool, and the setting that takes the tool away.
typedef struct Tool {
    const char *level, *without;
} Tool;

#define THROUGH_WALLS "track_ticks=1000000"

static const Tool tools[] = {
    {"9-pillar", THROUGH_WALLS},    {"10-alleys", THROUGH_WALLS},     {"12-hedges", THROUGH_WALLS},
    {"13-double", "decoy_ticks=0"}, {"14-far-bank", "decoy_ticks=0"}, {"16-slam", "door_memory=0"},
    {"6-doors", "door_memory=0"},
};

static double percent(int32_t part, int32_t whole) {
    return whole > 0 ? 100.0 * part / whole : 0;
}

static Score score_of(Model model, const char *name, const char *set, int32_t games) {
    Level *level = level_for_models(name, set);
    const Score score = model_score(model, level, games);
    level_destroy(level);
    return score;
}

static void print_careful(const Score *score) {
    printf(" %.0f | %.0f | %d | %d | %d of %d |", percent(score->wins, score->games),
           score->wins > 0 ? (double)score->win_ticks / score->wins / TICKS_PER_SECOND : 0,
           score->within_par, score->challenges, score->gone_cold, score->chases);
}

static void print_tool(const char *name, int32_t games) {
    for (const Tool *tool = tools; tool < tools + COUNT_OF(tools); tool++) {
        if (strcmp(tool->level, name) == 0) {
            const Score score = score_of(MODEL_CAREFUL, name, tool->without, games);
            printf(" %.0f with `%s`", percent(score.wins, games), tool->without);
        }
    }
}

// Returns the careful player's score.
static Score print_level(const char *name, int32_t games) {
    printf("| %s |", name);
    for (Model model = 0; model < MODEL_CAREFUL; model++) {
        printf(" %.0f |", percent(score_of(model, name, NULL, START_DELAYS).wins, START_DELAYS));
    }
    const Score careful = score_of(MODEL_CAREFUL, name, NULL, games);
    print_careful(&careful);
    print_tool(name, games);
    puts(" |");
    fflush(stdout);
    return careful;
}

static void add(Score *sum, Score score) {
    sum->games += score.games;
    sum->wins += score.wins;
    sum->win_ticks += score.win_ticks;
    sum->within_par += score.within_par;
    sum->challenges += score.challenges;
    sum->chases += score.chases;
    sum->gone_cold += score.gone_cold;
}

static void print_sum(const char *name, const Score *sum) {
    printf("| **%s** | | | |", name);
    print_careful(sum);
    puts(" |");
}

int main(int argc, char **argv) {
    const bool told = argc > 2 && strcmp(argv[1], "--games") == 0;
    const long asked = told ? strtol(argv[2], NULL, 10) : 1;
    if (asked < 1 || asked > START_DELAYS) {
        fprintf(stderr, "--games takes 1 to %d\n", START_DELAYS);
        return 2;
    }
    const int32_t games = (int32_t)asked;
    printf("Wins in %%, of %d games for each blind model and %d for the careful one\n\n"
           "| Level | Dasher | Dodger | Thrower | Careful | Its seconds | Pars | Challenges "
           "| Chases gone cold | Careful without the tool |\n"
           "|---|--:|--:|--:|--:|--:|--:|--:|--:|---|\n",
           START_DELAYS, games);
    if (told && argc > 3) {
        print_level(argv[3], games);
        return 0;
    }
    const Campaign campaign = campaign_builtin();
    Score all = {0};
    for (int32_t i = 0; i < campaign.chapter_count; i++) {
        const Chapter *chapter = &campaign.chapters[i];
        Score sum = {0};
        for (int32_t level = chapter->first; level < chapter->first + chapter->count; level++) {
            add(&sum, print_level(campaign.levels[level], games));
        }
        print_sum(chapter->name, &sum);
        add(&all, sum);
    }
    print_sum("All", &all);
    return 0;
}
