// One seeded player under six re-plan policies. All but the first are only a few tuning values.
#include <inttypes.h>
#include <stdio.h>

#include "base/memory.h"
#include "cli/map_options.h"
#include "report/json.h"
#include "sim/guard/planner.h"
#include "sim/player/bot.h"

#define NO_TIMER "replan_min=1000000000", "replan_max=1000000000"

enum { MAX_POLICY_SETS = 3, DEFAULT_TICKS = 3600 };

typedef struct Policy {
    const char *name;
    const char *sets[MAX_POLICY_SETS];
    bool forgets; // each plan searches, even if the last route still leads to the goal
} Policy;

static const Policy policies[] = {
    {"no_cache", .sets = {"replan_min=1", "replan_max=1"}, .forgets = true},
    {"every_tick", .sets = {"replan_min=1", "replan_max=1"}},
    {"timer_only", .sets = {"replan_distance=0"}},
    {"movement_only", .sets = {NO_TIMER}},
    {"our_rule", .sets = {NULL}},
    {"never", .sets = {"replan_distance=0", NO_TIMER}},
};

// One long chase, so that the policy is all that differs. The user's --set comes after these.
static const char *const chase_sets[] = {"alarm=1", "lunge_range=0", "player_health=1000000"};

typedef struct Trial {
    int32_t ticks, guards;
    Stats stats;
    int64_t worst_tick;            // expansions
    double stale_sum, stale_worst; // tiles between the player and a ghost
    int64_t stale_count;
} Trial;

static void measure_staleness(Trial *trial, const World *world) {
    for (int32_t i = 0; i < world->guard_count; i++) {
        const Guard *guard = &world->guards[i];
        if (guard->state == STATE_CHASE && guard->plan.held) {
            const double tiles = (double)vec_length(vec_sub(world->player.at, guard->plan.ghost)) /
                                 (double)TILE_UNITS;
            trial->stale_sum += tiles;
            trial->stale_worst = tiles > trial->stale_worst ? tiles : trial->stale_worst;
            trial->stale_count++;
        }
    }
}

// A route is kept only if it was made for the map that the guard believes in now.
static void forget_routes(World *world) {
    for (int32_t i = 0; i < world->guard_count; i++) {
        world->guards[i].plan.map = UINT32_MAX;
    }
}

static Trial run_trial(const Policy *policy, const Level *level, uint32_t seed, int64_t ticks) {
    World *world = world_create(level, seed);
    Planner *planner = planner_create(level);
    Wanderer wanderer = {.random = seed};
    Trial trial = {.guards = world->guard_count};
    while (world->tick < ticks && world->outcome == OUTCOME_RUNNING) {
        if (policy->forgets) {
            forget_routes(world);
        }
        world_step(world, wanderer_input(&wanderer, world), planner);
        const int64_t expanded = world->stats.expanded - trial.stats.expanded;
        if (world->tick > 1 && expanded > trial.worst_tick) { // every policy starts the same
            trial.worst_tick = expanded;
        }
        trial.stats = world->stats;
        measure_staleness(&trial, world);
    }
    trial.ticks = world->tick;
    planner_destroy(planner);
    world_destroy(world);
    return trial;
}

static void add_sets(MapSource *source, const char *const *sets, int32_t count) {
    for (int32_t i = 0; i < count && sets[i]; i++) {
        map_source_add_set(source, sets[i]);
    }
}

static Level *level_under(const Policy *policy, const MapSource *given, uint32_t seed,
                          Error *error) {
    MapSource source = *given;
    source.sets = NULL;
    source.set_count = 0;
    add_sets(&source, chase_sets, COUNT_OF(chase_sets));
    add_sets(&source, (const char *const *)given->sets, given->set_count);
    add_sets(&source, policy->sets, MAX_POLICY_SETS);

    const Tuning defaults = tuning_defaults();
    Level *level = map_parse_game(&source, &defaults, seed, error);
    map_source_free(&(MapSource){.sets = source.sets, .set_count = source.set_count});
    return level;
}

