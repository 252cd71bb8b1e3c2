# libFuzzer targets, which exist only in the AddressSanitizer tree. tests/scripts/fuzz runs them.
if(CMAKE_BUILD_TYPE STREQUAL "AddressSanitizer")
    lantern_program(Fuzz
        PRIVATE_DEPENDS Transport Replication Assets
        # Not as a dependency, which would give the targets that have no engine its classes.
        PRIVATE_LIBRARIES Engine Graphs Navigation litehtml gumbo xxhash assimp meshoptimizer png turbojpeg sndfile shaderc
        PRIVATE_INCLUDES ../engine/assets ../engine/engine ../engine/transport ../engine/ui
            ../engine/cook ../engine/cook/include ../engine/gameplay ../engine/scene
            ../engine/client ../engine/editor ../engine/navigation ../engine/render/include ../apps/cli
        PRIVATE_DEFINES COOK_API= EDITOR_API= RENDER_API=)
    # The engine does not export these.
    file(GLOB parsers CONFIGURE_DEPENDS "${root}/engine/ui/src/binding/*.cpp" "${root}/engine/ui/src/document/*.cpp")
    foreach(file engine/src/net/Messages engine/src/replay/Recording engine/src/replay/RecordedEvent
            gameplay/src/input/InputFormat gameplay/src/input/SavedBindings scene/src/animation/StateMachine
            client/src/InputCodec editor/src/json/JsonEdit editor/src/json/JsonPatch navigation/src/Tile
            navigation/src/TileCache ui/src/html/EffectValues ../apps/cli/package/SymbolizeReport)
        list(APPEND parsers "${LANTERN_ROOT}/engine/${file}.cpp")
    endforeach()
    target_sources(lantern-fuzz PRIVATE ${parsers} "$<TARGET_OBJECTS:Cook>")
    target_link_options(lantern-fuzz PRIVATE -fsanitize=fuzzer)
    # What -fsanitize=fuzzer-no-link adds, in the form that can still use the shared precompiled header.
    foreach(target Assets Transport Replication Character Engine lantern-fuzz)
        target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
    endforeach()
    # The sanitized tests spend their time in these, so they go without the costly tracing of comparisons.
    foreach(target Core Modules Object World Graphs Gameplay Cook)
        target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    endforeach()
endif()
