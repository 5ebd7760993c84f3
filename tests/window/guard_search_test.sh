# play --run: a failing program is explained, and a game can be watched without its program.
source "$SOURCE_DIR/tests/support/window.sh"

printf '%s\n' 'alarm: 1' 'player_health: 1' '' 'E..#....' '.....P#X' >map.txt
cp "$SOURCE_DIR/tests/course/searches.py" .

start play map.txt --run 'python3 searches.py backwards'
press Left
wait_for grep -q 'A guard waits for a path from .* the path runs backwards' err
quit

start play map.txt --run 'python3 searches.py depth' --record theirs.replay
press Left
wait_for grep -q '^end' theirs.replay
quit
has theirs.replay outcome=lost

rm searches.py
start watch theirs.replay
quit
exits 0 shot theirs.replay -o last.png
