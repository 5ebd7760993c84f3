// Text that grows. All zeros is an empty buffer.
#pragma once

#include "base/error.h"
#include "base/span.h"

typedef struct Buffer {
    char *bytes; // followed by a NUL, once anything has been added
    size_t size, capacity;
} Buffer;

// Makes room for `more` bytes and a NUL, and returns where they would go.
char *buffer_reserve(Buffer *buffer, size_t more);

void buffer_add(Buffer *buffer, const char *text);
void buffer_add_span(Buffer *buffer, Span text);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

// From `offset` to the end. It lasts until the buffer next grows.
Span buffer_span(const Buffer *buffer, size_t offset);

void buffer_free(Buffer *buffer);
