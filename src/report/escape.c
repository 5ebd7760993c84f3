#include "report/escape.h"

#include <stdlib.h>

static const char *const replacements[][UINT8_MAX + 1] = {
    [ESCAPE_TERMINAL] = {['\n'] = "\n", ['\t'] = "\t"},
    [ESCAPE_JSON] = {['\n'] = "\\n", ['\t'] = "\\t", ['"'] = "\\\"", ['\\'] = "\\\\"},
    [ESCAPE_XML] = {['\n'] = "\n",
                    ['\t'] = "\t",
                    ['"'] = "&quot;",
                    ['&'] = "&amp;",
                    ['<'] = "&lt;",
                    ['>'] = "&gt;"},
};

void escape_write(FILE *out, const char *text, Escape escape) {
    const char *const *replace = replacements[escape];
    while (*text) {
        Span plain = {text, 0};
        for (; *text && !replace[(uint8_t)*text]; text++) {
            plain.size++;
        }
        char *printable = span_copy(plain);
        text_make_printable(printable);
        fputs(printable, out);
        free(printable);
        if (*text) {
            fputs(replace[(uint8_t)*text++], out);
        }
    }
}

void write_shell_word(Buffer *out, const char *path) {
    const char *plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-";
    const char *quote = span_only(span_of(path), plain) ? "" : "'";
    buffer_printf(out, "%s%s", quote, path[0] == '-' ? "./" : "");
    for (; *path; path++) {
        buffer_add_span(out, *path == '\'' ? span_of("'\\''") : (Span){path, 1});
    }
    buffer_add(out, quote);
}
