// Challenges, prompts and pointers, on levels drawn here.
#include <string.h>

#include "base/memory.h"
#include "formats/map/map.h"
#include "formats/mission_text.h"
#include "sim/mission/errand.h"
#include "sim/mission/prompt.h"
#include "support/game.h"
#include "support/test.h"

static Level *parsed(const char *text, Error *error) {
    const Tuning defaults = tuning_defaults();
    const MapSource source = {.name = "map", .text = (char *)text, .size = strlen(text)};
    return map_parse(&source, &defaults, error);
}

static void assert_refused(const char *text, const char *message) {
    Error error;
    assert_null(parsed(text, &error));
    assert_contains(error.text, message);
}

TEST(a_challenge_reads_the_same_however_it_is_typed_and_is_put_into_words) {
    static const char *const texts[] = {"challenge: no dash, shake off 2, catch 1\nP.X\n",
                                        "Challenge = Catch  1 ,NO   DASH,shake off\t2,\r\nP.X\r\n"};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        Error error;
        Level *level = must_have(parsed(texts[i], &error));
        const Challenge *challenge = &level->mission.challenge;
        assert_string_equal(challenge_words(challenge, NULL).text,
                            "Never dash, catch 1 guard, shake off a chaser 2 times");
        assert_string_equal(
            challenge_words(challenge, &(Tally){{[FEAT_CATCH] = 5, [FEAT_SHAKE_OFF] = 1}}).text,
            "Never dash, catch 1/1 guard, shake off a chaser 1/2 times");
        level_destroy(level);
    }
}

TEST(a_faulty_line_is_refused_with_its_cause) {
    assert_refused("challenge: unsen\nP.X\n",
                   "map:1: unknown challenge 'unsen'; did you mean 'unseen'?");
    assert_refused("challenge: bait\nP.X\n", "'bait' takes a number");
    assert_refused("challenge: unseen 2\nP.X\n", "'unseen' takes no number");
    assert_refused("challenge: bait 0\nP.X\n", "bait");
    assert_refused("challenge: bait 2, bait 3\nP.X\n", "has 'bait' twice");
    assert_refused("look: gardn\nP.X\n", "did you mean 'garden'?");
    assert_refused("prompt: Hello\nP.X\n", "needs its occasion");
    assert_refused("name: A\nprompt chase: Run\nP.X\n",
                   "map:2: unknown occasion 'chase'; did you mean 'chased'?");
    assert_refused("prompt 3,0: Here\nP.X\n", "3,0 is off the map");
    assert_refused("prompt start: {jump} jumps\nP.X\n", "a prompt's keys are");
    assert_refused("prompt start:\nP.X\n", "1 to 127 bytes");
}

typedef struct Judged {
    Game game;
    Chronicle chronicle;
    Tally tally;
} Judged;

static Judged judge(Game game) {
    return (Judged){game, chronicle_create(game.world), {{0}}};
}

static void play(Judged *judged, int32_t ticks, Input input) {
    for (int32_t i = 0; i < ticks; i++) {
        game_run(&judged->game, 1, input);
        tally_add(&judged->tally, judged->game.world,
                  chronicle_advance(&judged->chronicle, judged->game.world));
    }
}

static bool is_met(const Judged *judged) {
    return challenge_met(&judged->game.level->mission.challenge, &judged->tally);
}

static void finish(Judged *judged) {
    chronicle_destroy(&judged->chronicle);
    game_end(&judged->game);
}

// Plays until a challenge that was met is failed, or one that was not is met.
static void assert_turns(Game game, Input input, bool met_at_first) {
    Judged judged = judge(game);
    assert_int_equal(is_met(&judged), met_at_first);
    for (int32_t waited = 0; is_met(&judged) == met_at_first; waited++) {
        assert_in_range(waited, 0, 2000);
        play(&judged, 1, input);
    }
    assert_int_equal(challenge_failed(&game.level->mission.challenge, &judged.tally), met_at_first);
    finish(&judged);
}

#define STILL "patrol_speed=0 sight_angle=360 sight_range=4 player_health=999 "
#define BLIND "patrol_speed=0 sight_range=0 player_health=999 "

TEST(each_thing_to_avoid_fails_when_it_happens) {
    assert_turns(game_start("challenge: unseen/P........E", STILL), INPUT_RIGHT, true);
    assert_turns(game_start("challenge: unchased/P........E", STILL), INPUT_RIGHT, true);
    assert_turns(game_start("challenge: no dash/P...", STILL), INPUT_RIGHT | INPUT_DASH, true);
    assert_turns(game_start("challenge: unheard/P.#E", BLIND), INPUT_RIGHT | INPUT_DASH, true);
    assert_turns(game_start("challenge: no decoy/P...", STILL), INPUT_RIGHT | INPUT_DECOY, true);
    assert_turns(game_start("challenge: no harm/P.E.", BLIND), INPUT_RIGHT | INPUT_DASH, true);
}

