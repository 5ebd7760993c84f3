// The one call of os/posix that Emscripten's library lacks. A page cannot start programs.
#include <errno.h>
#include <spawn.h>

int posix_spawnp(pid_t *id, const char *file, const posix_spawn_file_actions_t *actions,
                 const posix_spawnattr_t *attributes, char *const *argv, char *const *environment) {
    (void)file, (void)actions, (void)attributes, (void)argv, (void)environment;
    *id = 0;
    return ENOSYS;
}
