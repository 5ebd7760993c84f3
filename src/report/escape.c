#include "report/escape.h"

#include <stdlib.h>
#include <string.h>

#include "formats/error.h"
#include "sim/memory.h"

static const char *const replacements[][128] = {
    [ESCAPE_TERMINAL] = {['\n'] = "\n", ['\t'] = "\t"},
    [ESCAPE_JSON] = {['\n'] = "\\n", ['\t'] = "\\t", ['"'] = "\\\"", ['\\'] = "\\\\"},
    [ESCAPE_XML] = {['\n'] = "\n",
                    ['\t'] = "\t",
                    ['"'] = "&quot;",
                    ['&'] = "&amp;",
                    ['<'] = "&lt;",
                    ['>'] = "&gt;"},
    [ESCAPE_SHELL] = {['\n'] = "\n", ['\t'] = "\t", ['\''] = "'\\''"},
};

void escape_write(FILE *out, const char *text, Escape escape) {
    char *printable = must_have(strdup(text));
    text_make_printable(printable);
    size_t written = 0;
    for (size_t i = 0; text[i]; i++) {
        const unsigned char byte = (unsigned char)text[i];
        if (byte < 128 && replacements[escape][byte]) {
            fwrite(printable + written, 1, i - written, out);
            fputs(replacements[escape][byte], out);
            written = i + 1;
        }
    }
    fputs(printable + written, out);
    free(printable);
}
