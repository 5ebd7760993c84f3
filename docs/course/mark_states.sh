#!/usr/bin/env bash
# Marks a class on assignment 2, and prints a table:
#     docs/course/mark_states.sh submissions > marks.csv
# Each C file that is named, or is in a folder that is named, is built in place of states.c in a
# copy of the source. It runs with your own rights.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
scenarios=("$root"/docs/course/states/*.replay)
[ $# -gt 0 ] || { echo "usage: $0 FILE|FOLDER... > marks.csv" >&2 && exit 2; }
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT

find -L "${@/#-/./-}" -type f -name '*.c' ! -name '.*' -print0 | sort -z >"$copy/files"
[ -s "$copy/files" ] || { echo "there are no C files in: $*" >&2 && exit 2; }

build() { cmake --build "$copy/build" --target coldtrail --parallel 2 >"$copy/log" 2>&1; }

# A cell that starts like a formula gets an apostrophe first.
cell() {
    local text=${1//\"/\"\"}
    [[ $text != [-=+@]* ]] || text="'$text"
    printf '"%s"' "$text"
}

# mark FILE: prints its row. A rule that loops for ever fails its scenario after two seconds.
mark() {
    local right=0 comment='' scenario
    if cat "$1" >"$copy/src/sim/guard/states.c" && build; then
        for scenario in "${scenarios[@]}"; do
            if (ulimit -t 2 && "$copy/build/coldtrail" verify "$scenario"; exit) &>/dev/null; then
                right=$((right + 1))
            else
                comment+="${comment:+, }$(basename "$scenario" .replay)"
            fi
        done
        comment=${comment:+fails $comment}
    else
        comment="does not build: $(grep -m1 -oE '(states\.c:[0-9:]+ .*error|undefined).*' "$copy/log" || true)"
    fi
    echo "$(cell "$1"),$right,${#scenarios[@]},$(cell "$comment")"
}

echo 'Building the game once...' >&2
cp -r "$root"/{CMakeLists.txt,LICENSE,src,assets,maps,docs} "$copy"
mkdir "$copy/tests" && cp -r "$root/tests/solver" "$copy/tests"
{ cmake -S "$copy" -B "$copy/build" -DCOLDTRAIL_WINDOW=OFF -DBUILD_TESTING=OFF \
    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG= >"$copy/log" 2>&1 && build; } ||
    { cat "$copy/log" >&2 && exit 2; }

echo 'submission,right,total,comment'
while IFS= read -r -d '' file; do
    echo "Marking $file" >&2
    mark "$file" </dev/null
done <"$copy/files"
