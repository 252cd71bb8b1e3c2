# libFuzzer targets, which exist only in the AddressSanitizer tree. tests/scripts/fuzz runs them.
if(CMAKE_BUILD_TYPE STREQUAL "AddressSanitizer")
    lantern_program(Fuzz
        PRIVATE_DEPENDS Transport Replication Assets
        # Not as a dependency, which would give the targets that have no engine its classes.
        PRIVATE_LIBRARIES Engine gumbo xxhash
        PRIVATE_INCLUDES ../engine/assets ../engine/engine ../engine/transport ../engine/ui)
    # The engine does not export these.
    file(GLOB parsers CONFIGURE_DEPENDS "${root}/engine/ui/src/binding/*.cpp" "${root}/engine/ui/src/document/*.cpp")
    target_sources(lantern-fuzz PRIVATE "${LANTERN_ROOT}/engine/engine/src/net/Messages.cpp" ${parsers})
    target_sources(lantern-fuzz PRIVATE "${LANTERN_ROOT}/engine/engine/src/replay/Recording.cpp")
    target_link_options(lantern-fuzz PRIVATE -fsanitize=fuzzer)
    # What -fsanitize=fuzzer-no-link adds, in the form that can still use the shared precompiled header.
    foreach(target Assets Transport Replication Character Engine lantern-fuzz)
        target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
    endforeach()
endif()
