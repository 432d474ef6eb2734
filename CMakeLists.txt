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
# Some libraries ask for this, and the precompiled header only serves sources with its own flags.
add_compile_options(-pthread)
add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wold-style-cast)
# Settings structs are filled by name, and the fields left out keep their defaults.
add_compile_options(-Wno-missing-field-initializers)

# ./check makes warnings errors. With the compiler that the project is tested on ./play does too, so
# that the two share their objects. Another compiler's new warnings must not keep anyone from playing.
if(CMAKE_BUILD_TYPE STREQUAL "Release"
    AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.2\\.")
    option(CMAKE_COMPILE_WARNING_AS_ERROR "Make warnings errors" ON)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # With a base folder, every checkout shares one cache. Its depend mode saves a pass of the
    # preprocessor, and it must be sloppy about macros to cache with a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_ctime,include_file_mtime ${CCACHE})
endif()

include(GNUInstallDirs)
include(cmake/libraries.cmake)
benday_find_libraries(REQUIRED)
find_package(CLI11 REQUIRED)
find_package(GIF 5 REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
include(cmake/batches.cmake)
include(cmake/modules.cmake)
include(cmake/jobs.cmake)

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
