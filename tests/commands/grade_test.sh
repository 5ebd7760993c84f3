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
wrong '0,3 0,4  0,3 0,4' 'the start, 0,3, is off the map'
has out 'rows and columns look swapped: with --row-col, 1 of 1'
exits 0 grade map.txt answer.txt --row-col
wrong '0,0 3,0  0,0 1,0 2,0 3,0' 'costs 70'
has out '0 S~~G.#.        S**G.#.        S~~G.#.'
has out 'coldtrail lab map.txt --from 0,0 --to 3,0 --moves 4'
wrong '0,0 3,0  0,0 1,0 2,0 3,0' 'costs 90' --set mud_cost=40
has out '--moves 4 --set mud_cost=40'

# --row-col is suggested only if it would help.
printf '%s\n' '.#.' '#..' >walls.txt
for answer in '1,0 1,1  1,0 1,1' '2,0 2,1'; do
    echo "$answer" >answer.txt
    exits 1 grade walls.txt answer.txt
    lacks out row-col
done

# So is the other reading of a map of 0 and 1.
echo '[[1,1,1],[1,0,1],[1,1,1]]' >ring.json
echo '0,0 2,0  0,0 1,0 2,0' >answer.txt
exits 1 grade ring.json answer.txt
has out 'give --floor 1'
exits 0 grade ring.json answer.txt --floor 1

# right TEXT: one answer, in which \n ends a line.
right() {
    printf '%b\n' "$1" >answer.txt
    exits 0 grade map.txt answer.txt "${@:2}"
    has out '1 of 1 right'
}
right '(3, 0) (4, 1) [(3, 0), (4, 0), (4, 1)]  # question 1'
right '(3, 0) (4, 1) [[3 0]\n [4 0]\n [4 1]]'
right '[3 0] [4 1] [[3 0]\r\n [4 0]\r\n [4 1]] | [[3 0]\r\n [4 0]]'
right '(3, 0) (4, 1)\n[(3, 0), (4, 0), (4, 1)]'
right '{\n "start": [3, 0],\n "goal": [4, 0],\n "path": [\n  [3, 0],\n  [4, 0]\n ]\n}'
right '(3, 0) (4, 0) [<Node(3:0 0x7f3a50)>, <Node(4:0 0x7f3b1e)>]'
right '(3, 0) (4, 0) [{"y":0,"x":3}, {"y":0,"x":4}]'
right '(0, 3) (0, 4) [Cell(col=3, row=0), Cell(row=0, col=4)]' --row-col
right 'Pos(i=3, j=0) Pos(i=4, j=0) [Pos(i=3, j=0), Pos(i=4, j=0)]'
right 'from 3,0 to 4,0: java.awt.Point[x=3,y=0] java.awt.Point[x=4,y=0]'
right '{"cost": 10, "goal": [4, 0], "path": [[3, 0], [4, 0]], "start": {"y": 0, "x": 3}}'
right '3,0 | 4,0 | 3,0 4,0'
right '3,0 4,0 | 3,0 4,0'
right '0,0 6,0 impossible'
right '(0, 0) (6, 0) [] | [(0, 0), (0, 1)]'

right 'Searching from (3, 0) to (4, 0)\n(3, 0) (4, 0) [(3, 0), (4, 0)]'

# A table is read by its header.
right 'path,goal_y,goal_x,start_y,start_x\n"[(3, 0), (4, 0), (4, 1)]",1,4,0,3'
right ',Goal,Start,cost,path,expanded\n0,"(4, 0)","(3, 0)",10.5,"[(3, 0), (4, 0)]",1'
right 'id;sx;sy;gx;gy;path\n7;3;0;4;0;3;0;4;0'
right 'goal\tstart\tpath\n6,0\t0,0'
right 'start_row,start_col,goal_row,goal_col,path\n0,3,0,4,0,3,0,4' --row-col
right 'start, goal, path\n(3, 0) (4, 0) [(3, 0), (4, 0)]'
right 'start,goal,path\n3,0,4,0,3,0,4,0'

# What is not an answer is passed over, and said to be.
right 'A* v1.0.2, run on 2026-01-02 12:30:45\nstart_x,start_y,goal_x,goal_y,path\n3,0,3,0,3,0
Solved 20 of 20 in 3 ms with 0 errors\ndone'
has out "line 5: passed over: 'done' is not an answer"

