// The careful player's losses in the benchmark are the guards' doing, and not a failure to finish.
#include "support/test.h"

#include "formats/map/map.h"
#include "solver/models.h"

TEST(the_careful_player_wins_every_level_if_its_guards_are_harmless) {
    for (int32_t index = 0; index < builtin_level_count(); index++) {
        Level *level = level_for_models(builtin_level_name(index), HARMLESS);
        if (model_score(level, (Trial){.model = MODEL_CAREFUL, .games = 1, .starts = 1}).wins !=
            1) {
            fail_msg("it cannot finish %s", builtin_level_name(index));
        }
        level_destroy(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_careful_player_wins_every_level_if_its_guards_are_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
