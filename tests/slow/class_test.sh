# grade on a whole class: programs that misbehave, awkward names, and the files of marks.
. "$SOURCE_DIR/tests/support/script.sh"

python=$(python3 -c 'import sys; print(sys.executable)')
right="exec '$python' '$SOURCE_DIR/tests/course/searches.py'"
mkdir class class/__pycache__
echo junk >class/__pycache__/right.pyc
echo "echo 'Welcome (version 2, 3)'; $right" >class/right
echo "$right dijkstra" >class/dijkstra
echo 'sleep 600 & echo $! >child; wait' >class/hangs
echo 'echo oh dear >&2; kill -SEGV $$' >class/crashes
echo 'yes "0 1 2 3"' >class/floods
echo 'tr "\0" x </dev/zero' >class/floods-one-line
echo 'yes >&2' >class/floods-errors
echo 'while read -r line; do echo banana; done' >class/nonsense
echo "sed -n 's/^path \\(.*\\)/\\1/p'" >class/no-flush
echo 'true' >class/quits

exits 1 grade course --run 'bash {}' class --timeout 0.7 \
    --csv marks.csv --junit marks.xml --gradescope results.json
has out 'class/right: 50 of 50 right'
has out "class/dijkstra: 42 of 50 right: these are Dijkstra's"
has out 'class/hangs: 0 of 50 right: the program gave no answer within 0.7 s'
has out 'class/crashes: 0 of 50 right: the program was ended by signal 11'
has out 'before it answered: oh dear'
has out 'class/floods: 0 of 50 right: the program printed more than 1 MB'
has out 'class/floods-one-line: 0 of 50 right: the program printed more than 1 MB'
has out 'class/floods-errors: 0 of 50 right: the program gave no answer'
has out "it printed 'banana', but an answer starts with its question"
has out 'class/no-flush: 0 of 50 right: the program answered only after 0.7 s'
has out 'class/quits: 0 of 50 right: the program exited with status 0 before it answered'
has out '1 of 10 submissions have full marks'
state=$(ps -o stat= -p "$(cat child)" || true)
[[ -z $state || $state == *Z* ]] || die 'a child outlived its program'

has marks.csv 'submission,right,total,legal paths,cheapest paths,costs,no path,diagonals,work done,'
has marks.csv '"class/dijkstra",42,50,8,8,10,6,10,0,"these are'
"$python" - <<'END'
import json
from xml.etree import ElementTree
cases = list(ElementTree.parse("marks.xml").iter("testcase"))
failed = [c.get("name") for c in cases
          if c.get("classname") == "class/dijkstra" and c.find("failure") is not None]
assert len(cases) == 60 and failed == ["work done"], failed
assert [t["score"] for t in json.load(open("results.json"))["tests"]].count(50) == 1
END

# For one student, Gradescope gets a score and a test for each topic.
exits 1 grade course --run 'bash {}' class/dijkstra --gradescope results.json
has results.json '"score":42,'
has results.json '{"name":"work done","score":0,"max_score":8,"status":"failed"'

# A name is one argument, is read by no shell, and is no formula.
names=('=1+1' '-n' 'a b; touch hacked' '$(touch hacked)' "it's \"{}\"")
for name in "${names[@]}"; do cp -- class/right "$name"; done
exits 0 grade course --run 'bash {}' --csv marks.csv -- "${names[@]}"
[ ! -e hacked ] || die 'a shell read a name'
has marks.csv "\"'=1+1\",50,50"
has marks.csv "\"it's \"\"{}\"\"\",50,50"

# Each student may hand in a folder.
mkdir ann bob
cp class/right ann/main
exits 1 grade course --run 'bash {}/main' ann bob --json
[ "$(grep -c '"total":50,"right":50' out)" = 1 ] && [ "$(wc -l <out)" = 2 ] || die "$(cat out)"

# A class of files. One that cannot be read does not stop the rest.
mkdir answers
"$COLDTRAIL" grade course | bash class/right >answers/ann.txt
printf '\0' >answers/bob.txt
: >answers/cy.txt
exits 1 grade course answers
has out 'answers/ann.txt: 50 of 50 right'
has out 'answers/bob.txt: 0 of 50 right: answers/bob.txt: this is a binary file'
has out 'answers/cy.txt: 0 of 50 right'

# An output replaces only one of its own kind, and is refused before any marking.
echo 'my notes' >notes.txt
for option in --csv --gradescope --junit; do
    exits 2 grade course answers $option notes.txt
    [ ! -s out ] || die "marked first: $(cat out)"
    exits 2 grade course answers/ann.txt $option answers/ann.txt
done
has notes.txt 'my notes'

exits 1 grade course --run no-such-program
has out 'no-such-program: cannot run it'
exits 2 grade course --run 'bash {}'
exits 2 grade course --run bash class
has err 'put {} in --run'
