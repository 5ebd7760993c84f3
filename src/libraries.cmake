# The two libraries that other programs use: coldtrail::path and coldtrail::agent.
set(public_headers path/astar.h path/flow.h path/grid.h path/inspect.h path/landmarks.h path/nearest.h
                   path/search.h)
file(GLOB agent_headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_LIST_DIR}
     ${CMAKE_CURRENT_LIST_DIR}/agent/*.h)
list(APPEND public_headers ${agent_headers})

# A host sees copies of these headers alone, so that our other folders cannot hide its own.
if(PROJECT_IS_TOP_LEVEL)
  set(public_folder ${CMAKE_CURRENT_LIST_DIR})
else()
  set(public_folder ${PROJECT_BINARY_DIR}/include)
  foreach(header IN LISTS public_headers)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/${header} ${public_folder}/${header} COPYONLY)
  endforeach()
endif()

foreach(name path agent)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/${name}/*.c)
  add_library(coldtrail_${name} STATIC ${sources})
  add_library(coldtrail::${name} ALIAS coldtrail_${name})
  set_target_properties(coldtrail_${name} PROPERTIES EXPORT_NAME ${name} C_STANDARD 17)
  target_include_directories(coldtrail_${name} BEFORE PRIVATE ${CMAKE_CURRENT_LIST_DIR}
                             INTERFACE $<BUILD_INTERFACE:${public_folder}>)
endforeach()
target_link_libraries(coldtrail_agent PUBLIC coldtrail_path)
