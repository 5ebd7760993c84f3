# What ./run installs on macOS and MSYS2, with stand-ins for their tools. RUN_BASH names another
# bash to run it under, such as the 3.2 that macOS has. Debian has none so old, so by default a newer
# one is asked to behave like it.
source "$SOURCE_DIR/tests/support/script.sh"

shell=${RUN_BASH:-$BASH}
mkdir -p 'my checkout/src/os' tools
cp "$SOURCE_DIR/run" 'my checkout'
for tool in dirname sed mkdir rm cat chmod id; do
    ln -s "$(command -v $tool)" tools/
done

# stand_in NAME SCRIPT
stand_in() { printf '#!/bin/sh\n%s\n' "$2" >"tools/$1" && chmod +x "tools/$1"; }

# CMake finds the font and pkg-config the libraries, but only once they are installed.
cat >cmake <<'END'
#!/bin/sh
case $1 in
-S) : >"$4/build.ninja" && echo "CMAKE_HOME_DIRECTORY:INTERNAL=$2" >"$4/CMakeCache.txt" ;;
--build) printf '#!/bin/sh\necho "$# words: $*"\n' >"$2/coldtrail" && chmod +x "$2/coldtrail" ;;
esac
END
installer=$(
    cat <<'END'
echo "$*" >>installed
cat cmake >tools/cmake && chmod +x tools/cmake
for name in cc ninja pkg-config; do echo '#!/bin/sh' >tools/$name && chmod +x tools/$name; done
END
)

# runs STATUS ARGS...
runs() {
    local got=0
    BASH_COMPAT=3.2 PATH=$scratch/tools "$shell" 'my checkout/run' "${@:2}" >out 2>err || got=$?
    [ $got = "$1" ] || die "./run ${*:2} exited $got, not $1: $(cat out err)"
}

# That still accepts what later versions added, so the likeliest of those are looked for.
! grep -nE 'mapfile|readarray|coproc|(declare|local) -[Agnlu]|&>>|\|&|;;&|\[\[ -v|\$\{\w+(,|\^|@|\[-)' \
    "$SOURCE_DIR/run" || die "./run uses something that bash 3.2 lacks"

stand_in uname 'echo Darwin'
runs 2
has err 'xcode-select --install'
stand_in cc :
stand_in brew "$installer"
runs 0
has installed 'install cmake ninja pkgconf font-dejavu sdl2 sdl2_ttf sdl2_image '
has out '0 words'
rm installed
runs 0 sim 'two words'
has out '2 words: sim two words'
[ ! -e installed ] || die "it installed again: $(cat installed)"
runs 2 web
has err 'needs Debian'

rm tools/{cc,cmake,ninja,pkg-config,brew}
stand_in uname 'echo MINGW64_NT-10.0'
stand_in pacman "$installer"
MINGW_PACKAGE_PREFIX='' runs 2
has err 'UCRT64'
MINGW_PACKAGE_PREFIX=ucrt runs 0 --help
has installed '-S --needed --noconfirm ucrt-cmake ucrt-ninja ucrt-pkgconf ucrt-ttf-dejavu ucrt-cc ucrt-SDL2 '

# The one search for the font, which CMake shares, finds it at any depth in each system's folder.
echo "include(\"$SOURCE_DIR/src/os/font.cmake\")
message(\"\${COLDTRAIL_FONT}\")" >font.cmake
for folder in Library/Fonts .local/share/fonts/truetype; do
    mkdir -p "$HOME/$folder"
    touch "$HOME/$folder/DejaVuSansMono.ttf"
    COLDTRAIL_FONT='' cmake -P font.cmake 2>found
    has found "$folder/DejaVuSansMono.ttf"
    rm "$HOME/$folder/DejaVuSansMono.ttf"
done
