# Makes the changes of docs/extending.md in a copy of the source, and looks for the fourth state in
# the trace, a replay and the diagram.
source "$SOURCE_DIR/tests/support/script.sh"
page=$SOURCE_DIR/docs/extending.md

mkdir copy
cp -r "$SOURCE_DIR"/{CMakeLists.txt,LICENSE,src,assets,maps,docs} copy
mkdir copy/tests && cp -r "$SOURCE_DIR/tests/solver" copy/tests

# replace FILE OLD NEW
replace() {
    local source
    source=$(<"copy/$1")
    [[ $source = *"$2"* && ${source#*"$2"} != *"$2"* ]] || die "$1 does not have this just once: $2"
    printf '%s\n' "${source/"$2"/"$3"}" >"copy/$1"
}

while IFS= read -r line; do
    case $line in
    '--- '*) file=${line#--- } old='' new='' && echo "$file" >>touched ;;
    -*) old+=${line:1}$'\n' ;;
    +*) new+=${line:1}$'\n' ;;
    ' '*) old+=${line:1}$'\n' new+=${line:1}$'\n' ;;
    '```') replace "$file" "$old" "$new" ;;
    esac
done < <(sed -n '/^```diff/,/^```$/p' "$page")
[ "$(sort -u touched | wc -l)" = 2 ] || die "the example does not touch two files"

window=OFF
"$COLDTRAIL" shot --help >/dev/null 2>&1 && window=ON
cmake -S copy -B copy/build -DCOLDTRAIL_WINDOW=$window -DBUILD_TESTING=OFF -DCOLDTRAIL_WERROR=ON \
    -DCMAKE_BUILD_TYPE=None >log
cmake --build copy/build --parallel 2 --target coldtrail >log 2>&1 || die "$(cat log)"

sed -n '/^```replay/,/^```$/{/```/d;p}' "$page" >retreat.replay
exits 2 verify retreat.replay # the game as it is has no such state
COLDTRAIL=copy/build/coldtrail
exits 0 bless retreat.replay
has retreat.replay 'state=retreat was=chase why=trail_cold'
exits 0 verify retreat.replay

sed -n 's/^| //p' retreat.replay >map.txt
grep '^[0-9]' retreat.replay >keys.txt
exits 0 sim map.txt --inputs keys.txt --ticks 300 --set notice_ticks=0 --set guess_count=0 \
    --set sight_angle=20 --set sight_range=4
has out 'chase -> retreat (trail_cold)'
has out 'retreat -> patrol (home)'

# On tick 0 only the caption and the diagram can be in the fourth state's colour.
if [ $window = ON ]; then
    fourth_colour() {
        exits 0 shot retreat.replay --tick 0 -o shot.bmp "$@"
        od -An -v -tx1 shot.bmp | tr -d '\n' | grep -o '5a e0 b4' | wc -l
    }
    [ "$(fourth_colour --inspect 0)" -gt $(($(fourth_colour) + 100)) ] ||
        die "the diagram does not show the fourth state"
fi

row='{"retreat", flee_speed, retreat_goal, {NULL, 0}, {100, true, "~"}},'
cp copy/src/sim/guard/states.c whole.c
for faulty in "${row/\"retreat\", /}" "${row/flee_speed, /}" ''; do
    replace src/sim/guard/states.c "$row" "$faulty"
    ! cc -fsyntax-only -Icopy/src copy/src/sim/guard/states.c 2>log || die "'$faulty' compiles"
    cp whole.c copy/src/sim/guard/states.c
done
cc -fsyntax-only -Icopy/src copy/src/sim/guard/states.c
