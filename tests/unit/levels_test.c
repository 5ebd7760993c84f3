// No level can be won without playing it. tests/bench/campaign_bench.c measures how hard they are.
#include "support/test.h"

#include "formats/campaign.h"
#include "formats/map/map.h"
#include "solver/lairs.h"
#include "solver/models.h"
#include "support/game.h"

enum { GENTLE_LEVELS = 2, GAMES = 20, TUNING_STARTS = 1 };

static void for_each_level(int32_t first, const char *set, void (*check)(Game *game)) {
    for (int32_t index = first; index < builtin_level_count(); index++) {
        Game game = game_on(level_for_models(builtin_level_name(index), set), 1);
        check(&game);
        game_end(&game);
    }
}

static void assert_is_a_mission(Game *game) {
    assert_true(game->level->hint[0] && game->level->par_ticks > 0);
    assert_true(challenge_is_set(&game->level->mission.challenge));
}

static void assert_waiting_does_nothing(Game *game) {
    game_run(game, 30 * TICKS_PER_SECOND, 0);
    assert_int_not_equal(game->world->outcome, OUTCOME_WON);
    if (!game->level->tuning.alarm && game->player->health < game->level->tuning.player_health) {
        fail_msg("%s hurts a player who waits at the start", game->level->name);
    }
}

static int32_t count_wins(const Game *game, Model model, int32_t games) {
    return model_score(game->level, (Trial){model, games, TUNING_STARTS, NULL}).wins;
}

// The careful player takes longer, so tests/slow/careful_test.c has its turn.
static void assert_blind_models_win(Game *game) {
    for (Model model = 0; model < MODEL_CAREFUL; model++) {
        if (count_wins(game, model, 1) != 1) {
            fail_msg("model %d cannot finish %s", model, game->level->name);
        }
    }
}

// The benchmark holds them to a tenth. This is loose enough to outlast a small change of tuning.
static void assert_blind_models_lose(Game *game) {
    for (Model model = 0; model < MODEL_CAREFUL; model++) {
        const int32_t wins = count_wins(game, model, GAMES);
        if (wins > GAMES / 4) {
            fail_msg("model %d wins %s %d times in %d", model, game->level->name, wins, GAMES);
        }
    }
}

TEST(each_level_has_a_hint_a_par_and_a_challenge) {
    for_each_level(0, NULL, assert_is_a_mission);
}

TEST(each_chapter_has_a_look_of_its_own) {
    const Campaign campaign = campaign_builtin();
    for (int32_t index = 0; index < campaign.level_count; index++) {
        Game game = game_load(campaign.levels[index], 1);
        for (int32_t earlier = 0; earlier < index; earlier++) {
            Game other = game_load(campaign.levels[earlier], 1);
            assert_int_equal(game.level->mission.look == other.level->mission.look,
                             campaign_chapter_of(&campaign, index) ==
                                 campaign_chapter_of(&campaign, earlier));
            game_end(&other);
        }
        game_end(&game);
    }
}

TEST(waiting_at_the_start_wins_nothing_and_is_safe_without_an_alarm) {
    for_each_level(0, NULL, assert_waiting_does_nothing);
}

TEST(the_blind_models_win_every_level_if_its_guards_are_harmless) {
    for_each_level(0, HARMLESS, assert_blind_models_win);
}

TEST(a_model_waits_in_each_corner_that_it_can_reach_and_then_goes_on) {
    Game game = game_start(".........#./.P.......#./.........##/.........../.........../"
                           ".........../.........../.....X.....",
                           "%s", "");
    const Tile corners[CORNERS] = {{0, 0}, {8, 0}, {0, 7}, {10, 7}};
    Tile lairs[LAIRS];
    find_lairs(game.level, lairs);
    const Score direct = model_score(game.level, (Trial){MODEL_DODGER, GAMES, TUNING_STARTS, NULL});
    for (int32_t i = 0; i < CORNERS; i++) {
        assert_true(tile_equal(lairs[i], corners[i]));
        const Score after_waiting =
            model_score(game.level, (Trial){MODEL_DODGER, GAMES, TUNING_STARTS, &lairs[i]});
        assert_int_equal(after_waiting.wins, GAMES);
        assert_true(after_waiting.win_ticks > direct.win_ticks + GAMES * 5 * TICKS_PER_SECOND);
    }
    game_end(&game);
}

TEST(after_the_first_two_levels_the_blind_models_seldom_win) {
    for_each_level(GENTLE_LEVELS, NULL, assert_blind_models_lose);
}

TEST(every_model_works_a_plate_and_catches_a_carrier) {
    Game game = game_start("route 0: 7,1 9,1/P..#......./...A...K.../a..#......X", HARMLESS);
    for (Model model = 0; model < MODEL_COUNT; model++) {
        assert_int_equal(count_wins(&game, model, 2), 2);
    }
    game_end(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_has_a_hint_a_par_and_a_challenge),
        cmocka_unit_test(each_chapter_has_a_look_of_its_own),
        cmocka_unit_test(waiting_at_the_start_wins_nothing_and_is_safe_without_an_alarm),
        cmocka_unit_test(the_blind_models_win_every_level_if_its_guards_are_harmless),
        cmocka_unit_test(a_model_waits_in_each_corner_that_it_can_reach_and_then_goes_on),
        cmocka_unit_test(after_the_first_two_levels_the_blind_models_seldom_win),
        cmocka_unit_test(every_model_works_a_plate_and_catches_a_carrier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
