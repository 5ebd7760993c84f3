#include "replay/hunt/hunt.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli/commands.h"
#include "cli/finds.h"
#include "cli/map_options.h"
#include "os/process.h"

enum { DEFAULT_GAMES = 20000, OWN_MAP_TICKS = 600, GIVEN_MAP_TICKS = 1200, MOST_TICKS = 1000000 };

static const Option options[] = {
    {"expect", "CONDITION", "What must hold in every game, written as after 'expect'", 0},
    {"runs", "N", "Give up after N games (default 20000)", 0},
    {"ticks", "N", "How long most games are (default 600, or 1200 on a given map)", 0},
    {0},
};

static bool read_hunt(const Args *args, Hunt *hunt, MapSource *map, Error *error) {
    const char *name = args->operand_count > 0 ? args->operands[0] : NULL;
    int64_t games = DEFAULT_GAMES, ticks = name ? GIVEN_MAP_TICKS : OWN_MAP_TICKS;
    int32_t conditions = 0;
    for (int32_t i = 0; i < args->option_count; i++) {
        const GivenOption *option = &args->options[i];
        conditions += span_is(span_of(option->name), "expect");
        if (!name && span_is(span_of(option->name), "set")) {
            map_source_add_set(map, option->value);
        }
    }
    if (conditions > 1) {
        return error_set(error, "give one --expect for each hunt");
    }
    if (conditions == 0 && !args_text(args, "against")) {
        return error_set(error, "say what to hunt for: --expect 'CONDITION' or --against PROGRAM");
    }
    if (!name && args_text(args, "guards")) {
        return error_set(error, "--guards needs a MAP: the hunt's own maps have their guards");
    }
    const bool ok = args_seed(args, &hunt->seed, error) &&
                    args_int(args, "runs", 1, INT32_MAX, &games, error) &&
                    args_int(args, "ticks", 1, MOST_TICKS, &ticks, error) &&
                    (!name || args_map_source(args, name, map, error));
    hunt->map = map;
    hunt->condition = args_text(args, "expect");
    hunt->games = (int32_t)games;
    hunt->ticks = (int32_t)ticks;
    return ok;
}

// A game that the other build refused was not compared, so it must not count as a pass unsaid.
static Status report_none(const Args *args, const Trials *trials, const Progress *progress,
                          Error *error) {
    const char *program = args_text(args, "against");
    if (trials->refused == progress->games && !args_text(args, "expect")) {
        error_at(error, program, 0, "it could play none of the games: %s", trials->refusal.text);
        return STATUS_BAD_INPUT;
    }
    if (trials->aside.text[0]) {
        error_set(error, "a build broke down once, but not when it played that game again: %s",
                  trials->aside.text);
        return STATUS_BAD_INPUT;
    }
    printf("Found nothing in %d games: %" PRId64 " ticks, with %d distinct behaviours.\n",
           progress->games, progress->ticks, progress->behaviours);
    if (trials->refused > 0) {
        printf("The other build refused %d of them; the first because %s\n", trials->refused,
               trials->refusal.text);
    }
    return STATUS_OK;
}

static void print_find(const Hunt *hunt, const Trials *trials, int32_t game, int32_t tick) {
    const Failing *wanted = &trials->wanted;
    if (!wanted->culprit) {
        printf("Game %d %s on tick %d.\n", game,
               hunt->condition ? "broke the condition" : "differs", tick);
    } else {
        printf("Game %d made %s build %s by tick %d.\n", game, culprit_name(trials),
               wanted->breakdown == ANSWER_HUNG ? "hang" : "crash", tick);
    }
    fflush(stdout);
}

static Status run(const Args *args, Error *error) {
    if (args->operand_count == 1 && args->option_count == 0 &&
        span_is(span_of(args->operands[0]), "-")) {
        return stand_in_serve(stdin, stdout) ? STATUS_OK : STATUS_NEGATIVE;
    }
    MapSource map = {0};
    Hunt hunt = {0};
    Trials trials = {.any_fault = true};
    Scenario find = {0};
    Progress progress = {.show = progress_show};
    Status status = STATUS_BAD_INPUT;
    if (read_hunt(args, &hunt, &map, error) && find_prepare(args, &trials, error)) {
        process_last_words("The hunt was stopped. The same seed plays the same games again.");
        const Quarry quarry = hunt_run(&hunt, &trials, &progress, &find, error);
        process_last_words(NULL);
        progress_end();
        if (quarry == QUARRY_NONE) {
            status = report_none(args, &trials, &progress, error);
        } else if (quarry == QUARRY_FOUND) {
            print_find(&hunt, &trials, progress.games, find.end);
            status = find_shrink(args, &find, &trials, &progress, error) ? STATUS_NEGATIVE
                                                                         : STATUS_BAD_INPUT;
        }
    }
    scenario_free(&find);
    hunt_free(&hunt);
    trials_end(&trials);
    map_source_free(&map);
    return status;
}

const Command hunt_command = {
    .name = "hunt",
    .usage = "[MAP] --expect 'CONDITION'|--against PROGRAM -o FILE",
    .summary = "Play seeded games until one breaks a condition or differs from another build",
    .details =
        "A game on which a build crashes or hangs is a find too. It shrinks the find, writes it\n"
        "to FILE and exits with status 1; with status 0 it found none. Without a MAP it makes\n"
        "maps of its own. Examples:\n"
        "  coldtrail hunt --expect 'guard any state=flee phase=paused never' -o pad.replay\n"
        "  coldtrail hunt --against ../main/build/coldtrail -o changed.replay",
    .max_operands = 1,
    .options = {options, find_options, game_options, map_options},
    .run = run,
};
