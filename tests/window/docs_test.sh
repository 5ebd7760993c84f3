# Runs the commands in the README and the manual, and checks that their links lead somewhere.
#
# Each page's `sh` blocks run in order, in a folder of their own with copies of the maps and replays.
# A line must succeed, unless it ends in `# exits N`. Mark a block `bash` if it must not be run.
source "$SOURCE_DIR/tests/support/window.sh"

# Stands for both `./run` and an installed game. A window is closed once it has opened.
coldtrail() {
    case " $* " in
    ' test '* | ' bench '* | ' web ' | ' windows ') ;;
    *' --help '* | *' --version '*) "$COLDTRAIL" "$@" ;;
    '  ' | ' --'* | ' play '* | ' lab '* | ' edit '* | ' watch '*) start "$@" && quit ;;
    *) "$COLDTRAIL" "$@" ;;
    esac
}

commands_in() {
    awk '/^ *```/ { inside = /```sh$/; indent = index($0, "`"); next }
         inside { print substr($0, indent) }' "$1" |
        sed -E -e 's/(^|[ (])\.\/run( |$)/\1coldtrail\2/g' \
            -e 's/^(.*[^ ]) +# exits ([0-9]+)$/status=0; \1 || status=$?; [ $status = \2 ]/'
}

check_links() {
    local target
    for target in $(grep -oE '\]\([^):#]+[)#]|src="[^":#]+"' "$1" | sed -E 's/^(\]\(|src=")//; s/.$//'); do
        [ -e "$(dirname "$1")/$target" ] || die "$1 links to $target, which does not exist"
    done
}

set -o errtrace
trap '[ $BASH_SUBSHELL != 0 ] || echo "$page: this failed: $BASH_COMMAND" >&2' ERR
ran=0
for page in "$SOURCE_DIR"/README.md "$SOURCE_DIR"/docs/*.md "$SOURCE_DIR"/docs/*/*.md; do
    check_links "$page"
    commands_in "$page" >"$scratch/commands"
    [ -s "$scratch/commands" ] || continue
    ran=$((ran + 1))
    mkdir -p "$scratch/$ran/tests"
    cd "$scratch/$ran"
    cp -r "$SOURCE_DIR"/{maps,assets,docs} .
    cp -r "$SOURCE_DIR/tests/replays" tests
    source "$scratch/commands" >output </dev/null
done
[ $ran -ge 8 ] || die "only $ran pages have commands"
