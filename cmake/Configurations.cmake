# Compiler settings for the engine and for projects. They must agree, since the two share inline code.

# C is for third-party modules.
if(NOT CMAKE_C_COMPILER_LOADED)
    cmake_path(REPLACE_FILENAME CMAKE_CXX_COMPILER clang OUTPUT_VARIABLE CMAKE_C_COMPILER)
    enable_language(C)
endif()

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_LINKER_TYPE LLD)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
# CMake's own -Wl,-rpath would split a folder's name at each comma.
foreach(kind EXECUTABLE SHARED_LIBRARY)
    set(CMAKE_${kind}_RUNTIME_CXX_FLAG "-Xlinker -rpath=")
    set(CMAKE_${kind}_RPATH_LINK_CXX_FLAG "-Xlinker -rpath-link=")
endforeach()
# A library's users need no new link when only its code has changed.
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
set(CMAKE_CXX_FLAGS_DEBUG "")

if(CMAKE_BUILD_TYPE STREQUAL "Debug")
    set(LANTERN_FLAGS -O0 -g -DLN_CHECKS=1 -D_GLIBCXX_ASSERTIONS)
elseif(CMAKE_BUILD_TYPE STREQUAL "Development")
    set(LANTERN_FLAGS -O2 -gline-tables-only -DLN_CHECKS=1 -DNDEBUG)
elseif(CMAKE_BUILD_TYPE STREQUAL "Shipping")
    set(LANTERN_FLAGS -O3 -gline-tables-only -DLN_CHECKS=0 -DNDEBUG)
elseif(CMAKE_BUILD_TYPE STREQUAL "AddressSanitizer")
    set(LANTERN_SANITIZER -fsanitize=address,undefined -fno-sanitize=vptr,function -fno-sanitize-recover=all)
    set(LANTERN_FLAGS -O1 -gline-tables-only -DLN_CHECKS=1 -DNDEBUG -D_GLIBCXX_ASSERTIONS ${LANTERN_SANITIZER})
elseif(CMAKE_BUILD_TYPE STREQUAL "ThreadSanitizer")
    set(LANTERN_SANITIZER -fsanitize=thread)
    set(LANTERN_FLAGS -O1 -gline-tables-only -DLN_CHECKS=1 -DNDEBUG ${LANTERN_SANITIZER})
else()
    message(FATAL_ERROR "Unknown configuration '${CMAKE_BUILD_TYPE}': use Debug, Development or Shipping.")
endif()

# The instruction sets are those of the prebuilt Jolt. Fused multiply-add stays off, for repeatable results.
list(APPEND LANTERN_FLAGS
    -std=c++23 -fPIC -pthread -fvisibility=hidden -fvisibility-inlines-hidden -fno-semantic-interposition
    -mavx2 -mbmi -mpopcnt -mlzcnt -mf16c -ffp-contract=off -fno-math-errno
    -DLN_CONFIGURATION=${CMAKE_BUILD_TYPE} -DFMT_SHARED -DGLM_FORCE_CTOR_INIT -DGLM_FORCE_DEPTH_ZERO_TO_ONE)

add_compile_options(${LANTERN_FLAGS} -Wall -Wextra -Wshadow -Wnon-virtual-dtor -Wimplicit-fallthrough
    -Wno-missing-field-initializers)
if(LANTERN_SANITIZER OR CMAKE_BUILD_TYPE STREQUAL "Shipping")
    # These leave code out with `if constexpr`, and what only that code calls is no mistake.
    add_compile_options(-Wno-unneeded-internal-declaration)
endif()
if(CMAKE_BUILD_TYPE STREQUAL "Shipping")
    # An object holds both machine code and what link-time optimisation needs, so only a package's link pays for that.
    add_compile_options(-flto=thin -ffat-lto-objects)
endif()
if(LANTERN_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
endif()
add_link_options(-pthread ${LANTERN_SANITIZER} -Wl,--build-id -Wl,--as-needed -Wl,-Bsymbolic-functions)
if(NOT LANTERN_SANITIZER)
    # A missing dependency is then a link error, and not a surprise when the module loads.
    add_link_options(-Wl,--no-undefined)
endif()
