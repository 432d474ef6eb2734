cmake_minimum_required(VERSION 3.25)
project(OddJobs VERSION 0.1.0 LANGUAGES CXX)

option(ODDJOBS_TESTS "Build the tests, examples, benchmarks and lint tools" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Fused multiply-adds round differently, and a seed must be the same game on every machine.
add_compile_options(-ffp-contract=off)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wold-style-cast)
# Settings structs are filled by name, and the fields left out keep their defaults.
add_compile_options(-Wno-missing-field-initializers)

find_program(CCACHE ccache)
if(CCACHE)
    # With a base folder, every checkout shares one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

include(GNUInstallDirs)
include(cmake/libraries.cmake)
find_package(CLI11 REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
include(cmake/modules.cmake)

add_subdirectory(src/benday)
add_subdirectory(src/command_line)
add_subdirectory(src/benday_tool)
add_subdirectory(src/oddjobs)
include(cmake/install.cmake)
include(cmake/packages.cmake)

if(ODDJOBS_TESTS)
    enable_testing()
    add_subdirectory(examples)
    add_subdirectory(tests)
    add_subdirectory(bench)
    add_subdirectory(tools)
endif()
