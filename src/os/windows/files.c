// Paths are UTF-8 even in the functions that end in A, because the manifest says so.
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>

#include "os/system.h"
#include "os/windows/windows_api.h"

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, LONGEST_PATH = 4096 };

bool windows_failed(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_DIRECTORY: errno = ENOENT; break;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: errno = EEXIST; break;
    case ERROR_SHARING_VIOLATION: errno = EBUSY; break;
    case ERROR_DISK_FULL: errno = ENOSPC; break;
    case ERROR_BAD_EXE_FORMAT: errno = ENOEXEC; break;
    default: errno = EACCES;
    }
    return false;
}

static HANDLE look_at(const char *path) {
    return CreateFileA(path, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static uint64_t join(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

static FileStamp stamp_from(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &about)) {
        return (FileStamp){.kind = FILE_SPECIAL};
    }
    const uint64_t tenths_of_microseconds = // since 1601
        join(about.ftLastWriteTime.dwHighDateTime, about.ftLastWriteTime.dwLowDateTime);
    return (FileStamp){
        .kind = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
        .size = (int64_t)join(about.nFileSizeHigh, about.nFileSizeLow),
        .modified = (int64_t)((tenths_of_microseconds - 116444736000000000) * 100),
        .device = about.dwVolumeSerialNumber,
        .node = join(about.nFileIndexHigh, about.nFileIndexLow),
    };
}

FileStamp file_stamp(const char *path) {
    HANDLE file = look_at(path);
    if (file == INVALID_HANDLE_VALUE) {
        windows_failed();
        return (FileStamp){.kind = errno == ENOENT ? FILE_MISSING : FILE_SPECIAL};
    }
    const FileStamp stamp = stamp_from(file);
    CloseHandle(file);
    return stamp;
}

FileStamp system_stamp_of(int descriptor) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as a number
    return stamp_from((HANDLE)_get_osfhandle(descriptor));
}

// Shared for deleting, or Ctrl+C could not remove a temporary file while it is open.
int system_open(const char *path, Opening how) {
    static const DWORD ways[] = {
        [OPEN_NEW] = CREATE_NEW, [OPEN_EMPTIED] = CREATE_ALWAYS, [OPEN_AT_END] = OPEN_EXISTING};
    HANDLE file = CreateFileA(path, GENERIC_WRITE, SHARE_ALL, NULL, ways[how], 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        windows_failed();
        return -1;
    }
    return _open_osfhandle((intptr_t)file, O_BINARY);
}

// On a folder, the read-only mark means only that it has an icon of its own.
bool system_may_write(const char *path) {
    const DWORD marks = GetFileAttributesA(path);
    if (marks == INVALID_FILE_ATTRIBUTES) {
        return windows_failed();
    }
    errno = EACCES;
    return marks & FILE_ATTRIBUTE_DIRECTORY || !(marks & FILE_ATTRIBUTE_READONLY);
}

bool system_is_link(const char *path) {
    const DWORD marks = GetFileAttributesA(path);
    return marks != INVALID_FILE_ATTRIBUTES && marks & FILE_ATTRIBUTE_REPARSE_POINT;
}

char *system_follow_link(const char *path) {
    char target[LONGEST_PATH];
    HANDLE file = system_is_link(path) ? look_at(path) : INVALID_HANDLE_VALUE;
    DWORD size = 0;
    if (file != INVALID_HANDLE_VALUE) {
        size = GetFinalPathNameByHandleA(file, target, sizeof target, 0);
        CloseHandle(file);
    }
    return span_copy(span_of(size > 0 && size < sizeof target ? target : path));
}

bool system_sync(int descriptor) {
    return _commit(descriptor) == 0;
}

bool system_move(const char *from, const char *to) {
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) || windows_failed();
}

bool system_make_folder(const char *path) {
    return CreateDirectoryA(path, NULL) || windows_failed();
}
