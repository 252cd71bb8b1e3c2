lantern_module(Core
    NO_REFLECTION
    PUBLIC_LIBRARIES fmt
    PRIVATE_LIBRARIES spdlog cpptrace mimalloc
    PRIVATE_DEFINES SPDLOG_COMPILED_LIB SPDLOG_SHARED_LIB SPDLOG_FMT_EXTERNAL
    TEST_LIBRARIES mimalloc
    COMPILE_ALONE src/TaskPool.cpp src/JsonReader.cpp src/Log.cpp src/Memory.cpp)
