# coldtrail grade: marking answers, and setting questions.
. "$SOURCE_DIR/tests/support/script.sh"

printf '%s\n' 'mud_cost: 30' '.~~..#.' '.....#.' '.#...#.' >map.txt

# Any cheapest path is right, however it is printed.
cat >right.txt <<'END'
# by hand, 2 ways
(0, 0) (3, 0) [(0, 0), (0, 1), (1, 1), (2, 1), (3, 1), (3, 0)]
3,0 4,1: 3,0 -> 4,0 -> 4,1
3 0 4 1 3 0 3 1 4 1

[[0.0, 0.0], [0.0, 1.0], [[0.0, 0.0], [0.0, 1.0]]]
(np.int64(0), np.int64(0)) Vec2(0, 1) 0,0-0,1.
,,,,
0.0e+00 0.0e+00 6.000000000000000000e+00 0.0e+00
(0, 0) (6, 0) None
(0, 0) (5, 0) []
(2, 2) (2, 2) [(2, 2)]
END
exits 0 grade map.txt right.txt
has out '9 of 9 right'

# wrong ANSWER WHY [OPTIONS]
wrong() {
    echo "$1" >answer.txt
    exits 1 grade map.txt answer.txt "${@:3}"
    has out "line 1: wrong: $2"
}
wrong '0,0 3,0  0,0 1,0 2,0 3,0' 'costs 70, the cheapest is 50'
wrong '0,2 2,2  0,2 1,2 2,2' 'step 1 enters a wall (0,2 to 1,2)'
wrong '0,0 6,0  0,0 -1,0 6,0' 'step 1 leaves the map'
wrong '0,0 0,2  0,0 0,2' 'step 1 jumps'
wrong '0,0 0,1  0,0 0,0 0,1' 'step 1 stays'
wrong '3,0 4,1  3,0 4,1' 'step 1 is diagonal'
wrong '0,2 1,1  0,2 1,1' 'step 1 cuts the corner' --moves 8
wrong '3,0 4,1  3,0 3,1 4,1' 'costs 20, the cheapest is 14.1421' --moves 8
wrong '0,0 0,1  0,1 0,0' 'the path runs backwards'
wrong '0,0 0,2  0,1 0,2' 'the path begins at 0,1'
wrong '0,0 0,2  0,0 0,1' 'the path ends at 0,1'
wrong '0,0 0,1' 'says that there is no path, but one costs 10'
wrong '5,0 5,0  5,0' 'the start is a wall'
wrong '0,3 0,4  0,3 0,4' 'the start, 0,3, is off the map; rows and columns look swapped'
exits 0 grade map.txt answer.txt --row-col

# A malformed line is marked wrong by its number, and the rest are still graded.
printf '%s\n' 'Traceback' '0,0 0,1 0,0 0' '0,0 0,1 0,0 0,1' '0,0 0,1.5' '0,0 99999999999999999999,1' >mixed.txt
exits 1 grade map.txt mixed.txt
has out 'line 1: wrong: expected a start'
has out 'line 2: wrong: it has 7 numbers'
has out "line 4: wrong: '1.5' is not a row or a column"
has out 'line 5: wrong'
has out '1 of 5 right'
exits 1 grade map.txt mixed.txt --json
has out '{"line":3,"right":true}'
has out '"total":5,"right":1,"wrong":4}'

# Questions follow from the seed, and include the awkward cases.
exits 0 grade map.txt --questions 12 --seed 5
mv out questions.txt
exits 0 grade map.txt --questions 12 --seed 5
cmp out questions.txt
exits 0 grade map.txt --questions 12 --seed 6
! cmp -s out questions.txt || die 'the seed changes nothing'
: >seen
while read -r start goal; do
    "$COLDTRAIL" path map.txt --from "$start" --to "$goal" --algo bfs >>seen || true
    echo "$start $goal $("$COLDTRAIL" path map.txt --from "$start" --to "$goal" --json | sed 's/.*"path"//')"
done <questions.txt >answers.txt
for kind in 'steps 0' 'separate regions' 'the goal cannot' 'the start cannot' 'not the cheapest'; do
    has seen "$kind"
done

# With the questions named, each must be answered, in any order, and no other counts.
sort answers.txt >sorted.txt
exits 0 grade map.txt sorted.txt --questions 12 --seed 5
has out '12 of 12 right'
sed '1s/.*/5,0 5,1/' answers.txt >dodged.txt
exits 1 grade map.txt dodged.txt --questions 12 --seed 5
has out 'line 1: wrong: this question was not asked'
has out 'question 1: wrong'
has out '11 of 12 right'

echo '.#.' >islands.txt
exits 0 grade islands.txt --questions 20
[ "$(wc -l <out)" = 20 ] || die "$(cat out)"

exits 2 grade map.txt
has err 'ANSWERS'
echo '# nothing' >none.txt
exits 2 grade map.txt none.txt
has err 'none.txt: there are no answers'
