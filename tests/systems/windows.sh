# coldtrail.exe under Wine, as a user whose name has an accent. .ci/run builds it and calls this.
source "$SOURCE_DIR/tests/support/window.sh"

unset SDL_VIDEODRIVER SDL_RENDER_DRIVER XDG_DATA_HOME
export LC_ALL=C.UTF-8 USER=Zoë WINEPREFIX=$scratch/wine WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver -k; kill $server; wait; rm -rf "$scratch"' EXIT
native=$COLDTRAIL program=$SOURCE_DIR/build/windows/coldtrail.exe
mkdir "$WINEPREFIX"
wineserver -p
wineboot -i >err 2>&1
printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$program" >coldtrail
chmod +x coldtrail
COLDTRAIL=$scratch/coldtrail

# One file, with an icon, that needs only what Windows has.
x86_64-w64-mingw32-objdump -p "$program" | grep 'DLL Name' >libraries
! grep -iE 'sdl|pthread|gcc|zlib' libraries || die "it is not static"
wrestool -l "$program" >resources
has resources group_icon

# Commands print and set their status, also for cmd.
exits 0 verify "$SOURCE_DIR/tests/replays"
tail -n 1 out
exits 2 play nowhere
has err 'nowhere'
cp "$program" .
printf '@coldtrail.exe sim nowhere\r\n@echo status %%errorlevel%%\r\n@exit /b 0\r\n' >try.bat
wine cmd /c try.bat >out 2>err
has out 'status 2'

# Outputs keep their promises, under names that no single code page holds.
mkdir 'карта é'
printf 'name: Short\nkey_ticks: 0\nPk.X\n' >'карта é/уровень.txt'
for _ in 1 2; do
    exits 0 sim 'карта é/уровень.txt' --ticks 9 --record 'карта é/игра.replay'
    exits 0 verify 'карта é' --junit 'карта é/отчёт.xml'
done
exits 2 verify 'карта é' --junit 'карта é/уровень.txt'
has err 'уровень.txt: not overwritten'
exits 0 bless 'карта é'
printf 'coldtrail replay 1\nmap 1\nend 5\n' >typed.replay
exits 0 bless typed.replay
"$native" verify typed.replay 'карта é' >out
[ -z "$(find . -name '*.tmp' -not -path './wine/*')" ] || die "a temporary file is left"

# It has the libraries that read a Tiled map.
exits 0 check "$SOURCE_DIR/maps/tiled/cellar.tmx"

# It runs another program, and draws the same picture as Linux.
exits 0 hunt 1 --runs 2 --against ./coldtrail.exe -o found.replay
exits 0 shot typed.replay -o windows.bmp
"$native" shot typed.replay -o linux.bmp >out
cmp windows.bmp linux.bmp

# With no terminal, as after a double click, there is the game's window and no other.
wine start coldtrail.exe play 'карта é/уровень.txt' >out 2>err
wait_for find_window
point 9 300
xdotool search --onlyvisible --name . getwindowname %@ >windows
! grep -v '^Cold Trail' windows || die "it shows a console"

# It plays, and saves in that user's folder.
data=$WINEPREFIX/drive_c/users/Zoë/AppData/Roaming/coldtrail
# No window manager is here to pass the focus on from the console that has gone.
walks_out() {
    release d && xdotool windowfocus "$window" && click 50 300 && sleep 1
    hold d && sleep 3 && title_matches '* - escaped'
}
wait_for walks_out
release d
press t
wait_for grep -q 'light: on' "$data/progress.txt"
"$native" verify "$data/runs" >out
has out '1 passed'
