# For IDEs. The lantern command builds the same modules without reading this file, so a module's settings belong in
# its .Build.cmake file.
cmake_minimum_required(VERSION 4.0)
project(Flags LANGUAGES CXX)

find_package(Lantern REQUIRED)
lantern_add_project("${CMAKE_CURRENT_SOURCE_DIR}")
