# Puts the module, its runtime, the scripts and the licences into one HTML file.
# Takes BUILD (the build folder) and DESCRIPTION.
set(here ${CMAKE_CURRENT_LIST_DIR})
execute_process(COMMAND gzip -9nc ${BUILD}/coldtrail.wasm COMMAND base64 -w0
                OUTPUT_VARIABLE MODULE COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND base64 -w0 ${here}/../../../assets/coldtrail.svg
                OUTPUT_VARIABLE ICON COMMAND_ERROR_IS_FATAL ANY)
file(READ ${BUILD}/coldtrail.js RUNTIME)
foreach(name link store input page)
  file(READ ${here}/${name}.js script)
  string(APPEND SCRIPTS "${script}\n")
endforeach()
file(READ ${BUILD}/licences.txt LICENCES)
string(REPLACE "&" "&amp;" LICENCES "${LICENCES}")
string(REPLACE "<" "&lt;" LICENCES "${LICENCES}")
file(READ ${here}/page.html page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE ${BUILD}/coldtrail.html "${page}")
