# Machines that lack something: a display, an audio device, a home to write in, room on the disk.
source "$SOURCE_DIR/tests/support/window.sh"

printf 'name: Short\nkey_ticks: 0\nPk.X\n' >short.txt
win() {
    start play short.txt "$@"
    hold d
    wait_title '* - escaped'
    release d
    quit
}

(
    unset DISPLAY SDL_VIDEODRIVER
    exits 0
    has err 'There is no display'
    has out 'guard'
    exits 2 play short.txt
    has err 'no display'
)

# A driver that fails gives its own reason, also with no command.
for arguments in "" "play short.txt"; do
    # shellcheck disable=SC2086
    SDL_VIDEODRIVER=wayland exits 2 $arguments
    has err 'wayland not available'
done

# A variable that is set but empty means the usual folder.
XDG_DATA_HOME='' win
ls "$HOME"/.local/share/coldtrail/runs/*.replay >/dev/null

# Audio that will not start, and audio that starts but has no device to open.
SDL_AUDIODRIVER=nothing win
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$scratch/no/such/folder win

# With a device, the win is heard.
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$scratch/heard win
[ "$(tr -d '\0' <heard | wc -c)" -gt 0 ] || die "nothing was heard"

# Not even root can make a folder inside a file.
HOME=$scratch/short.txt XDG_DATA_HOME=$scratch/short.txt/data win --record kept.replay
has err 'progress will not be kept'
exits 0 verify kept.replay

win --record no/such/folder/game.replay
has err 'no/such/folder/game.replay: '
if [ -e /dev/full ]; then
    win --record /dev/full
    has err '/dev/full: '
fi
win --record short.txt
has err 'short.txt: '
has short.txt 'Pk.X'

# Bad input is refused before any window opens.
printf 'P..\n.\n' >ragged.txt
exits 2 play ragged.txt
has err 'ragged.txt:2: '
exits 2 play short.txt --size 10x10
has err '--size'
exits 2 play short.txt --theme pink
has err 'pink'