TEST(each_thing_to_count_is_met_at_its_number) {
    assert_turns(game_start("challenge: catch 1/P.E.", BLIND "guard_health=1 flee_health=0"),
                 INPUT_RIGHT | INPUT_DASH, false);
    assert_turns(game_start("challenge: lead 2/P.......EE", STILL), INPUT_RIGHT, false);

    Judged judged = judge(game_start("challenge: lead 3/P.......EE", STILL));
    play(&judged, 600, INPUT_RIGHT);
    assert_int_equal(challenge_left(&judged.game.level->mission.challenge, &judged.tally), 1);
    finish(&judged);
}

TEST(a_dodged_lunge_and_a_lost_trail_count) {
    Judged judged =
        judge(game_start("challenge: bait 1/........../P......E../..........", "alarm=1"));
    while (judged.game.guard->phase != PHASE_WINDUP) {
        play(&judged, 1, 0);
    }
    assert_false(is_met(&judged));
    play(&judged, 60, INPUT_UP);
    assert_true(is_met(&judged));
    finish(&judged);

    judged = judge(game_start("challenge: shake off 1/.#.../Pw.E./.#...", STILL "lunge_range=0"));
    play(&judged, 120, 0);
    assert_int_equal(judged.game.guard->state, STATE_CHASE);
    assert_false(is_met(&judged));
    play(&judged, 1200, INPUT_UP);
    assert_true(is_met(&judged));
    finish(&judged);
}

TEST(guards_that_hear_see_and_chase_only_the_decoy_have_not_heard_seen_or_chased_the_player) {
    Judged judged = judge(game_start("challenge: unseen, unchased, unheard, fool 2/P......wEE",
                                     STILL "sight_range=5.5"));
    play(&judged, 1, INPUT_RIGHT | INPUT_DECOY);
    assert_false(is_met(&judged));
    play(&judged, 120, 0);
    assert_int_equal(judged.game.guard->state, STATE_CHASE);
    assert_true(is_met(&judged));
    finish(&judged);
}

TEST(only_one_lunge_counts_towards_felling_and_only_a_chaser_is_shut_out) {
    Game game = game_start("P..E", "alarm=0");
    TickEvent events[] = {{TICK_FELLED, .count = 1},
                          {TICK_FELLED, .count = 2},
                          {TICK_FELLED, .count = 1},
                          {TICK_FOUND_SHUT, .to = STATE_PATROL},
                          {TICK_FOUND_SHUT, .to = STATE_CHASE}};
    Tally tally = {0};
    tally_add(&tally, game.world, &(TickEvents){.items = events, .count = COUNT_OF(events)});
    assert_int_equal(tally.counts[FEAT_FELL], 2);
    assert_int_equal(tally.counts[FEAT_SHUT_OUT], 1);
    game_end(&game);
}

TEST(a_level_with_no_challenge_never_meets_one) {
    assert_false(challenge_met(&(Challenge){{0}}, &(Tally){{0}}));
}

TEST(a_prompt_applies_only_on_its_occasion_and_names_its_guard) {
    Game game = game_start("prompt start: A/prompt 5,0: B/prompt chased: C/P...........E", STILL);
    const Prompt *prompts = game.level->mission.prompts;
    int32_t guard = 0;
    for (int32_t next = 0; next < 3; next++) {
        assert_int_equal(prompt_applies(&prompts[next], game.world, &guard), next == 0);
        RUN_UNTIL(&game, INPUT_RIGHT, prompt_applies(&prompts[next], game.world, &guard), 600);
        assert_int_equal(guard, next == 2 ? 0 : NOBODY);
    }
    assert_false(prompt_applies(&prompts[0], game.world, &guard));
    game_end(&game);
}

static void assert_plate(const char *map, int32_t x) {
    Game game = game_start(map, "alarm=0");
    assert_int_equal(errand_plate(game.world).x, x);
    game_end(&game);
}

TEST(the_pointer_leads_to_the_first_plate_of_those_that_open_the_way) {
    assert_plate("a.P.X", -1);
    assert_plate("a.P.AX", 0);
    assert_plate("b.a.P.AX", 2);
    assert_plate("bA.a.P.BX", 3);
    assert_plate("a.P.kAX", -1);
    assert_plate("a.PX.Ak", 0);
    assert_plate("aAP.AX", -1); // nothing would help
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_challenge_reads_the_same_however_it_is_typed_and_is_put_into_words),
        cmocka_unit_test(a_faulty_line_is_refused_with_its_cause),
        cmocka_unit_test(each_thing_to_avoid_fails_when_it_happens),
        cmocka_unit_test(each_thing_to_count_is_met_at_its_number),
        cmocka_unit_test(a_dodged_lunge_and_a_lost_trail_count),
        cmocka_unit_test(
            guards_that_hear_see_and_chase_only_the_decoy_have_not_heard_seen_or_chased_the_player),
        cmocka_unit_test(only_one_lunge_counts_towards_felling_and_only_a_chaser_is_shut_out),
        cmocka_unit_test(a_level_with_no_challenge_never_meets_one),
        cmocka_unit_test(a_prompt_applies_only_on_its_occasion_and_names_its_guard),
        cmocka_unit_test(the_pointer_leads_to_the_first_plate_of_those_that_open_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
