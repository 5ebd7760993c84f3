# A C++ project that fetches Cold Trail gets the two libraries, and is otherwise left alone.
source "$SOURCE_DIR/tests/support/script.sh"
source "$SOURCE_DIR/tests/support/host.sh"

mkdir upstream host
cp -r "$SOURCE_DIR"/{CMakeLists.txt,src} upstream
git -C upstream init -q -b main
git -C upstream add .
git -C upstream -c user.name=test -c user.email=test@example.org commit -qm 'A copy'

{
    echo 'cmake_minimum_required(VERSION 3.21)'
    echo 'project(host CXX)'
    echo 'add_executable(game main.cpp)'
    echo 'target_compile_options(game PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Werror)'
    echo 'set_target_properties(game PROPERTIES CXX_STANDARD 11)'
    block cmake 2 | sed "s|URL_OF_COLD_TRAIL|file://$scratch/upstream|"
    echo 'install(TARGETS game)'
} >host/CMakeLists.txt

(cd upstream/src && printf '#include "%s"\n' path/{astar,inspect,landmarks,nearest}.h agent/*.h) \
    >host/main.cpp
cat >>host/main.cpp <<'END'
#if __has_include("base/memory.h") || __has_include("path/cells.h")
#error "a private header is in view"
#endif

int main() {
    const uint8_t costs[] = {10, 10, 0, 10};
    Grid *grid = grid_create(4, 1, costs);
    Search *search = search_create(grid);
    AStar *astar = astar_create(grid);
    const Tile start = {0, 0};
    const Tile goal = grid_nearest(grid, start, Tile{2, 0});
    SearchOptions options = {};
    options.landmarks = landmarks_create(grid, MOVES_4);
    Plan plan = {};
    plan_search(&plan, search, start, goal, &options);
    const Vec at = route_follow(&plan.route, grid, tile_to_world(start), 5 * TILE_UNITS);
    const Fsm empty = {};
    const bool right = world_to_tile(at).x == 1 && search_tile(search, goal).state == TILE_CLOSED &&
                       astar_search(astar, start, goal, &options).length == 2 &&
                       !fsm_step(&empty, 0, nullptr);
    return right ? 0 : 1;
}
END
build_host host build
build/game || die "the C++ program got a wrong answer"

built=$(find build -name '*.a' -printf '%f\n' | sort | xargs)
[ "$built" = 'libcoldtrail_agent.a libcoldtrail_path.a' ] || die "it built: $built"
grep -qx 'CMAKE_BUILD_TYPE:STRING=' build/CMakeCache.txt || die "the host's build type was set"
! grep -E '^(COLDTRAIL_|CPACK_|BUILD_TESTING|CMAKE_PROJECT_VERSION[A-Z_]*:[A-Z]*=.)' \
    build/CMakeCache.txt || die "the host's cache was changed"
[ ! -e build/CPackConfig.cmake ] || die "the host was given a package"
cmake --install build --prefix prefix >log
[ "$(find prefix -type f)" = prefix/bin/game ] || die "the host installs: $(find prefix -type f)"
