#include "cli/commands.h"

#include <string.h>

#include "base/memory.h"
#include "base/suggest.h"

#if !COLDTRAIL_WINDOW
// These keep their names, so that asking for one gets the reason why it is missing.
#define COMMAND(id)
#define WINDOW_COMMAND(id) const Command id##_command = {.name = #id};
#include "cli/command_list.h"
#undef COMMAND
#undef WINDOW_COMMAND
#endif

const Command *const commands[] = {
#define COMMAND(id) &id##_command,
#define WINDOW_COMMAND COMMAND
#include "cli/command_list.h"
};
const int32_t command_count = COUNT_OF(commands);

const Command *command_find(const char *name, Error *error) {
    Suggestion suggestion = {.typed = span_of(name)};
    for (int32_t i = 0; i < command_count; i++) {
        if (strcmp(commands[i]->name, name) != 0) {
            suggestion_offer(&suggestion, commands[i]->name);
        } else if (commands[i]->run) {
            return commands[i];
        } else {
            error_set(error, "'%s' needs SDL2, but this build has no window (COLDTRAIL_WINDOW=OFF)",
                      name);
            return NULL;
        }
    }
    error_unknown(error, name[0] == '-' ? "option" : "command", &suggestion,
                  "'coldtrail --help' lists the commands");
    return NULL;
}
