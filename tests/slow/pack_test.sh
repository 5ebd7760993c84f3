# The first assignment's starter code gets the mark that its handout says, and with the teacher's
# answer in place of its search() it gets full marks and drives the guards.
. "$SOURCE_DIR/tests/support/script.sh"

python=$(python3 -c 'import sys; print(sys.executable)')
pack=$SOURCE_DIR/docs/course

# solve STARTER LANGUAGE FIRST NEXT: the answer goes from the line FIRST up to the line NEXT.
solve() {
    sed "/^$3/,\$d" "$pack/$1"
    awk -v fence="\`\`\`$2" 'inside && $0 == "```" { exit } inside; $0 == fence { inside = 1 }' \
        "$pack/teachers.md"
    sed -n "/^$4/,\$p" "$pack/$1"
}

"${CC:-cc}" -std=c17 -Wall -Wextra -Werror "$pack/search.c" -o starter
for program in ./starter "'$python' '$pack/search.py'"; do
    exits 1 grade course --run "$program"
    has out "breadth-first search's expansions"
    has "$pack/search.md" "It gets $(tail -1 out | sed 's/ right//')."
done

solve search.py python 'def search' 'def main' >solved.py
exits 0 grade course --run "'$python' solved.py"
lacks out Note

# Of tiles that tie, these take the oldest, the newest, and the one with the highest g.
solve search.c c 'static void search' 'static int read_number' >oldest.c
sed 's/\.f < nodes/.f <= nodes/' oldest.c >newest.c
sed 's/{g, g + h(/{g, g * (1 - 1e-9) + h(/' oldest.c >deepest.c
"$COLDTRAIL" grade course >questions
for tie in oldest newest deepest; do
    "${CC:-cc}" -std=c17 -Wall -Wextra -Werror $tie.c -o $tie -lm
    exits 0 grade course --run ./$tie
    lacks out Note
    ./$tie <questions | cksum >>searches
done
[ "$(sort -u searches | wc -l)" = 3 ] || die 'two of the tie-breaks are the same'
