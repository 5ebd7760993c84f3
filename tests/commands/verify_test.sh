# `verify`: what it says about replays that pass, differ or are damaged.
source "$SOURCE_DIR/tests/support/script.sh"

mkdir -p suite/deeper empty
printf 'E.......P\n.........\n' >hall.txt
exits 0 sim hall.txt --set alarm=1 --ticks 50 --record suite/good.replay
cp suite/good.replay suite/deeper/too.replay
echo notes >suite/notes.txt

# edit NAME SCRIPT: a copy of the good replay, changed by sed.
edit() { sed "$2" suite/good.replay >"$1"; }

exits 0 verify suite
has out 'suite/deeper/too.replay: ok (50 ticks)'
has out '2 passed, 0 failed'
exits 2 verify empty
has err 'empty: there are no replays'
exits 2 verify missing.replay
has err 'missing.replay: cannot open it'

# A difference says what, where and perhaps why.
edit old.replay 's/^@1 guard 0 \(.*\)state=chase/@1 guard 0 \1state=flee/; s/mud_cost=30/mud_cost=31/'
exits 1 verify old.replay suite
has out 'tick 1, guard 0, state: recorded flee, now chase'
has out 'the default mud_cost has changed: recorded 31, now 30'
has out 'tick 1, guard 0: patrol -> chase (alarm)'
has out '0*******P'
has out 'coldtrail watch old.replay --tick 1'
has out '2 passed, 1 failed'

# Names stay text in the terminal, the shell, JSON and XML.
name=$'it\'s "a" <b>&\\\e[2J.replay'
cp old.replay "$name"
exits 1 verify "$name" --junit report.xml
has out "coldtrail watch 'it'\\''s \"a\" <b>&\\?[2J.replay' --tick 1"
has report.xml "name=\"it's &quot;a&quot; &lt;b&gt;&amp;\\?[2J.replay\""
has report.xml 'tests="1" failures="1" errors="0"'
has report.xml '<failure type="differs" message="tick 1, guard 0, state: recorded flee, now chase">'
exits 1 verify "$name" --json
has out '{"replays":[{"file":"it'\''s \"a\" <b>&\\?[2J.replay","passed":false,"result":"differs",'
has out '{"entity":"guard 0","field":"state","recorded":"flee","now":"chase"}'
has out '"passed":0,"failed":1}'
exits 2 verify --junit old.replay suite
has old.replay 'coldtrail replay'

# The way a checkout or an editor saves it does not matter.
edit crlf.replay 's/$/\r/'
edit bom.replay '1s/^/\xef\xbb\xbf/; s/$/  /'
head -c -1 suite/good.replay >unended.replay
exits 0 verify crlf.replay bom.replay unended.replay

# A field that the file lacks is not compared, and one that is gone is passed over.
edit fields.replay '/^fields guard/s/ expanded/ mood/; /^@.* guard /s/ expanded=[0-9]*/ mood=grim/
                    /^fields world/s/ expanded//'
exits 0 verify fields.replay

edit short.replay '$d'
exits 1 verify short.replay
has out 'cut short after tick 50'
edit longer.replay 's/^end 50/end 70/'
exits 1 verify longer.replay
has out 'its state ends at tick 50 but the game at tick 70'

# bad SCRIPT MESSAGE: the edit makes a bad file, and the others are still verified.
bad() {
    edit bad.replay "$1"
    exits 2 verify bad.replay suite --junit report.xml
    has err "$2"
    has out '2 passed, 1 failed'
    has report.xml 'tests="3" failures="0" errors="1"'
}
first=$(grep -n -m 1 '^@0' suite/good.replay | cut -d: -f1)
bad '1s/[0-9]/9/' 'bad.replay:1: this replay is from a newer Cold Trail'
bad '1d' 'bad.replay:1: this is not a replay'
bad 's/^seed/sead/' "bad.replay:2: unknown keyword 'sead'; did you mean 'seed'?"
bad 's/^set alarm/set alram/' 'bad.replay:3: unknown'
bad 's/^| \.\.\./| .?./' 'bad.replay:6: '
bad 's/^map.*/map/; s/^| /#/' "bad.replay:4: 'map' needs a level's name, or rows"
bad 's/^@0 player/@0 guard 7/' "bad.replay:$first: there is no guard '7'"
bad 's/^@0 player/& at=99,0/' "bad.replay:$first: at must be a position X,Y on the 9x2 map"
bad 's/^@0 player/& luck=1/' "bad.replay:$first: no 'fields player' line names 'luck'"
bad '/^@0/d' "bad.replay:$first: state lines are missing"
bad '/^@0 world/d' "bad.replay:$((first + 2)): the last line of tick 0"

# A report replaces only an earlier report, and is whole even if nobody reads the output.
printf 'coldtrail replay 1\nmap\n| P.\nexpect player health=3\nend 5\n' >s.txt
cp s.txt before
exits 2 verify s.txt --junit s.txt
cmp s.txt before
exits 2 verify --junit suite/notes.txt suite
has err 'not a JUnit report'
rm report.xml
"$COLDTRAIL" verify suite --junit report.xml | true || true
has report.xml '</testsuites>'

# A frozen file is skipped, cases carry their time, and a name cannot break the XML.
name=$'odd\xef\xbf\xbf.replay'
cp "$SOURCE_DIR/tests/replays/frozen-version-1.replay" "$name"
exits 0 verify "$name" --junit report.xml
has report.xml 'skipped="1"'
has report.xml '<skipped message='
has report.xml 'name="odd???.replay" time="'

# Links are followed, each folder once, and a pipe is not waited for.
mkdir linked elsewhere
cp suite/good.replay linked/ && cp old.replay elsewhere/
ln -s ../elsewhere linked/more && ln -s . linked/loop
exits 1 verify linked
has out '1 passed, 1 failed'
mkfifo linked/pipe.replay
exits 2 verify linked
has err pipe.replay

# All that a pass left unchecked is said.
exits 0 verify fields.replay
has out "it lacks 2 of today's fields"
has out 'fields that are gone'
sed 's/^end/9 left\n&/' s.txt >late.replay
exits 0 verify late.replay --json
has out '"notes":["the game ended on tick 5, before its input of tick 9"]'

# Each line costs only the ticks that it is about: without that, these take minutes.
{
    printf 'coldtrail replay 1\nmap\n| P.\nend 200000\n'
    seq 200000 -1 1 | sed 's/^/expect player health=3 at /'
} >many.replay
timeout 20 "$COLDTRAIL" verify many.replay >out
has out '200000 expected'

# A game whose paths came from another program cannot be played again.
edit other.replay 's/^map/search other\n&/'
exits 2 verify other.replay
has err 'came from another program'
exits 2 bless other.replay

# A format 1 file that now differs says where it comes from, and the advice works.
sed '/^frozen/d; s/^map/set patrol_speed=1.1\n&/; 1s/$/ # old/' \
    "$SOURCE_DIR/tests/replays/frozen-version-1.replay" >first.replay
exits 1 verify first.replay
has out 'it comes from a release with other rules'
read -ra advice <<<"$(sed -n 's/.*to bring it up to date: coldtrail //p' out)"
exits 0 "${advice[@]}"
has first.replay 'coldtrail replay 2'
exits 0 verify first.replay
