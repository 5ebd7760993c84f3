#include "formats/map/draft.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/map/level_text.h"

Draft draft_create(int32_t width, int32_t height, char letter) {
    Draft draft = {
        .width = width,
        .height = height,
        .letters = must_alloc(width * height, 1),
        .after = must_alloc(height, sizeof(char *)),
        .line_end = "\n",
    };
    memset(draft.letters, letter, (size_t)width * (size_t)height);
    return draft;
}

void draft_free(Draft *draft) {
    for (int32_t y = 0; y < draft->height; y++) {
        free(draft->after[y]);
    }
    free(draft->after);
    free(draft->letters);
    buffer_free(&draft->head);
    *draft = (Draft){0};
}

static Span between(const char *start, const char *end) {
    return (Span){start, (size_t)(end - start)};
}

static const char *first_line_end(Span text) {
    Lines lines = lines_of(text);
    lines_next(&lines);
    const Span rest = between(lines.raw.at + lines.raw.size, text.at + text.size);
    return span_starts_with(rest, "\r\n") ? "\r\n" : span_starts_with(rest, "\r") ? "\r" : "\n";
}

void draft_parse(Draft *draft, Span text) {
    Lines lines = level_header_skip(lines_of(text));
    int32_t height = 0;
    for (Lines rows = lines; lines_next_filled(&rows);) {
        height++;
    }
    lines_next_filled(&lines);
    *draft = draft_create((int32_t)lines.text.size, height, '#');
    draft->line_end = first_line_end(text);
    buffer_add_span(&draft->head, between(text.at, lines.text.at));
    for (int32_t y = 0; y < height; y++) {
        const Span row = lines.text;
        memcpy(draft_at(draft, (Tile){0, y}), row.at, row.size);
        const char *next = lines_next_filled(&lines) ? lines.text.at : text.at + text.size;
        draft->after[y] = span_copy(between(row.at + row.size, next));
    }
}

void draft_resize(Draft *draft, int32_t width, int32_t height, Tile shift, char letter) {
    Draft resized = draft_create(width, height, letter);
    for (Tile from = {0, 0}; from.y < draft->height; from.y++) {
        for (from.x = 0; from.x < draft->width; from.x++) {
            const Tile to = {from.x + shift.x, from.y + shift.y};
            if (draft_contains(&resized, to)) {
                *draft_at(&resized, to) = *draft_at(draft, from);
            }
        }
    }
    // The rows lose their indentation, so the first does too.
    Span head = buffer_span(&draft->head, 0);
    while (head.size > 0 && isblank((uint8_t)head.at[head.size - 1])) {
        head.size--;
    }
    buffer_add_span(&resized.head, head);
    resized.line_end = draft->line_end;
    draft_free(draft);
    *draft = resized;
}

static Span skip_spacing(Span key) {
    while (key.size > 0 && span_only((Span){key.at, 1}, " \t-_")) {
        key = span_skip(key, 1);
    }
    return key;
}

static bool same_key(Span a, Span b) {
    for (;; a = span_skip(a, 1), b = span_skip(b, 1)) {
        a = skip_spacing(a);
        b = skip_spacing(b);
        if (a.size == 0 || b.size == 0 || tolower((uint8_t)*a.at) != tolower((uint8_t)*b.at)) {
            return a.size == 0 && b.size == 0;
        }
    }
}

// Leaves `lines` on the key's line or, if there is none, on the header's last.
static Span find_value(const Draft *draft, const char *wanted, Lines *lines) {
    *lines = lines_of(buffer_span(&draft->head, 0));
    Span key, value;
    for (Lines next = *lines;
         lines_next_filled(&next) && level_header_split(next.text, &key, &value);) {
        *lines = next;
        if (same_key(key, span_of(wanted))) {
            return value;
        }
    }
    return (Span){0};
}

Span draft_get(const Draft *draft, const char *key) {
    Lines lines;
    return find_value(draft, key, &lines);
}

static void replace_in_head(Draft *draft, Span old, Span fresh) {
    const Span head = buffer_span(&draft->head, 0);
    Buffer changed = {0};
    buffer_add_span(&changed, between(head.at, old.at));
    buffer_add_span(&changed, fresh);
    buffer_add_span(&changed, between(old.at + old.size, head.at + head.size));
    buffer_free(&draft->head);
    draft->head = changed;
}

void draft_set(Draft *draft, const char *key, const char *value) {
    buffer_add(&draft->head, ""); // so that spans point into it
    Lines lines;
    const Span old = find_value(draft, key, &lines);
    if (!value) {
        if (old.at) {
            replace_in_head(draft, between(lines.raw.at, lines.rest.at), span_of(""));
        }
        return;
    }
    char *clean = span_copy(span_of(value));
    text_make_printable(clean); // a line end would start another key
    Buffer line = {0};
    if (old.at) {
        replace_in_head(draft, old, span_of(clean));
    } else {
        const bool sets_off_grid = lines.number == 0 && !strpbrk(lines.rest.at, "\r\n");
        buffer_printf(&line, "%s: %s%s%s", key, clean, draft->line_end,
                      sets_off_grid ? draft->line_end : "");
        replace_in_head(draft, (Span){lines.rest.at, 0}, buffer_span(&line, 0));
    }
    buffer_free(&line);
    free(clean);
}

void draft_write(const Draft *draft, Buffer *out) {
    buffer_add_span(out, buffer_span(&draft->head, 0));
    for (int32_t y = 0; y < draft->height; y++) {
        buffer_add_span(out, (Span){draft_at(draft, (Tile){0, y}), (size_t)draft->width});
        buffer_add(out, draft->after[y] ? draft->after[y] : draft->line_end);
    }
}
