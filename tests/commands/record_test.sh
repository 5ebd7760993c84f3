# `--record`: what it keeps, what it refuses to overwrite, and what a failure leaves behind.
source "$SOURCE_DIR/tests/support/script.sh"

endless=(sim 1 --bot wander --set player_health=1000000)

# A recording holds its map and how to read it.
printf '7,7,7,7\r\n7,3,3,7\r\n7,7,7,7\r\n' >'grid #1.csv'
exits 0 sim 'grid #1.csv' --floor 7 --guards 2 --seed 9 --bot wander --ticks 100 --record grid.replay
rm 'grid #1.csv'
exits 0 verify grid.replay
exits 0 sim 1 --ticks 0 --record empty.replay
exits 0 verify empty.replay

# It replaces an earlier recording.
exits 0 sim 1 --bot wander --ticks 100 --record grid.replay
exits 0 sim 1 --ticks 10 --record empty.replay

# But nothing that a person wrote, edited or chose to keep.
mkdir kept
echo 'my essay' >kept/essay.replay
printf 'coldtrail replay 2\n# Mine.\nmap 1\n0 right\nend 9\n' >kept/typed.replay
grep -v '#' kept/typed.replay | tee kept/bare.replay >kept/blessed.replay
exits 0 bless kept/blessed.replay
cp "$SOURCE_DIR"/tests/replays/{win,frozen-version-1}.replay kept
sed 's/^seed 1/seed 2/' grid.replay >kept/seed.replay
sed 's/^end 100/end 200/' grid.replay >kept/longer.replay
sed 's/^end 100/& # to here/' grid.replay >kept/remark.replay
sed '$i set alarm=1' grid.replay >kept/set.replay
sed '/^end/d' kept/blessed.replay >kept/endless.replay
sed '/^# checksum/,$d; s/^seed 1/seed 2/' grid.replay >kept/cut.replay
sed '$a # mine' grid.replay >kept/after.replay
grep -v '^#\|^frozen' "$SOURCE_DIR/tests/replays/frozen/1-crowd.replay" >kept/old.replay
for file in kept/*; do
    cp "$file" before
    exits 2 sim 1 --ticks 10 --record "$file"
    has err "$file: not overwritten: it is not a whole recording that nobody has edited"
    lacks out tick
    cmp before "$file"
done

# Nor one of its own inputs, under any name.
printf 'P..E\n' >map.txt
printf '0 right\n' >keys.txt
ln -s map.txt link.replay
for file in map.txt ./keys.txt link.replay; do
    exits 2 sim map.txt --inputs keys.txt --ticks 10 --record $file
    has err "$file: not overwritten: it is also an input"
done
[ "$(cat map.txt keys.txt)" = $'P..E\n0 right' ] || die 'an input was changed'

# The file is whole though standard output is closed, or its reader leaves.
exits 0 "${endless[@]}" --frames --record whole.replay
"$COLDTRAIL" "${endless[@]}" --frames --record closed.replay >&- 2>err || true
"$COLDTRAIL" "${endless[@]}" --frames --record broken.replay | head -n 1 >out || true
cmp whole.replay closed.replay
cmp whole.replay broken.replay

# A path that cannot be written is reported.
exits 2 "${endless[@]}" --record no/such/folder.replay
has err 'no/such/folder.replay: cannot write it: '

# So is a disk that fills up part-way, and the game goes on. What was written is good as far as it goes.
status=0
(ulimit -f 8 && trap '' XFSZ && exec "$COLDTRAIL" "${endless[@]}" --record full.replay 2>err) |
    tail -n 1 >out || status=$?
[ "$status" = 2 ] || die "a full disk gave status $status"
has err 'full.replay: the recording is cut short: '
has out 'tick 3600: running'
exits 1 verify full.replay
has out 'cut short after tick '

# A killed game leaves every tick that it had told of.
"$COLDTRAIL" "${endless[@]}" --ticks 1000000000 --record killed.replay --json >told &
until [ -s told ]; do sleep 0.01; done
kill -KILL $!
wait $! 2>/dev/null || true
exits 1 verify killed.replay
reached=$(sed -n 's/.*cut short after tick \([0-9]*\).*/\1/p' out)
last_told=$(grep -o '"tick":[0-9]*,' told | tail -n 1 | tr -dc 0-9)
[ "$reached" -ge "$last_told" ] || die "tick $last_told was run, but the file ends at '$reached'"
exits 1 bless killed.replay
has out REFUSED
