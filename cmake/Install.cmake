# What an SDK holds of one configuration. It keeps the checkout's layout, so that the same scripts serve both.
# scripts/install-sdk puts the configurations together.

function(lantern_install_sdk)
    set(sdk lib/lantern)
    set(archives ${ARGN})
    list(TRANSFORM archives APPEND .archive)
    set(binaries ${ARGN} Viewer lantern-player)
    if(CMAKE_BUILD_TYPE STREQUAL "Development")
        list(APPEND binaries lantern-cli lantern-cooker lantern-reflector)
    endif()
    add_custom_target(sdk)
    add_dependencies(sdk ${binaries} ${archives})

    set(build ${sdk}/build/${CMAKE_BUILD_TYPE})
    install(FILES "${CMAKE_BINARY_DIR}/EngineModules.cmake" DESTINATION ${build})
    install(TARGETS ${archives} DESTINATION ${build}/lib)
    foreach(target IN LISTS binaries)
        install(PROGRAMS "$<TARGET_FILE:${target}>" DESTINATION ${build}/bin)
        # The builder's toolchain is elsewhere than a user's, which scripts/sdk-home.sh links here.
        install(CODE "file(RPATH_SET NEW_RPATH [[$ORIGIN:$ORIGIN/toolchain]]
            FILE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${build}/bin/$<TARGET_FILE_NAME:${target}>\")")
    endforeach()

    install(PROGRAMS lantern DESTINATION ${sdk})
    install(FILES environment.yml LICENSE DESTINATION ${sdk})
    # The fonts are compiled into the Ui module, so their licences must travel with it.
    cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH toolchain_bin)
    foreach(font dejavu opensans)
        install(FILES "${toolchain_bin}/../licenses/font-ttf-${font}" DESTINATION ${sdk}/licenses)
    endforeach()
    install(FILES apps/player/Main.cpp DESTINATION ${sdk}/apps/player)
    install(FILES apps/viewer/Viewer.lproj DESTINATION ${sdk}/apps/viewer)
    install(DIRECTORY apps/viewer/Config DESTINATION ${sdk}/apps/viewer)
    foreach(folder cmake config content docs plugins scripts templates)
        install(DIRECTORY ${folder} DESTINATION ${sdk} OPTIONAL USE_SOURCE_PERMISSIONS)
    endforeach()
    lantern_escape_glob(root "${LANTERN_ROOT}")
    file(GLOB includes RELATIVE "${LANTERN_ROOT}" "${root}/engine/*/include" "${root}/engine/*/managed"
        "${root}/engine/*/*.Build.cmake")
    foreach(path IN LISTS includes)
        cmake_path(GET path PARENT_PATH owner)
        if(IS_DIRECTORY "${LANTERN_ROOT}/${path}")
            install(DIRECTORY ${path} DESTINATION ${sdk}/${owner})
        else()
            install(FILES ${path} DESTINATION ${sdk}/${owner})
        endif()
    endforeach()

    include(CMakePackageConfigHelpers)
    write_basic_package_version_file("${LANTERN_GENERATED_DIR}/LanternConfigVersion.cmake" COMPATIBILITY SameMinorVersion)
    install(FILES "${LANTERN_GENERATED_DIR}/LanternConfigVersion.cmake" DESTINATION ${sdk}/cmake)
    configure_file("${LANTERN_CMAKE_DIR}/CPackConfig.cmake.in" CPackConfig.cmake @ONLY)
endfunction()