# A line that cannot be read is never given a reason that may be false.
unread() {
    echo "$1" >answer.txt
    exits 1 grade map.txt answer.txt
    has out "line 1: cannot read this line: $2"
    has out 'as in (0, 0) (2, 0) [(0, 0), (1, 0), (2, 0)]'
    lacks out wrong
}
unread "(3, 0) (4, 1) ['right', 'down']" "the path holds 'right', not tiles"
unread "(0, 0) (6, 0) ['right']" "the path holds 'right'"
unread '(3, 0) (4, 1) RD' 'it has words where the path should be'
unread '(3, 0) (4, 0) [<Node object at 0x7f3a50>, Node@1b6d3586]' "the path holds 'Node'"
unread '(3, 0) (4, 0) [(3, 0, 0), (4, 0, 10)]' 'not all of its numbers pair up'
unread '(3, 0) (4, 0) [(3, 0), (4, 0)] cost 10 expanded 1' 'not all of its numbers pair up'
unread '(3, 0) (4, 2) [[3 0] ... [4 2]]' "'...' stands for some"
unread '#N/A,0,4,0,3,0,4,0' 'it has 7 numbers'
unread '#DIV/0!,0,4,0,3,0,4,0' 'it has 7 numbers'
unread '{goal: [4, 0], path: [[3, 0], [4, 0]], start: [3, 0]}' 'the start is not the first'
unread '(3, 0) (4, 1) [(3, 0), (4, 0),' 'a bracket is never closed'

# Expansions are marked if they are given.
wrong '3,0 4,0  3,0 4,0 | 3,0 3,1' 'expands 2 tiles, 1 of which A* has no need to'
has out 'Expansion 2 is 3,1, with f = 10 + 20 = 30, while 4,0 is open with f = 10 + 0 = 10.'
wrong '3,0 4,0  3,0 4,0 |' '3,0 is on the path, but not among the tiles expanded'
wrong '0,2 2,2  0,2 0,1 1,1 2,1 2,2 | 0,2 0,1 1,1 2,1 2,2 3,2' 'expansion 5 of 6 is the goal'
wrong '3,0 4,0  3,0 4,0 | 3,0 0,0' 'expansion 2 is 0,0, which no earlier one could have opened'
wrong '3,0 4,0  3,0 4,0 | 3,0 3,0 3,0 3,0 3,0' 'expands 3,0 more than 4 times'

# A malformed line loses its mark, and the rest are still graded.
printf '%s\n' 'Traceback' '(0,0) (0,1) [(0,0), (0' '0,0 0,1 0,0 0,1' '0,0 0,1.5' '0,0 99999999999999999999,1' >mixed.txt
exits 1 grade map.txt mixed.txt
has out 'line 2: cannot read this line: it has 7 numbers'
has out "line 4: cannot read this line: '1.5' is not a row or a column"
has out 'line 5: cannot read'
has out '1 of 4 right'
exits 1 grade map.txt mixed.txt --json
has out '{"line":3,"right":true}'
has out '"total":4,"right":1,"wrong":3}'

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
has out 'line 1: passed over: this question was not asked'
has out 'question 1: wrong'
has out '11 of 12 right'

# There is one score, the same in the text, the JSON and the status.
{ echo 'My A*, 12 questions'; cat answers.txt; head -1 answers.txt; echo 'done'; } >chatty.txt
exits 0 grade map.txt - --questions 12 --seed 5 <chatty.txt
has out 'line 14: passed over: this question has been answered already'
has out '12 of 12 right'
exits 0 grade map.txt chatty.txt --questions 12 --seed 5 --json
has out '"total":12,"right":12,"wrong":0}'
: >empty.txt
exits 1 grade map.txt empty.txt --questions 20 --json
has out '"total":20,"right":0,"wrong":20}'
exits 1 grade map.txt - --questions 20 <empty.txt
has out '0 of 20 right'

# The order of the answers does not change the time.
printf '%040d\n' $(yes 0 | head -40) | tr 0 '#' | sed 's/#/./;s/#$/./' >rails.txt
exits 0 grade rails.txt --questions 100000
sort -r out >many.txt
exits 1 grade rails.txt many.txt --questions 100000
lacks out 'has no answer'

echo '.#.' >islands.txt
exits 0 grade islands.txt --questions 20
[ "$(wc -l <out)" = 20 ] || die "$(cat out)"

exits 2 grade map.txt
has err 'ANSWERS'
echo '# nothing' >none.txt
exits 2 grade map.txt none.txt
has err 'none.txt: there are no answers'
