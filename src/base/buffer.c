#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

char *buffer_reserve(Buffer *buffer, size_t more) {
    const size_t needed = buffer->size + more + 1;
    if (needed > buffer->capacity) {
        buffer->capacity = needed < SIZE_MAX / 2 ? needed + needed / 2 : needed;
        buffer->bytes = must_have(realloc(buffer->bytes, buffer->capacity));
    }
    return buffer->bytes + buffer->size;
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_add_span(buffer, span_of(text));
}

void buffer_add_span(Buffer *buffer, Span text) {
    memcpy(buffer_reserve(buffer, text.size), text.at, text.size);
    buffer->size += text.size;
    buffer->bytes[buffer->size] = '\0';
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    for (size_t room = 64;;) {
        va_list arguments;
        va_start(arguments, format);
        const size_t size =
            (size_t)vsnprintf(buffer_reserve(buffer, room), room + 1, format, arguments);
        va_end(arguments);
        if (size <= room) {
            buffer->size += size;
            return;
        }
        room = size;
    }
}

Span buffer_span(const Buffer *buffer, size_t offset) {
    return buffer->bytes ? (Span){buffer->bytes + offset, buffer->size - offset} : span_of("");
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
