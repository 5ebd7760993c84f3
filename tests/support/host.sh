# Sourced, after script.sh or window.sh, by tests that build a program of a user's on our libraries.

cached() { sed -n "s/^$1:[A-Z]*=//p" "$BUILD_DIR/CMakeCache.txt"; }
c_compiler=$(cached CMAKE_C_COMPILER)
c_flags="$(cached CMAKE_C_FLAGS) -Wall -Wextra -Wpedantic -Wconversion -Werror"

# Installs into the folder prefix, by way of another: nothing may depend on where it was put.
install_moved() {
    cmake --install "$BUILD_DIR" --prefix "$scratch/staged" >log
    mv staged prefix
}

# build_host SOURCE BUILD [CMAKE OPTION...]
build_host() {
    {
        cmake -S "$1" -B "$2" -G "$(cached CMAKE_GENERATOR)" -DCMAKE_C_COMPILER="$c_compiler" \
            "${@:3}" && cmake --build "$2"
    } >log 2>&1 || die "$1 does not build: $(cat log)"
}

# build_on_install SOURCE BUILD
build_on_install() { build_host "$@" -DCMAKE_PREFIX_PATH="$scratch/prefix" -DCMAKE_C_FLAGS="$c_flags"; }

# block LANGUAGE N: the Nth block of code in that language in docs/library.md.
block() {
    awk -v fence="\`\`\`$1" -v n="$2" '/^```/ { inside = $0 == fence && ++seen == n; next } inside' \
        "$SOURCE_DIR/docs/library.md"
}
