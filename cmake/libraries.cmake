# How to find each outside library that the kit links. packages.txt names their Debian packages.
# This file is installed too, for benday-config.cmake.
find_package(PkgConfig QUIET)

# benday_find_libraries(REQUIRED|QUIET [TARGET...]) defines those targets, or all if none is named.
function(benday_find_libraries mode)
    set(wanted ${ARGN})

    benday_find_package(assimp::assimp assimp)
    benday_find_package(box2d::box2d box2d)
    benday_find_package(embree embree 3)
    benday_find_package(fmt::fmt fmt)
    benday_find_package(glm::glm glm)
    benday_find_package(meshoptimizer::meshoptimizer meshoptimizer)
    benday_find_package(nlohmann_json::nlohmann_json nlohmann_json)
    benday_find_package(SDL2::SDL2 SDL2)
    benday_find_package(Threads::Threads Threads)
    benday_find_package(tomlplusplus::tomlplusplus tomlplusplus)

    benday_find_pkg_config(bullet bullet)
    benday_find_pkg_config(draco draco)
    benday_find_pkg_config(epoxy epoxy)
    benday_find_pkg_config(glib glib-2.0)
    benday_find_pkg_config(icu icu-i18n)
    benday_find_pkg_config(pangocairo pangocairo)
    benday_find_pkg_config(pangoft2 pangoft2)
    benday_find_pkg_config(rsvg librsvg-2.0)
    benday_find_pkg_config(stb stb)
    benday_find_pkg_config(utf8proc libutf8proc)
    benday_find_pkg_config(vorbis vorbisfile ogg)
    benday_find_pkg_config(webp libwebp)
    benday_find_pkg_config(xxhash libxxhash)
    benday_find_pkg_config(zstd libzstd)

    benday_find_file(csv)
    benday_find_file(Detour)
    benday_find_file(DetourCrowd)
    benday_find_file(Recast)
endfunction()

# The three ways of finding a library. Each reads `wanted` and `mode` of the function above.

function(benday_find_package target)
    if(NOT wanted OR target IN_LIST wanted)
        find_package(${ARGN} ${mode})
    endif()
endfunction()

# Defines PkgConfig::NAME.
function(benday_find_pkg_config name)
    if(NOT wanted OR "PkgConfig::${name}" IN_LIST wanted)
        pkg_check_modules(${name} ${mode} IMPORTED_TARGET ${ARGN})
    endif()
endfunction()

# Defines LibraryFile::NAME, for a library that has neither a CMake package nor a .pc file.
function(benday_find_file name)
    set(target LibraryFile::${name})
    if(NOT wanted OR target IN_LIST wanted)
        find_library(BENDAY_${name}_LIBRARY ${name})
        if(BENDAY_${name}_LIBRARY)
            add_library(${target} UNKNOWN IMPORTED)
            set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${BENDAY_${name}_LIBRARY})
        elseif(mode STREQUAL "REQUIRED")
            message(FATAL_ERROR "The library ${name} was not found.")
        endif()
    endif()
endfunction()
