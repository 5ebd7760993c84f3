# Sets COLDTRAIL_FONT, or fails. ./run asks the same question with `cmake -P`.
if(NOT COLDTRAIL_FONT)
  set(found $ENV{COLDTRAIL_FONT})
  # MSYSTEM_PREFIX is MSYS2's, and the two Library folders are macOS's.
  foreach(folder "$ENV{HOME}/.local/share/fonts" "$ENV{HOME}/Library/Fonts" /Library/Fonts
          /usr/share/fonts /usr/local/share/fonts "$ENV{MSYSTEM_PREFIX}/share/fonts")
    if(NOT found)
      file(GLOB_RECURSE found "${folder}/DejaVuSansMono.ttf")
    endif()
  endforeach()
  if(NOT found)
    message(FATAL_ERROR "DejaVuSansMono.ttf is not installed. Install DejaVu, or name another "
                        "monospaced font with -DCOLDTRAIL_FONT=FILE.")
  endif()
  list(GET found 0 found)
  set(COLDTRAIL_FONT "${found}" CACHE FILEPATH "The monospaced font to embed" FORCE)
endif()
