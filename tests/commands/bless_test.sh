# `bless`, and the `expect` lines of scenarios.
source "$SOURCE_DIR/tests/support/script.sh"

mkdir suite
cat >written <<'END'
coldtrail replay 1
# The guard comes for a player who walks towards it.
set alarm = 1
map
| E.......P

0 left   # a step
12 none
expect guard 0 state = chase by tick 5
expect player tile=7,0 from 12
end 40
# The end.
END
by_hand() { grep -v -e '^@' -e '^defaults' -e '^fields' "$1"; }

cp written suite/a.replay
cp "$SOURCE_DIR/tests/replays/frozen-version-1.replay" suite/
exits 0 verify suite
has out 'not blessed'

# Blessing adds the state and touches nothing else.
exits 0 bless suite
has out 'filled in its state'
has out '1 blessed, 1 unchanged, 0 refused'
has suite/a.replay '@1 guard 0 '
by_hand suite/a.replay | cmp - written
cmp suite/frozen-version-1.replay "$SOURCE_DIR/tests/replays/frozen-version-1.replay"
exits 0 verify suite
lacks out 'not blessed'
[ "$(ls suite | wc -l)" = 2 ] || die "a temporary file was left"

# A file that needs nothing is not even rewritten.
inode=$(ls -i suite/a.replay)
exits 0 bless suite
has out 'unchanged suite/a.replay'
[ "$(ls -i suite/a.replay)" = "$inode" ] || die "an unchanged file was replaced"

# It says what changed, and keeps the file's line ends and a comment among its state.
sed 's/alarm = 1/alarm=1 chase_speed=2/; s/^@1 guard/# Here it starts.\n&/' suite/a.replay | sed 's/$/\r/' >b.replay
exits 1 verify b.replay
exits 0 bless b.replay
has out 'tick 1, guard 0, at: recorded 0.60833,0.5, now 0.53333,0.5'
exits 0 verify b.replay
has b.replay '# Here it starts.'
! grep -qv $'\r$' b.replay || die "CRLF was not kept"

# The old state may no longer fit the map at all.
sed 's/^| E.*/| E.P/; /^expect player/d' suite/a.replay >b.replay
exits 0 bless b.replay
exits 0 verify b.replay

# A scenario that no longer makes its point is refused.
sed 's/^12 none/24 none/' suite/a.replay >b.replay && cp b.replay before
exits 1 bless b.replay
has out 'line 10 expects player tile=7,0 from 12, but on tick 19 it has tile=6,0'
cmp before b.replay

# A recording keeps its state between its inputs.
rm b.replay
exits 0 sim 1 --bot wander --ticks 200 --record b.replay
cp b.replay before
sed -i 's/^@0 player.*health=/&9/' b.replay
exits 0 bless b.replay
diff <(grep -v '^@[0-9]*;' before) <(grep -v '^@[0-9]*;' b.replay)

# A map that is only named is copied in.
echo 'E.P' >suite/hall.txt
printf 'coldtrail replay 1\nmap hall.txt\nend 5' >suite/named.replay
exits 1 verify suite/named.replay
has out "no state and no 'expect' line"
exits 0 bless suite/named.replay
rm suite/hall.txt && exits 0 verify suite/named.replay

# expects STATUS LINE [MESSAGE]: the player reaches the second tile on tick 6, and wins on 30.
expects() {
    printf 'coldtrail replay 1\nmap\n|P..X#E\n0 right\nexpect %s\nend 60\n' "$2" >e.replay
    exits "$1" verify e.replay
    has out "${3-ok}"
}
expects 0 'player tile=1,0 at 6'
expects 1 'player tile=1,0 at 5' 'on tick 5 it has tile=0,0'
expects 0 'player tile=1,0 by 6'
expects 1 'player tile=1,0 by 5' 'that never came'
expects 1 'player tile=1,0 from 18 by 25' 'that never came'
expects 0 'player tile=0,0 until 5'
expects 1 'player tile=0,0 until 6' 'on tick 6'
expects 0 'player tile=0,0 never from 6'
expects 1 'player tile=2,0 never' 'on tick 18'
expects 0 'player health>2 health<4 health>=3 health<=3 health!=0 always'
expects 1 'player health=3 health<3 by 60' 'health=3 health=3'
expects 0 'guard 0 planned=now deadline>=+15 at 1'
expects 0 'world outcome=won'
expects 1 'world outcome=running' 'on tick 30 it has outcome=won'
expects 1 'player health=3 at 50' 'the game was won on tick 30'
expects 2 'player health=3 at 61' 'e.replay:5: a tick of this replay must be'
expects 2 'player helth=3' "did you mean 'health'"
expects 2 'guard 0 state=fleeing' 'e.replay:5: unknown state'
expects 2 'guard 0 flees by 60' "as in 'expect guard 0 state=flee by 600'"
expects 2 'guard 1 state=flee' "there is no guard '1'"
expects 2 'guard 0 state>chase' 'only = and !='
expects 2 'player health=3 soon' "not 'soon'"

# The scenarios in the manual and in the help do what they say.
sed -n '/^```replay/,/^```$/p' "$SOURCE_DIR/docs/replays.md" | grep -v '```' >manual.replay
exits 0 bless --help
sed -n '/^  coldtrail replay/,/^  end/p' out >help.replay
exits 0 bless manual.replay help.replay
has out '2 blessed'
