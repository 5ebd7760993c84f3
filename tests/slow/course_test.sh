# The built-in course tells right searches from the usual mistakes, and names each mistake.
. "$SOURCE_DIR/tests/support/script.sh"

python=$(python3 -c 'import sys; print(sys.executable)')
cp "$SOURCE_DIR/tests/course/searches.py" .

for habits in '' oldest low-h random 'stale oldest' reopens 'rounded lists-goal' echoes terse; do
    exits 0 grade course --run "'$python' searches.py $habits"
    has out '50 of 50 right'
    lacks out Note
done

# mistake HABITS CAUSE: under two tie-breaks, it loses marks and is told why.
mistake() {
    for tie in oldest ''; do
        exits 1 grade course --run "'$python' searches.py $1 $tie"
        grep -F 'Likely cause: ' out >cause
        has cause "$2"
    done
}
mistake breadth 'breadth-first'
mistake depth 'depth-first'
mistake greedy 'is g part of f?'
mistake weighted 'h overestimates: it is multiplied'
mistake a-little 'h overestimates: it is multiplied'
mistake squared 'the square of the distance'
mistake manhattan 'h overestimates with 8 moves'
mistake no-update 'an open tile is never updated'
mistake old-parent 'the fault is in the parents'
mistake early 'the goal is first opened'
mistake tile-left 'the tile that it leaves'
mistake no-costs 'costs are ignored'
mistake flat 'charged like a straight one'
mistake always-4 'never steps diagonally'
mistake always-8 'only 4 moves'
mistake corners 'cut corners'
mistake wraps "the map's edges"
mistake no-walls 'walls are walked on'
mistake backwards 'Reverse it'
mistake no-start 'the start is left off'
mistake from-wall 'the start is never checked'
mistake own-price "priced at the tile's own cost"
mistake to-start 'the distance to the start'
mistake long-octile 'less 1'
mistake parents-h 'the h of the tile being expanded'
mistake always-update 'takes every new g'
mistake rough 'charged 1.4 times'
mistake bare-diagonal 'costs only the square root'
mistake on-f 'h piles up'
mistake last-step "only the last step's cost"
mistake by-tile 'ordered by tile'
mistake crashes 'KeyError'
has out '44 of 50 right'

mistake floor-price 'h overestimates on roads'
has out '5 .~....G~S...   .~....G!S...   .~....G~S...'
has out '6 .==========.   .==========.   .=====***==.'
has out 'Expansion 2 is 7,5, with f = 17 + 4 = 21, while 8,6 is open with f = 4 + 12 = 16.'
has out 'coldtrail lab course/roads --from 8,5 --to 6,5 --moves 4 --step 2 --run '

# A weaker heuristic that is still admissible loses only on the work done.
only_work() {
    mistake "$@"
    [ "$(grep -E '^[a-z ]+[0-9]+ of +[0-9]+ +question' out | cut -c1-9)" = 'work done' ] ||
        die "$1 lost more: $(cat out)"
}
only_work dijkstra "these are Dijkstra's expansions: is h used?"
only_work euclid 'straight-line distance'
only_work octile 'weak for 4 moves'
only_work chebyshev 'the larger of the two'
only_work steps 'h counts steps'
only_work halved 'h is too weak'
only_work path-only 'only the paths can be marked'

only_work with-walls "a wall's 0 is taken for the cheapest"
only_work signed 'Take abs()'
only_work runs-on 'goes on after the goal'

# A list that leaves expansions out earns nothing for the work done.
only_work lists-path 'too few tiles are listed'
has out 'work done       0 of  8'

# Each diagonal is needed somewhere.
for missing in 0 1 2 3; do
    exits 1 grade course --run "'$python' searches.py missing-$missing"
done

# The course can be answered apart from the marker, in any order.
exits 0 grade course
[ "$(grep '^path' out | sort -u | wc -l)" = 50 ] || die "two questions have the same ends"
"$python" searches.py <out | sort -r >answers.txt
exits 0 grade course answers.txt
exits 2 grade course --moves 8
has err 'the course is fixed'

# A program can be marked on any map.
exits 0 grade lab/rooms --moves 8 --run "'$python' searches.py random"
has out '20 of 20 right'
exits 1 grade lab/rooms --run "'$python' searches.py dijkstra"
has out "Dijkstra's expansions"
