# `sim`: its events, their ticks and its options.
source "$SOURCE_DIR/tests/support/script.sh"

printf 'route 0: 1\nE1.......P\n' >hall.txt
printf '0 left\n24 none\n' >keys.txt

# Inputs drive the ticks after their own, and events carry the tick that made them.
exits 0 sim hall.txt --inputs keys.txt --set patrol_speed=0 --set chase_speed=0 \
    --set notice_ticks=0 --ticks 60 --json --frames
has out '{"event":"plan","tick":1,"guard":0,"reason":"new_goal","target":[1.5,0.5],"searched":true,"expanded":1,'
has out '{"event":"frame","tick":1,"player":[9.416667,0.5],"guards":[{"at":[0.5,0.5],"state":"patrol"'
has out '{"event":"state","tick":24,"guard":0,"from":"patrol","to":"chase","why":"saw_player"}'
has out '{"event":"frame","tick":60,"player":[7.5,0.5],'
has out '{"event":"end","tick":60,"outcome":"running","plans":'
[ "$(grep -c '"frame"' out)" = 60 ] || die "there is not one frame a tick"

# The end line's counts are those of the events before it.
exits 0 sim 1 --bot wander --set alarm=1 --json
has out "\"plans\":$(grep -c '"event":"plan"' out),\"searches\":$(grep -c '"searched":true' out),"

# A game stops when it ends, and is told in words.
exits 0 sim hall.txt --set alarm=1
has out 'tick 1, guard 0: patrol -> chase (alarm)'
has out 'player: loses a heart, 0 left'
has out ': lost, after '

# The seed decides everything, and recording changes nothing.
exits 0 sim 1 --bot wander --seed 5 --json
mv out first
exits 0 sim 1 --bot wander --seed 5 --json --record game.replay
cmp first out
exits 0 sim 1 --bot wander --seed 6 --json
[ "$(tail -n 1 first)" != "$(tail -n 1 out)" ] || die "the seed changes nothing"

exits 2 sim hall.txt --inputs keys.txt --bot wander
has err 'not both'
exits 2 sim hall.txt --bot wonder
has err "did you mean 'wander'"
echo '5 jump' >keys.txt
exits 2 sim hall.txt --inputs keys.txt
has err 'keys.txt:1: '

# The JSON has an event for each line of the text, and the manual lists each of them.
printf 'P..k.a..\n.###A##.\n.E....E.\n.######.\n...K...X\n' >busy.txt
for tick in $(seq 0 20 3000); do
    moves=(right down+dash left+decoy up right+dash none down left up+decoy)
    echo "$tick ${moves[tick / 20 * (tick / 140 + 1) % 9]}"
done >keys.txt
busy=(sim busy.txt --inputs keys.txt --set player_health=1000 --ticks 3000)
exits 0 "${busy[@]}"
lines=$(grep -c '^tick ' out)
exits 0 "${busy[@]}" --json
[ "$(wc -l <out)" = "$lines" ] || die "the text has $lines events, and the JSON $(wc -l <out)"
for event in $(cut -d '"' -f 4 out | sort -u); do
    has "$SOURCE_DIR/docs/sim.md" "\`$event\`"
done
