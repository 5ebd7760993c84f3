#include "report/escape.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/span.h"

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
