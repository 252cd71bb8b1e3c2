# Sets `root` to the folder that the engine runs from, and `toolchain` to its toolchain's. Installs them if need be.
function(lantern_locate root toolchain)
    execute_process(COMMAND "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../scripts/locate"
        OUTPUT_VARIABLE lines COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^([^\n]*)\n([^\n]*)" ignored "${lines}")
    set(${root} "${CMAKE_MATCH_1}" PARENT_SCOPE)
    set(${toolchain} "${CMAKE_MATCH_2}" PARENT_SCOPE)
endfunction()
