# Each "break it" exercise quotes a line that is in the source, and names a replay that passes
# until the line is changed.
#
# To make every change too, in a copy of the source, and see it fail as the lesson says:
#     BREAK=1 ./run test -R lessons
source "$SOURCE_DIR/tests/support/script.sh"

try_change() {
    local source
    source=$(<"copy/$file")
    printf '%s\n' "${source/"$old"/"$new"}" >"copy/$file"
    cmake --build copy/build --parallel 2 >log 2>&1 || die "'$new' does not build: $(cat log)"
    COLDTRAIL=copy/build/coldtrail exits 1 verify "$SOURCE_DIR/$replay"
    has out "$1"
    cp "$SOURCE_DIR/$file" "copy/$file"
}

if [ -n "${BREAK:-}" ]; then
    mkdir copy
    cp -r "$SOURCE_DIR"/{CMakeLists.txt,LICENSE,src,assets,maps,docs} copy
    cmake -S copy -B copy/build -DCOLDTRAIL_WINDOW=OFF -DBUILD_TESTING=OFF \
        -DCMAKE_BUILD_TYPE=Debug >log
fi

for lesson in "$SOURCE_DIR"/docs/lessons/[0-9]*.md; do
    count=0 replay=
    while IFS= read -r line; do
        case $line in
        '   --- '*) file=${line#*--- } ;;
        '   -'*) old=${line#*-} ;;
        '   +'*) new=${line#*+} ;;
        '   $ ./run verify '*) replay=${line##* } ;;
        *)
            [ -n "$replay" ] || continue
            [ "$(grep -cxF -- "$old" "$SOURCE_DIR/$file")" = 1 ] ||
                die "$lesson: $file does not have this line just once: $old"
            exits 0 verify "$SOURCE_DIR/$replay"
            [ -z "${BREAK:-}" ] || try_change "${line#   }"
            count=$((count + 1)) replay=
            ;;
        esac
    done <"$lesson"
    [ $count -gt 0 ] && [ $count = "$(grep -c 'Break it' "$lesson")" ] ||
        die "$lesson: only $count of its \"break it\" exercises have a change and a replay"
done

# The index names a function to read in each lesson.
grep -o '`[a-z_]*` in `[a-z_/]*\.[ch]`' "$SOURCE_DIR/docs/lessons/README.md" | tr -d '`' >reading
[ "$(wc -l <reading)" -ge 5 ] || die "the index lists too few functions: $(cat reading)"
while read -r function _ file; do
    has "$SOURCE_DIR/$file" " $function("
done <reading
