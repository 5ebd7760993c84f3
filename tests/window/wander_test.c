// Random keys, clicks and drops, through every screen. It is at its best under the sanitizers.
#include <unistd.h>

#include "base/memory.h"
#include "os/output.h"
#include "window/driver.h"

enum { ROUNDS = 4, EVENTS = 900 };

static const SDL_Scancode keys[] = {
    SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN,      SDL_SCANCODE_ESCAPE, SDL_SCANCODE_SPACE,
    SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,        SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,
    SDL_SCANCODE_TAB,    SDL_SCANCODE_P,           SDL_SCANCODE_R,      SDL_SCANCODE_E,
    SDL_SCANCODE_F,      SDL_SCANCODE_C,           SDL_SCANCODE_N,      SDL_SCANCODE_COMMA,
    SDL_SCANCODE_PERIOD, SDL_SCANCODE_RIGHTBRACKET};

static const char *const levels[] = {"name: Won\n\nP.X\n...\n..E\n",
                                     "name: Lost\nalarm: 1\nplayer_health: 1\n\nP.E#X\n",
                                     "name: Bare\n\nPX\n", "nmae: Broken\n\nPX\n"};

static const char replay[] = SOURCE_DIR "/tests/replays/chase-to-flee.replay";
static const char *const drops[] = {"level.txt", "level.txt", "9", "-1,-1,8\n-1,9,-1\n", replay};

static void act_at_random(Driver *driver, uint64_t *random) {
    App *app = driver->app;
    const Canvas *canvas = app->window.canvas;
    const int32_t roll = test_random(random, 100);
    Error error;
    if (roll < 55) {
        driver_tap(driver, keys[test_random(random, COUNT_OF(keys))]);
    } else if (roll < 85 && canvas->hotspot_count > 0) {
        driver_click(driver, canvas->hotspots[test_random(random, canvas->hotspot_count)].id);
    } else if (roll < 95) {
        driver_hold(INPUT_RIGHT);
        driver_run(driver, 90);
        driver_hold(0);
    } else if (roll < 97) { // which reloads it, under whatever covers its game
        const char *text = levels[test_random(random, COUNT_OF(levels))];
        assert_true(output_save("level.txt", &edited_file, span_of(text), &error));
    } else {
        app_send(app,
                 &(Event){.kind = EVENT_DROP, .path = drops[test_random(random, COUNT_OF(drops))]});
        driver_run(driver, 1);
    }
}

TEST(random_use_of_every_screen_leaves_progress_that_reads_back) {
    for (uint64_t round = 1; round <= ROUNDS; round++) {
        uint64_t random = round;
        Driver driver = driver_start(title_screen());
        Error error;
        assert_int_equal(chdir(driver.home), 0); // the lab saves there
        assert_true(output_save("level.txt", &new_file, span_of(levels[0]), &error));
        for (int32_t i = 0; i < EVENTS; i++) {
            if (!driver.app->top) {
                app_push(driver.app, title_screen());
            }
            act_at_random(&driver, &random);
        }
        const Progress *progress = &driver.app->storage.progress;
        Storage *saved = must_alloc(1, sizeof *saved);
        assert_true(storage_open(saved, &error));
        assert_int_equal(saved->progress.record_count, progress->record_count);
        assert_memory_equal(saved->progress.settings, progress->settings,
                            sizeof progress->settings);
        free(saved);
        assert_int_equal(chdir("/"), 0);
        driver_stop(&driver);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_use_of_every_screen_leaves_progress_that_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
