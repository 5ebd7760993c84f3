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

# It overwrites an earlier recording, but nothing that a person wrote.
exits 0 sim 1 --ticks 10 --record grid.replay
echo 'my essay' >essay.replay
cp "$SOURCE_DIR"/tests/replays/{win,frozen-version-1}.replay .
for file in essay.replay win.replay frozen-version-1.replay; do
    cp "$file" before
    exits 2 sim 1 --ticks 10 --record "$file"
    has err "$file: not recording, so as not to overwrite"
    cmp before "$file"
done

# A path that cannot be written is reported, and the game goes on.
exits 2 "${endless[@]}" --record no/such/folder.replay
has err 'no/such/folder.replay: cannot record to it: '
has out 'tick 3600: running'

# So is a disk that fills up part-way. What was written is good as far as it goes.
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
