#include "os/folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "os/system.h"

// The first of these variables that is set, and not empty, says where the data goes.
static const struct {
    const char *variable, *below;
} data_places[] = {
#if defined _WIN32
    {"APPDATA", "\\coldtrail\\"},
#elif defined __APPLE__
    {"HOME", "/Library/Application Support/coldtrail/"},
#else
    {"XDG_DATA_HOME", "/coldtrail/"},
    {"HOME", "/.local/share/coldtrail/"},
#endif
};

bool folder_make(const char *path, Error *error) {
    char *part = span_copy(span_of(path));
    int failure = 0;
    for (size_t end = 1, size = strlen(path); end <= size; end++) {
        if (end == size || path[end] == '/' || path[end] == '\\') {
            part[end] = '\0';
            if (file_stamp(part).kind != FILE_FOLDER && !system_make_folder(part) && !failure) {
                failure = errno;
            }
            part[end] = path[end];
        }
    }
    free(part);
    if (file_stamp(path).kind != FILE_FOLDER) {
        return error_at(error, path, 0, "cannot make the folder: %s",
                        strerror(failure ? failure : ENOENT));
    }
    return system_may_write(path) ||
           error_at(error, path, 0, "cannot write in the folder: %s", strerror(errno));
}

char *folder_for_data(void) {
    Buffer folder = {0};
    for (int32_t i = 0; i < COUNT_OF(data_places) && !folder.bytes; i++) {
        const char *base = getenv(data_places[i].variable);
        if (base && base[0]) {
            buffer_printf(&folder, "%s%s", base, data_places[i].below + !*file_name(base));
        }
    }
    return folder.bytes;
}
