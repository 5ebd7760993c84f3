# sim --run: a student's program does the guards' searching.
. "$SOURCE_DIR/tests/support/script.sh"

python=$(python3 -c 'import sys; print(sys.executable)')
program="'$python' '$SOURCE_DIR/tests/course/searches.py'"
printf '%s\n' 'alarm: 1' 'player_health: 1000' '' \
    'E...#.....' '.##.A..~~.' '.a..#.##..' '.P..A...=E' '..~.#....X' >map.txt
game=(sim map.txt --bot wander --ticks 900 --json)

# This program breaks ties as ours does, so the game is the same, doors and all.
exits 0 "${game[@]}"
mv out ours
exits 0 "${game[@]}" --run "$program" --record theirs.replay
cmp out ours

# A dear path is still walked.
exits 0 "${game[@]}" --run "$program depth"
! cmp -s out ours || die 'the program made no difference'

# The recording does not hold the command, and says why it cannot be checked.
lacks theirs.replay searches.py
exits 2 verify theirs.replay
has out 'another program'

# waits PROGRAM WHY
waits() {
    exits 1 sim map.txt --ticks 60 --json --frames --run "$1"
    has err "$2"
    tail -2 out | grep -qF '"guards":[{"at":[0.5,0.5]' || die "a guard moved: $(tail -2 out)"
}
waits "$program backwards" 'the path runs backwards'
waits "sed -un 's/^path//p'" 'says that there is no path, but there is one'
waits 'sleep 100' 'The guards wait: the program gave no answer within 3 s'
waits false 'the program exited with status 1'
