# The page, and the same program for node, where it can verify replays.
set(memory -sTOTAL_STACK=5MB -sINITIAL_MEMORY=64MB -sALLOW_MEMORY_GROWTH
    # What SDL's sound calls from JavaScript, which the linker cannot see.
    -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${CMAKE_CURRENT_BINARY_DIR}/called.json)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/called.json [=[["$autoResumeAudioContext", "$dynCall"]]=])
target_link_options(coldtrail PRIVATE ${memory} -sENVIRONMENT=web -sMODULARIZE
                    -sEXPORT_NAME=createGame -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0
                    -sEXPORTED_RUNTIME_METHODS=ENV,FS,allocateUTF8,callMain)

file(GLOB parts CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/coldtrail.html DEPENDS coldtrail ${parts} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DDESCRIPTION=${PROJECT_DESCRIPTION}
          -P ${CMAKE_CURRENT_LIST_DIR}/pack.cmake)
add_custom_target(page ALL DEPENDS ${PROJECT_BINARY_DIR}/coldtrail.html)

add_executable(coldtrail_node EXCLUDE_FROM_ALL $<TARGET_OBJECTS:coldtrail>)
target_link_libraries(coldtrail_node PRIVATE $<TARGET_PROPERTY:coldtrail,LINK_LIBRARIES>)
target_link_options(coldtrail_node PRIVATE ${memory} -O1 -sNODERAWFS -sSINGLE_FILE -sEXIT_RUNTIME)
set_target_properties(coldtrail_node PROPERTIES LINKER_LANGUAGE C
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
