// Finds a way to win a level unhurt, and prints it as an inputs file: solver MAP [LUNGES_TO_BAIT]
//
// A beam search over moves that each hold the keys for a fifth of a second, as a person could.
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "estimate.h"
#include "formats/inputs.h"
#include "support/game.h"

enum {
    MOVE_TICKS = 12,
    MAX_MOVES = 900,
    BEAM_WIDTH = 60,
    MOVE_KINDS = 17,
    TICKS_PER_BAIT = 400, // what a lunge still to be baited counts as
};

typedef struct Candidate {
    World *world;
    int32_t score; // lower is better
    int32_t order; // breaks ties, which qsort() would not do the same way everywhere
    Input moves[MAX_MOVES];
} Candidate;

typedef struct Solver {
    Game game;
    Estimator *estimator;
    int32_t baits;
    Candidate beam[BEAM_WIDTH], next[BEAM_WIDTH * MOVE_KINDS];
    int32_t beam_size, next_size;
} Solver;

static Input move_input(int32_t kind) {
    static const Input ways[] = {
        INPUT_UP,   INPUT_UP | INPUT_RIGHT,  INPUT_RIGHT, INPUT_DOWN | INPUT_RIGHT,
        INPUT_DOWN, INPUT_DOWN | INPUT_LEFT, INPUT_LEFT,  INPUT_UP | INPUT_LEFT,
    };
    return kind == 0 ? 0 : (Input)(ways[(kind - 1) % 8] | (kind > 8 ? INPUT_DASH : 0));
}

static void candidate_copy(Candidate *to, const Candidate *from) {
    World *world = to->world ? to->world : world_create(from->world->level, 0);
    world_copy(world, from->world);
    *to = *from;
    to->world = world;
}

static void try_move(Solver *solver, const Candidate *parent, int32_t depth, Input input) {
    if ((input & INPUT_DASH) && parent->world->player.dash_ready_at > parent->world->tick + 1) {
        return;
    }
    Candidate *child = &solver->next[solver->next_size];
    candidate_copy(child, parent);
    World *world = child->world;
    for (int32_t i = 0; i < MOVE_TICKS; i++) {
        world_step(world, input, solver->game.planner);
    }
    const int32_t to_bait =
        solver->baits > world->stats.baited ? solver->baits - world->stats.baited : 0;
    const bool won = world->outcome == OUTCOME_WON;
    if (world->player.health == world->level->tuning.player_health && !(won && to_bait > 0)) {
        child->moves[depth] = input;
        child->score =
            won ? -1 : estimate_ticks(solver->estimator, world) + to_bait * TICKS_PER_BAIT;
        child->order = solver->next_size++;
    }
}

static int by_score(const void *left, const void *right) {
    const Candidate *a = left;
    const Candidate *b = right;
    return a->score != b->score ? a->score - b->score : a->order - b->order;
}

// Keeping only one of each likeness stops the beam filling with copies of one doomed idea.
static bool are_alike(const World *a, const World *b) {
    return tile_equal(world_to_tile(a->player.at), world_to_tile(b->player.at)) &&
           (a->player.dash_ready_at > a->tick) == (b->player.dash_ready_at > b->tick) &&
           world_keys_left(a) == world_keys_left(b) && a->stats.baited == b->stats.baited;
}

static void advance(Solver *solver, int32_t depth) {
    solver->next_size = 0;
    for (int32_t i = 0; i < solver->beam_size * MOVE_KINDS; i++) {
        try_move(solver, &solver->beam[i / MOVE_KINDS], depth, move_input(i % MOVE_KINDS));
    }
    qsort(solver->next, (size_t)solver->next_size, sizeof(Candidate), by_score);

    solver->beam_size = 0;
    for (int32_t i = 0; i < solver->next_size && solver->beam_size < BEAM_WIDTH; i++) {
        bool fresh = true;
        for (int32_t kept = 0; kept < solver->beam_size && fresh; kept++) {
            fresh = !are_alike(solver->beam[kept].world, solver->next[i].world);
        }
        if (fresh) {
            candidate_copy(&solver->beam[solver->beam_size++], &solver->next[i]);
        }
    }
}

static void print_inputs(const Input *moves, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (i == 0 || moves[i] != moves[i - 1]) {
            printf("%d %s\n", i * MOVE_TICKS, input_text(moves[i]).text);
        }
    }
}

int main(int argc, char **argv) {
    static Solver solver;
    if (argc < 2) {
        fputs("usage: solver MAP [LUNGES_TO_BAIT]\n", stderr);
        return 2;
    }
    solver.game = game_load(argv[1], 1);
    if (solver.game.world->key_count > MAX_SOLVER_KEYS) {
        fprintf(stderr, "%s: the solver takes at most %d keys\n", argv[1], MAX_SOLVER_KEYS);
        return 2;
    }
    solver.estimator = estimator_create(solver.game.level);
    solver.baits = argc > 2 ? (int32_t)strtol(argv[2], NULL, 10) : 0;
    solver.beam[solver.beam_size++].world = solver.game.world;

    for (int32_t depth = 0; depth < MAX_MOVES && solver.beam_size > 0; depth++) {
        advance(&solver, depth);
        if (solver.beam_size > 0 && solver.beam[0].world->outcome == OUTCOME_WON) {
            print_inputs(solver.beam[0].moves, depth + 1);
            return 0;
        }
    }
    fprintf(stderr, "%s: found no way to win unhurt\n", argv[1]);
    return 1;
}
