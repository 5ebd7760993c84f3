# Sourced by every test script: moves to a scratch folder with its own home, and adds assertions.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME=$scratch/home XDG_DATA_HOME=$scratch/home/data
mkdir -p "$XDG_DATA_HOME"
unset DISPLAY WAYLAND_DISPLAY

die() {
    echo "${BASH_SOURCE[-1]}:${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# exits STATUS ARGS...: runs the game, leaving what it printed in the files out and err.
exits() {
    local want=$1 got=0
    shift
    "$COLDTRAIL" "$@" >out 2>err || got=$?
    [ "$got" = "$want" ] || die "coldtrail $* exited $got, not $want: $(cat out err)"
}

# has FILE TEXT, lacks FILE TEXT
has() { grep -qF -- "$2" "$1" || die "'$2' is not in $1: $(cat "$1")"; }
lacks() { ! grep -qF -- "$2" "$1" || die "'$2' is in $1: $(cat "$1")"; }
