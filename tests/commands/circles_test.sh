# No files of path, agent or sim use each other in a circle, so each can be read after the last.
source "$SOURCE_DIR/tests/support/script.sh"

nm -AP "$BUILD_DIR"/src/libcoldtrail_{path,agent,sim}.a >symbols
awk '$3 ~ /^[TDRB]$/ { home[$2] = $1 }
     $3 == "U" { uses[$1 " " $2] }
     END { for (use in uses) { split(use, part); if (part[2] in home) print part[1], home[part[2]] } }' \
    symbols >edges
[ "$(wc -l <edges)" -gt 50 ] || die "too few calls were found between files"
tsort edges >order 2>circles || die "$(cat circles)"
