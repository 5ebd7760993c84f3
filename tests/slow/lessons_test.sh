# The lessons and the assignments quote the source and the game's output. This checks both.
#
# A `diff` block names a file and changes lines that are in it just once. A `console` block holds
# commands, each with lines that it prints. Straight after a diff, those are what it prints with
# the change made, and it must not print them without.
#
# To make every change too, in a copy of the source:
#     BREAK=1 ./run test -R lessons
source "$SOURCE_DIR/tests/support/script.sh"

cp -r "$SOURCE_DIR"/{CMakeLists.txt,LICENSE,src,assets,maps,docs} .
mkdir tests
cp -r "$SOURCE_DIR"/tests/{replays,solver} tests
if [ -n "${BREAK:-}" ]; then
    cmake -S . -B build -DCOLDTRAIL_WINDOW=OFF -DBUILD_TESTING=OFF -DCMAKE_C_FLAGS_DEBUG= \
        -DCMAKE_BUILD_TYPE=Debug >log
fi

# Takes the change in $file, $old and $new. Several in a row add up.
make_change() {
    [ -n "$old" ] || return 0
    local text
    text=$'\n'$(<"$file")$'\n'
    [[ $text == *$'\n'"$old"* && $text != *$'\n'"$old"*"$old"* ]] ||
        die "$page: $file does not have these lines just once:"$'\n'"$old"
    text=${text/$'\n'"$old"/$'\n'"$new"}
    printf '%s' "${text#$'\n'}" >"$file"
    changed+=("$file")
    old='' new=''
}

build_changes() {
    [ -n "${BREAK:-}" ] || return 0
    if [[ $file == docs/examples/* ]]; then
        pkg-config sdl2 || return 0
        "${CC:-cc}" -Isrc -fsyntax-only -Werror=implicit "$file" $(pkg-config --cflags sdl2) 2>log
    else
        cmake --build build --target coldtrail --parallel 2 >log 2>&1
    fi || die "$page: a change to $file does not build: $(cat log)"
}

undo_changes() {
    for file in ${changed[@]+"${changed[@]}"}; do cp "$SOURCE_DIR/$file" "$file"; done
    changed=()
}

# prints PROGRAM: whether $command prints every line of the file `wanted`.
prints() {
    local line
    eval "\"\$1\" $command" >printed 2>&1 </dev/null || true
    while IFS= read -r line; do grep -qF -- "$line" printed || return 1; done <wanted
}

check_command() {
    [ -n "$command" ] || return 0
    if [ ${#changed[@]} = 0 ]; then
        prints "$COLDTRAIL" || die "$page: $command printed: $(cat printed)"
    else
        ! prints "$COLDTRAIL" || die "$page: the change makes no difference to $command"
        [ -z "${BREAK:-}" ] || prints build/coldtrail ||
            die "$page: with the change, $command printed: $(cat printed)"
    fi
    command='' commands=$((commands + 1))
}

exits 0 verify docs/lessons/scenarios
exits 0 check docs/lessons/hall.txt
commands=0 changed=() command='' old='' new=''
for page in docs/lessons/*.md docs/course/*.md; do
    block=''
    while IFS= read -r line; do
        if [[ $line =~ ^(\ *)\`\`\`(.*) ]]; then
            case $block in
            diff) make_change && build_changes ;;
            console) check_command && undo_changes ;;
            esac
            indent=${#BASH_REMATCH[1]} block=${line##*\`}
            continue
        fi
        line=${line:${indent:-0}}
        case $block:$line in
        'diff:--- '*) make_change && file=${line#--- } ;;
        diff:@@*) make_change ;;
        diff:-*) old+=${line:1}$'\n' ;;
        diff:+*) new+=${line:1}$'\n' ;;
        diff:*) old+=${line:1}$'\n' new+=${line:1}$'\n' ;;
        'console:$ ./run '*) check_command && command=${line#* ./run } && : >wanted ;;
        console:*) echo "$line" >>wanted ;;
        :?*) undo_changes ;;
        esac
    done <"$page"
    undo_changes
done
[ $commands -ge 10 ] || die "only $commands commands were found"

# A student's heuristic that overestimates misleads the game's search, but not the marker.
file=src/path/fast/heuristic.h
old=$'    return (dx + dy) * COST_SCALE;\n' new=$'    return (dx * dx + dy * dy) * COST_SCALE;\n'
make_change && build_changes
if [ -n "${BREAK:-}" ]; then
    COLDTRAIL=build/coldtrail exits 0 path lab/trap
    has out 'Cost 160'
    has out 'not the cheapest path, which costs 140'
    COLDTRAIL=build/coldtrail exits 0 path lab/trap --json
    has out '"cost":160,"cheapest":140'
    COLDTRAIL=build/coldtrail exits 0 grade course --run "python3 '$SOURCE_DIR/tests/course/searches.py'"
fi
undo_changes

# Whatever a page says to read is there.
grep -ohE '`[a-z_]+` in \[`?[a-z_/]+\.[ch]' docs/lessons/*.md | tr -d '`[' | sort -u >reading
[ "$(wc -l <reading)" -ge 7 ] || die "the lessons name too few things to read: $(cat reading)"
while read -r name _ file; do
    grep -qE " \*?${name}[[(]" "$file" || die "$file has no $name"
done <reading

# Each lesson's exercises all have an answer.
for page in docs/lessons/[0-9]*.md; do
    number=$(basename "$page" | cut -d- -f1)
    for exercise in $(sed -n '/^## Exercises/,$s/^\([0-9]*\)\. .*/\1/p' "$page"); do
        has docs/course/teachers.md "**$number.$exercise**"
    done
done
