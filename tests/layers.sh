#!/usr/bin/env bash
# Each folder of src/ includes only itself and the folders listed for it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../src"
status=0

# fault MESSAGE: prints standard input and the message, if there is any input.
fault() { ! grep . || { echo "layers: $1" && status=1; }; }

may_include() {
    local allowed=$*
    fault "src/$1 may include only: $*" \
        < <(grep -rn '#include "' --include='*.[ch]' "$1" | grep -vE "#include \"(${allowed// /|})/")
}

rules="base path agent sim"
headless="$rules os formats replay report grade"
may_include base
may_include os base
may_include path
may_include agent path
may_include sim base path agent
may_include formats $rules os
may_include replay $rules os formats
may_include report $rules os formats replay
may_include grade $headless
may_include gfx base os
may_include view $headless gfx
may_include app $headless gfx view
may_include cli $headless gfx view app

fault "SDL belongs in src/gfx and src/app" \
    < <(grep -rn '#include.*SDL' --include='*.[ch]' . --exclude-dir={gfx,app})
fault "the system's own headers belong in src/os" \
    < <(grep -rnE '#include <' --include='*.[ch]' . --exclude-dir={os,page} |
        grep -E '<(sys/.*|unistd|dirent|fcntl|signal|poll|spawn|strings|io|windows|emscripten.*)\.h>')
fault "files are opened through src/os/file.h and src/os/output.h" \
    < <(grep -rnE '\b(fopen|freopen|rename|system|popen|SDL_RWFromFile|SDL_SaveBMP|IMG_SavePNG)\(' \
        --include='*.[ch]' . --exclude-dir=os)
exit $status
