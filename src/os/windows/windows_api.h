// The system's own header, without the parts that are slow to compile.
#pragma once

#include <stdbool.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// Sets errno from the system's last error. Returns false.
bool windows_failed(void);
