# Builds any game project: -DLANTERN_PROJECT=<its folder> -DLantern_DIR=<the engine's cmake folder>.
cmake_minimum_required(VERSION 4.0)
project(LanternGame LANGUAGES CXX)

find_package(Lantern REQUIRED CONFIG)
lantern_add_project("${LANTERN_PROJECT}")
