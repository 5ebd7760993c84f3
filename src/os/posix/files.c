#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/system.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static FileStamp stamp_from(const struct stat *status) {
    return (FileStamp){
        .kind = S_ISREG(status->st_mode)   ? FILE_REGULAR
                : S_ISDIR(status->st_mode) ? FILE_FOLDER
                                           : FILE_SPECIAL,
        .size = status->st_size,
        .modified = (int64_t)((uint64_t)status->st_mtim.tv_sec * 1000000000 +
                              (uint64_t)status->st_mtim.tv_nsec),
        .device = (uint64_t)status->st_dev,
        .node = status->st_ino,
    };
}

FileStamp file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0) {
        return stamp_from(&status);
    }
    const bool missing = errno == ENOENT || errno == ENOTDIR || errno == ENAMETOOLONG;
    return (FileStamp){.kind = missing ? FILE_MISSING : FILE_SPECIAL};
}

FileStamp system_stamp_of(int descriptor) {
    struct stat status;
    return fstat(descriptor, &status) == 0 ? stamp_from(&status) : (FileStamp){0};
}

int system_open(const char *path, Opening how) {
    static const int flags[] = {
        [OPEN_NEW] = O_EXCL, [OPEN_EMPTIED] = O_TRUNC, [OPEN_AT_END] = O_APPEND};
    return open(path, O_WRONLY | O_CREAT | O_CLOEXEC | flags[how], 0666);
}

bool system_may_write(const char *path) {
    return access(path, W_OK) == 0;
}

bool system_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

char *system_follow_link(const char *path) {
    char *target = system_is_link(path) ? realpath(path, NULL) : NULL;
    return target ? target : span_copy(span_of(path));
}

bool system_sync(int descriptor) {
    return fsync(descriptor) == 0;
}

bool system_move(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool system_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}