static bool run_trials(const MapSource *source, uint32_t seed, int64_t ticks, Trial *trials,
                       Error *error) {
    for (int32_t i = 0; i < COUNT_OF(policies); i++) {
        Level *level = level_under(&policies[i], source, seed, error);
        if (!level) {
            return false;
        }
        trials[i] = run_trial(&policies[i], level, seed, ticks);
        level_destroy(level);
    }
    return trials->guards > 0 ||
           error_at(error, source->name, 0, "there are no guards to compare: add --guards N");
}

static double mean_staleness(const Trial *trial) {
    return trial->stale_count ? trial->stale_sum / (double)trial->stale_count : 0;
}

static double percent_saved(const Trial *trial, const Trial *uncached) {
    const int64_t all = uncached->stats.expanded;
    return all > 0 ? 100 * (double)(all - trial->stats.expanded) / (double)all : 0;
}

static void print_table(const Trial *trials, uint32_t seed) {
    printf("%" PRId32 " guard%s chasing one wandering player for %" PRId32 " ticks, seed %" PRIu32
           "\n\n",
           trials->guards, trials->guards == 1 ? "" : "s", trials->ticks, seed);
    puts("policy             plans  searches    expanded  saved  worst tick  mean stale  worst "
         "stale");
    for (int32_t i = 0; i < COUNT_OF(policies); i++) {
        const Trial *trial = &trials[i];
        printf("%-14s %9" PRId64 " %9" PRId64 " %11" PRId64 " %5.0f%% %11" PRId64
               " %11.2f %12.2f\n",
               policies[i].name, trial->stats.plans, trial->stats.searches, trial->stats.expanded,
               percent_saved(trial, trials), trial->worst_tick, mean_staleness(trial),
               trial->stale_worst);
    }
    puts("\nsaved: of the tiles that no_cache expands\n"
         "worst tick: the most tiles expanded in one tick after the first\n"
         "stale: tiles between the player and the ghost that a guard is running to\n"
         "Except under no_cache, a plan whose goal tile has not changed needs no search.");
}

static void print_json(const Trial *trials, uint32_t seed) {
    Json json = {.out = stdout};
    json_object(&json, NULL);
    json_int(&json, "seed", seed);
    json_int(&json, "guards", trials->guards);
    json_array(&json, "policies");
    for (int32_t i = 0; i < COUNT_OF(policies); i++) {
        const Trial *trial = &trials[i];
        json_object(&json, NULL);
        json_string(&json, "policy", policies[i].name);
        json_int(&json, "ticks", trial->ticks);
        json_int(&json, "plans", trial->stats.plans);
        json_int(&json, "searches", trial->stats.searches);
        json_int(&json, "expanded", trial->stats.expanded);
        json_int(&json, "worst_tick", trial->worst_tick);
        json_number(&json, "mean_stale", mean_staleness(trial));
        json_number(&json, "worst_stale", trial->stale_worst);
        json_close(&json);
    }
    json_close(&json);
    json_close(&json);
}

static Status run(const Args *args, Error *error) {
    uint32_t seed = DEFAULT_SEED;
    int64_t ticks = DEFAULT_TICKS;
    MapSource source = {0};
    Trial trials[COUNT_OF(policies)];
    const bool ran = args_seed(args, &seed, error) &&
                     args_int(args, "ticks", 1, MAX_TICKS, &ticks, error) &&
                     args_map_source(args, args->operands[0], &source, error) &&
                     run_trials(&source, seed, ticks, trials, error);
    map_source_free(&source);
    if (!ran) {
        return STATUS_BAD_INPUT;
    }
    (args_flag(args, "json") ? print_json : print_table)(trials, seed);
    return STATUS_OK;
}

static const Option options[] = {
    {"ticks", "N", "Run each policy for N ticks (3600)", 0},
    {"json", NULL, "Print one JSON object", 0},
    {0},
};

const Command compare_command = {
    .name = "compare",
    .usage = "MAP [OPTIONS]",
    .summary = "Tabulate what six re-plan policies cost and how stale they leave the goal",
    .details = "The alarm is on, lunges are off and the player cannot lose, unless --set "
               "says\notherwise.\n\n"
               "Example:\n  coldtrail compare lab/rooms --guards 8",
    .min_operands = 1,
    .max_operands = 1,
    .options = {options, game_options, map_options},
    .run = run,
};
